"""Recordings and snapshots. They show whoever passed, so each is logged, and only for admins."""

from collections.abc import Mapping
from typing import Annotated, Any

from fastapi import APIRouter, Body
from fastapi.responses import FileResponse

import thermear.service.jobs.recording
from thermear.server.api.jobs import job_record
from thermear.server.context import AdminDesk, Events
from thermear.server.guard import Admin
from thermear.site.store.events import Kind

router = APIRouter(tags=["recordings"])


@router.get("/recordings")
def list_recordings(desk: AdminDesk) -> dict[str, Any]:
    """With the snapshots, newest first."""
    return {"workspace": desk.workspace.folder, "files": desk.workspace.recordings()}


@router.post("/recordings", status_code=202)
def start_recording(
    desk: AdminDesk,
    events: Events,
    admin: Admin,
    seconds: Annotated[float, Body(embed=True, gt=0, le=3600)] = 60,
) -> dict[str, Any]:
    """A job that records every raw frame, until `seconds` pass or it is stopped."""
    job = thermear.service.jobs.recording.start_recording(desk, seconds)
    events.log(Kind.CAMERA, admin.name, detail="recording")
    return job_record(job)


@router.post("/snapshots", status_code=201)
def save_snapshot(desk: AdminDesk, events: Events, admin: Admin) -> Mapping[str, Any]:
    """A recording of one frame."""
    saved = thermear.service.jobs.recording.save_snapshot(desk)
    events.log(Kind.CAMERA, admin.name, detail="snapshot")
    return saved


@router.get("/recordings/{name}", response_class=FileResponse)
def get_recording(desk: AdminDesk, name: str) -> FileResponse:
    """A 16-bit TIFF."""
    return FileResponse(desk.workspace.recording(name), filename=name)
