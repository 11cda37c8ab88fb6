"""The live picture."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse

from drivers.camera import FrameStatus
from recognize.detection.view import View
from thermear.server.context import (
    TheService,
)
from thermear.service.service import Service
from thermear.service.video import Picture

router = APIRouter(tags=["camera"])

_PULSE_S = 0.1
_TOKEN_CHECK_S = 0.5


@router.get("/video", response_class=StreamingResponse)
async def video(request: Request, service: TheService) -> StreamingResponse:
    """Endless: a line of JSON, then `jpeg_bytes` bytes of a grey JPEG, and so on.

    With no fresh picture, lines keep coming with `jpeg_bytes` 0. A slow reader misses pictures.
    """
    return StreamingResponse(_messages(request, service), media_type="application/octet-stream")


async def _messages(request: Request, service: Service) -> AsyncIterator[bytes]:
    loop, made = asyncio.get_running_loop(), asyncio.Event()
    sent, checked_s = None, time.monotonic()

    def wake() -> None:
        loop.call_soon_threadsafe(made.set)

    with service.video.watching(wake):
        while not service.closing:
            with suppress(TimeoutError):
                await asyncio.wait_for(made.wait(), _PULSE_S)
            made.clear()
            if time.monotonic() - checked_s > _TOKEN_CHECK_S:
                checked_s = time.monotonic()
                if not request.state.is_admitted():
                    return
            if (picture := service.video.picture) is None or picture is not sent:
                sent = picture
                line = json.dumps(_heading(service, picture)).encode()
                yield b"%b\n%b" % (line, picture.jpeg if picture else b"")


def _heading(service: Service, picture: Picture | None) -> dict[str, Any]:
    heading = {"sent_s": time.time(), "activity": service.activity}
    if picture is None:
        return heading | {"jpeg_bytes": 0, "fault": service.video.fault}
    return heading | {
        "jpeg_bytes": len(picture.jpeg),
        "fault": service.fault,
        "frame": picture.frame.id,
        "taken_s": picture.frame.host_time_s,
        "frozen": picture.frame.status is FrameStatus.FROZEN,
        "ears": [*map(_ear, picture.views)],
    }


def _ear(view: View) -> dict[str, Any]:
    return {
        "side": view.ear.side,
        "box": [round(float(value), 1) for value in view.ear.box],
        "quality": round(float(view.quality.score), 2),
        "advice": None if view.quality.usable else view.quality.advice,
    }
