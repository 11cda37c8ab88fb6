"""The two endless responses that carry pictures: plain video, and a console's one connection."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from contextlib import ExitStack, suppress
from dataclasses import asdict
from typing import Any

from fastapi import APIRouter, Request
from fastapi.encoders import jsonable_encoder
from fastapi.responses import StreamingResponse

from drivers.camera import FrameStatus
from recognize.detection.view import View
from thermear.server.context import AdminService, TheService
from thermear.server.guard import Caller
from thermear.service.checkpoint import PassageResult
from thermear.service.console_state import ConsoleState
from thermear.service.service import Service
from thermear.service.video import Picture
from thermear.site.tokens import Holder, Role

router = APIRouter(tags=["camera"])

_PULSE_S = 0.1
_STATUS_S = 0.25
_TOKEN_CHECK_S = 0.5


@router.get("/video", response_class=StreamingResponse)
async def video(request: Request, service: TheService) -> StreamingResponse:
    """Endless: a line of JSON, then `jpeg_bytes` bytes of a grey JPEG, and so on.

    With no fresh picture, lines keep coming with `jpeg_bytes` 0. A slow reader misses pictures.
    """

    async def messages() -> AsyncIterator[bytes]:
        sent = None
        async for _ in _pulses(request, service, pictures=True):
            if (picture := service.video.picture) is None or picture is not sent:
                sent = picture
                fault = service.fault if picture else service.video.fault
                facts = _facts(picture) if picture else {}
                yield _message(facts | {"activity": service.activity, "fault": fault}, picture)

    return StreamingResponse(messages(), media_type="application/octet-stream")


@router.get("/live", response_class=StreamingResponse)
async def live(
    request: Request, service: TheService, caller: Caller, video: bool = False
) -> StreamingResponse:
    """Framed as `/video`. The first line holds the whole state, and later ones what has changed.

    The parts are `status`, `jobs`, `passage`, `replayed`, `changes` and, with `video`, `picture`.
    """
    state: ConsoleState = request.app.state.console

    async def messages() -> AsyncIterator[bytes]:
        sent: dict[str, object] = {}
        status, status_s = {}, 0.0
        with state.changes.followed():
            async for _ in _pulses(request, service, video):
                if time.monotonic() - status_s > _STATUS_S:
                    status, status_s = state.status() | {"caller": asdict(caller)}, time.monotonic()
                parts = _parts(service, state, caller) | {"status": status}
                picture = service.video.picture
                parts |= {"picture": picture} if video else {}
                news = {key: part for key, part in parts.items() if sent.get(key, ...) != part}
                sent = parts
                yield _message(_encoded(news, state), picture if "picture" in news else None)

    return StreamingResponse(messages(), media_type="application/octet-stream")


@router.post("/camera/replay", status_code=204)
def replay(service: AdminService) -> None:
    """Play the file that stands in for the camera from its start."""
    service.camera.replay()


async def _pulses(request: Request, service: Service, pictures: bool) -> AsyncIterator[None]:
    """At each picture and passage, and between them, for as long as the token holds."""
    loop, news = asyncio.get_running_loop(), asyncio.Event()
    checked_s = time.monotonic()

    def wake(*_: object) -> None:
        loop.call_soon_threadsafe(news.set)

    with ExitStack() as listening:
        service.listeners.add(wake)
        listening.callback(service.listeners.discard, wake)
        if pictures:
            listening.enter_context(service.video.watching(wake))
        while not service.closing:
            with suppress(TimeoutError):
                await asyncio.wait_for(news.wait(), _PULSE_S)
            news.clear()
            if time.monotonic() - checked_s > _TOKEN_CHECK_S:
                checked_s = time.monotonic()
                if not request.state.is_admitted():
                    return
            yield


def _parts(service: Service, state: ConsoleState, caller: Holder) -> dict[str, Any]:
    jobs = service.jobs.recent() if caller.role is Role.ADMIN else []
    return {
        "jobs": [job.record() for job in jobs],
        "passage": state.passage(),
        "replayed": state.replayed(),
        "changes": state.changes.stamps,
    }


def _encoded(news: dict[str, Any], state: ConsoleState) -> dict[str, Any]:
    encoders: dict[Any, Any] = {PassageResult: state.record, Picture: _facts}
    encoded: dict[str, Any] = jsonable_encoder(news, custom_encoder=encoders)
    return encoded


def _message(heading: dict[str, Any], picture: Picture | None) -> bytes:
    jpeg = picture.jpeg if picture else b""
    line = json.dumps(heading | {"sent_s": time.time(), "jpeg_bytes": len(jpeg)})
    return b"%b\n%b" % (line.encode(), jpeg)


def _facts(picture: Picture) -> dict[str, Any]:
    return {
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
