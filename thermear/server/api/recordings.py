"""Recordings and snapshots. They show whoever passed, so each is logged, and only for admins."""

from typing import Annotated, Any

from fastapi import APIRouter, Body
from fastapi.responses import FileResponse

from acquire.operator import Operator
from thermear.jobs.recording import record
from thermear.server.context import (
    AdminOperator,
    AdminService,
    TheService,
)
from thermear.service.background import Facts, JobKind

router = APIRouter(tags=["recordings"])


@router.get("/recordings")
def list_recordings(service: AdminService) -> dict[str, Any]:
    """With the snapshots, newest first."""
    return {"workspace": service.workspace.folder, "files": service.workspace.recordings()}


@router.post("/recordings", status_code=202)
def start_recording(
    service: TheService,
    admin: AdminOperator,
    seconds: Annotated[float, Body(embed=True, gt=0, le=3600)] = 60,
) -> dict[str, Any]:
    """A job that records every raw frame, until `seconds` pass or it is stopped."""

    def work(operator: Operator) -> Facts:
        with service.camera.tap() as tap:
            return record(service.home, tap, operator, seconds).summary()

    return service.start(JobKind.RECORDING, admin.name, work).record()


@router.post("/snapshots", status_code=201)
def save_snapshot(service: TheService, admin: AdminOperator) -> dict[str, Any]:
    """A recording of one frame."""
    return service.save_snapshot(admin).summary()


@router.get("/recordings/{name}", response_class=FileResponse)
def get_recording(service: AdminService, name: str) -> FileResponse:
    """A 16-bit TIFF."""
    return FileResponse(service.workspace.recording(name), filename=name)
