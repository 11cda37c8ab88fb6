"""The rig's datasets in the workspace. They hold consent records, so they are for admins only."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends
from pydantic import BaseModel, Field

import acquire
import recognize
from thermear.server.api.jobs import job_record
from thermear.server.context import AdminDesk, Events
from thermear.server.guard import Admin

router = APIRouter(prefix="/datasets", tags=["rig"])


def _dataset(desk: AdminDesk, name: str) -> acquire.RigDataset:
    return desk.workspace.dataset(name)


Dataset = Annotated[acquire.RigDataset, Depends(_dataset)]


class Sitting(BaseModel, extra="forbid"):
    subject: str
    consented: Literal[True]
    """The subject has agreed to be recorded."""
    consent: acquire.Consent
    notes: acquire.Notes = acquire.Notes()
    session: int | None = Field(None, ge=1)


@router.get("")
def list_datasets(desk: AdminDesk) -> list[str]:
    return desk.workspace.datasets()


@router.get("/{name}/takes")
def list_takes(dataset: Dataset) -> list[dict[str, Any]]:
    """In brief, by subject and number."""
    return [
        take.model_dump(include={"subject", "number", "session", "date", "state"})
        | {side.value: len(take.of_side(side)) for side in recognize.Side}
        | {"good": take.good, "boxes": len(take.corrections.boxes)}
        for take in dataset.takes()
    ]


@router.post("/{name}/takes", status_code=202)
def start_capture(desk: AdminDesk, name: str, sitting: Sitting) -> dict[str, Any]:
    """A job that guides framing until it is told to proceed, and then films a sweep.

    A new name makes a new dataset. The take is stored undecided.
    """
    subject, session = sitting.subject, sitting.session
    return job_record(
        acquire.start_capture(desk, name, subject, session, sitting.consent, sitting.notes)
    )


@router.post("/{name}/exports", status_code=202)
def start_export(desk: AdminDesk, events: Events, admin: Admin, dataset: Dataset) -> dict[str, Any]:
    """A job that does as `thermear dataset export` does, into the workspace."""
    job = acquire.start_export(desk, dataset)
    events.log(acquire.Kind.EXPORT, admin.name, detail="dataset")
    return job_record(job)


@router.post("/{name}/adaptations", status_code=202)
def start_adaptation(desk: AdminDesk, dataset: Dataset) -> dict[str, Any]:
    """A job that adapts the detector to the drawn boxes, and uses it if it does better."""
    return job_record(acquire.start_adaptation(desk, dataset))
