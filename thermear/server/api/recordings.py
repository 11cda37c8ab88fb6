"""Recordings and snapshots. They show whoever passed, so each is logged, and only for admins."""

from typing import Annotated, Any

from fastapi import APIRouter, Body
from fastapi.responses import FileResponse, StreamingResponse
from zipstream import ZipStream

from acquire.operator import Operator
from thermear.jobs.recording import record
from thermear.server.context import (
    AdminOperator,
    AdminService,
    TheService,
)
from thermear.service.background import Facts, JobKind
from thermear.site.store.events import Kind

router = APIRouter(tags=["recordings"])


@router.get("/recordings")
def list_recordings(service: AdminService) -> dict[str, Any]:
    """With the snapshots, newest first. A long one of the `recordings` is several `files`."""
    workspace = service.workspace
    listed = {"files": workspace.files(), "recordings": workspace.recordings()}
    return {"workspace": workspace.folder, **listed}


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
    return FileResponse(service.workspace.file(name), filename=name)


@router.get("/recordings/{name}/bundle", response_class=StreamingResponse)
def get_bundle(service: AdminService, name: str) -> StreamingResponse:
    """A ZIP of its parts and its calibration. Unpacked, it plays in any home."""
    archive = ZipStream(sized=True)
    for file in service.workspace.bundle(name):
        archive.add_path(file)
    size = {"Content-Length": str(len(archive))}
    return StreamingResponse(archive, headers=size, media_type="application/zip")


@router.delete("/recordings/{name}", status_code=204)
def delete_recording(service: TheService, admin: AdminOperator, name: str) -> None:
    """For good, with all its parts."""
    service.jobs.require_free(camera=True)
    service.workspace.delete_recording(name)
    service.home.events.log(Kind.CAMERA, admin.name, detail="recording deleted")
