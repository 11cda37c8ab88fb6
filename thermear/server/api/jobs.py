"""Following and steering the work that other routes have started."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException

from thermear.server.context import (
    AdminService,
    Id,
)
from thermear.service.background import Job

router = APIRouter(prefix="/jobs", tags=["jobs"])


async def _job(service: AdminService, job_id: Id) -> Job:
    for job in service.jobs.recent():
        if job.id == job_id:
            return job
    raise HTTPException(404, "There is no such job. The server may have been restarted.")


_Job = Annotated[Job, Depends(_job)]


@router.get("")
async def list_jobs(service: AdminService) -> list[dict[str, Any]]:
    """The running and the latest, newest first."""
    return [job.record() for job in service.jobs.recent()]


@router.get("/{job_id}")
async def get_job(job: _Job) -> dict[str, Any]:
    """`state` is `running`, `done` with a `result`, `failed` with an `error`, or `stopped`."""
    return job.record()


@router.post("/{job_id}/proceed", status_code=204)
async def proceed(job: _Job, prompt: str | None = None) -> None:
    """Answer its `prompt`. Name the one that you read, if someone else may answer first."""
    job.proceed(prompt)


@router.post("/{job_id}/stop", status_code=204)
async def stop(job: _Job) -> None:
    """A recording or a take keeps what it has. Other work leaves nothing."""
    job.stop()
