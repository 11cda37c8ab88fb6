"""The audit log, and passages as they happen."""

import asyncio
import base64
from collections.abc import AsyncIterator
from contextlib import suppress
from datetime import datetime
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response
from fastapi.responses import StreamingResponse
from fastapi.sse import EventSourceResponse, ServerSentEvent

from acquire.pipeline.picture import crop_png
from recognize.decision.verdict import Decision
from thermear.server.context import ID_PATTERN, Id, TheHome, TheService
from thermear.server.guard import Caller
from thermear.service.access import Access
from thermear.service.checkpoint import PassageResult
from thermear.site.exports import events_csv
from thermear.site.store.events import EventFilter, Kind

router = APIRouter(prefix="/events", tags=["events"])

_WAITING = 100
"""A listener that falls this far behind is cut off. The log holds what it missed."""
_IdFilter = Annotated[str | None, Query(pattern=ID_PATTERN)]


async def _filter(
    kind: Kind | None = None,
    decision: Decision | None = None,
    person_id: _IdFilter = None,
    since: datetime | None = None,
    until: datetime | None = None,
    before: _IdFilter = None,
    gate: Annotated[str | None, Query(pattern="^[^\\x00]*$")] = None,
    access: Access | None = None,
) -> EventFilter:
    return EventFilter(kind, decision, person_id, since, until, before, gate, access)


Filter = Annotated[EventFilter, Depends(_filter)]


@router.get("")
def list_events(
    home: TheHome, wanted: Filter, limit: Annotated[int, Query(ge=1, le=1000)] = 100
) -> list[dict[str, Any]]:
    """The newest first. For the next page, give the last one's id as `before`."""
    return [event.record() for event in home.events.page(wanted, limit)]


@router.get("/export", response_class=StreamingResponse)
def export_events(home: TheHome, wanted: Filter, caller: Caller) -> StreamingResponse:
    """As CSV that is safe to open in a spreadsheet."""
    home.events.log(Kind.EXPORT, caller.name, detail="events")
    download = {"Content-Disposition": 'attachment; filename="events.csv"'}
    return StreamingResponse(events_csv(home.events, wanted), 200, download, "text/csv")


@router.get("/stream", response_class=EventSourceResponse)
async def stream(request: Request, service: TheService) -> AsyncIterator[ServerSentEvent]:
    """Server-sent events: a `passage` for each decision, with its ear as a base-64 PNG.

    Those of a file are called `replay`.
    """
    loop = asyncio.get_running_loop()
    waiting: asyncio.Queue[PassageResult] = asyncio.Queue()

    def listen(result: PassageResult) -> None:
        if waiting.qsize() < _WAITING:
            loop.call_soon_threadsafe(waiting.put_nowait, result)
        else:
            service.listeners.discard(listen)

    service.listeners.add(listen)
    try:
        yield ServerSentEvent(comment="listening")
        while listen in service.listeners and not service.closing:
            arrived = None
            with suppress(TimeoutError):
                arrived = await asyncio.wait_for(waiting.get(), 0.5)
            if not request.state.is_admitted():
                return
            if arrived:
                event, passage = arrived.event, arrived.passage
                png = crop_png(passage.view.crop, service.home.band) if passage.view else b""
                data = event.record() | {"ear": base64.b64encode(png).decode() or None}
                yield ServerSentEvent(
                    event="replay" if arrived.is_replay else "passage", id=event.id, data=data
                )
    finally:
        service.listeners.discard(listen)


@router.get("/{event_id}/picture", response_class=Response)
def get_picture(home: TheHome, event_id: Id) -> Response:
    """The ear, as a PNG."""
    if (png := home.events.picture(event_id)) is None:
        raise HTTPException(404, "That event has no picture.")
    return Response(png, media_type="image/png")
