"""The rig's datasets in the workspace. They hold consent records, so they are for admins only."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends
from pydantic import BaseModel, Field

import thermear.service.jobs.capture
import thermear.service.jobs.datasets
from acquire.rig.dataset import RigDataset
from acquire.rig.takes import Consent, Notes
from recognize.ears import Side
from thermear.server.api.jobs import job_record
from thermear.server.context import AdminDesk, Events
from thermear.server.guard import Admin
from thermear.site.store.events import Kind

router = APIRouter(prefix="/datasets", tags=["rig"])


def _dataset(desk: AdminDesk, name: str) -> RigDataset:
    return desk.workspace.dataset(name)


Dataset = Annotated[RigDataset, Depends(_dataset)]


class Sitting(BaseModel, extra="forbid"):
    subject: str
    consented: Literal[True]
    """The subject has agreed to be recorded."""
    consent: Consent
    notes: Notes = Notes()
    session: int | None = Field(None, ge=1)


@router.get("")
def list_datasets(desk: AdminDesk) -> list[str]:
    return desk.workspace.datasets()


@router.get("/{name}/takes")
def list_takes(dataset: Dataset) -> list[dict[str, Any]]:
    """In brief, by subject and number."""
    return [
        take.model_dump(include={"subject", "number", "session", "date", "state"})
        | {side.value: len(take.of_side(side)) for side in Side}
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
        thermear.service.jobs.capture.start_capture(
            desk, name, subject, session, sitting.consent, sitting.notes
        )
    )


@router.post("/{name}/exports", status_code=202)
def start_export(desk: AdminDesk, events: Events, admin: Admin, dataset: Dataset) -> dict[str, Any]:
    """A job that does as `thermear dataset export` does, into the workspace."""
    job = thermear.service.jobs.datasets.start_export(desk, dataset)
    events.log(Kind.EXPORT, admin.name, detail="dataset")
    return job_record(job)


@router.post("/{name}/adaptations", status_code=202)
def start_adaptation(desk: AdminDesk, dataset: Dataset) -> dict[str, Any]:
    """A job that adapts the detector to the drawn boxes, and uses it if it does better."""
    return job_record(thermear.service.jobs.datasets.start_adaptation(desk, dataset))
