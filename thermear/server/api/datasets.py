"""The rig's datasets in the workspace. They hold consent records, so they are for admins only."""

from dataclasses import asdict
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends
from pydantic import BaseModel, Field

from acquire.operator import Operator
from acquire.rig.dataset import RigDataset
from acquire.rig.export import export_dataset
from acquire.rig.subjects import clean_subject
from acquire.rig.takes import Consent, Notes
from recognize.ears import Side
from thermear.jobs import detector_training
from thermear.jobs.capture import capture
from thermear.server.context import (
    AdminOperator,
    AdminService,
    TheService,
)
from thermear.service.background import Facts, Job, JobKind
from thermear.site.store.events import Kind

router = APIRouter(prefix="/datasets", tags=["rig"])


def _dataset(service: AdminService, name: str) -> RigDataset:
    return service.workspace.dataset(name)


Dataset = Annotated[RigDataset, Depends(_dataset)]


class Sitting(BaseModel, extra="forbid"):
    subject: str
    consented: Literal[True]
    """The subject has agreed to be recorded."""
    consent: Consent
    notes: Notes = Notes()
    session: int | None = Field(None, ge=1)


@router.get("")
def list_datasets(service: AdminService) -> list[str]:
    return service.workspace.datasets()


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
def start_capture(
    service: TheService, admin: AdminOperator, name: str, sitting: Sitting
) -> dict[str, Any]:
    """A job that guides framing until it is told to proceed, and then films a sweep.

    A new name makes a new dataset. The take is stored undecided.
    """
    home, subject = service.home, clean_subject(sitting.subject)
    dataset = RigDataset.open_or_create(service.workspace.dataset_folder(name), home.band)
    dataset.admit(subject)

    def work(operator: Operator) -> Facts:
        about = subject, sitting.consent, sitting.notes
        take = capture(home, service.camera, dataset, *about, operator, sitting.session)
        return {"dataset": dataset.folder.name, "subject": subject, "take": take.number}

    return service.start(JobKind.CAPTURE, admin.name, work).record()


@router.post("/{name}/exports", status_code=202)
def start_export(service: TheService, admin: AdminOperator, dataset: Dataset) -> dict[str, Any]:
    """A job that does as `thermear dataset export` does, into the workspace."""

    def work(job: Job) -> Facts:
        out = service.workspace.export_folder(dataset)
        exported = export_dataset(dataset.folder, out, progress=job.progress, note=job.report)
        service.home.events.log(Kind.EXPORT, job.name, detail="dataset")
        return asdict(exported) | {"notes": job.notes}

    return service.start(JobKind.EXPORT, admin.name, work).record()


@router.post("/{name}/adaptations", status_code=202)
def start_adaptation(service: TheService, admin: AdminOperator, dataset: Dataset) -> dict[str, Any]:
    """A job that adapts the detector to the drawn boxes, and uses it if it does better."""

    def work(operator: Operator) -> Facts:
        trial = detector_training.adapt(service.home, dataset.folder, operator).trial
        assert trial is not None
        service.reload()
        return {"improved": trial.improved, "before": trial.before, "after": trial.after}

    return service.start(JobKind.ADAPTATION, admin.name, work).record()
