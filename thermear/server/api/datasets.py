"""The rig's datasets in the workspace. They hold consent records, so they are for admins only."""

from dataclasses import asdict
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Body, Depends
from pydantic import BaseModel, Field

from acquire.operator import Operator
from acquire.rig.dataset import RigDataset
from acquire.rig.takes import Consent, Notes
from thermear.jobs import detector_training
from thermear.jobs.capture import admit, capture
from thermear.jobs.export import export_dataset, publishable
from thermear.jobs.withdrawal import withdraw
from thermear.server.context import AdminOperator, AdminService, TheHome, TheService
from thermear.service.background import Facts, Job, JobKind

router = APIRouter(prefix="/datasets", tags=["rig"])


def _dataset(service: AdminService, name: str) -> RigDataset:
    return service.workspace.dataset(name)


Dataset = Annotated[RigDataset, Depends(_dataset)]


class CaptureRequest(BaseModel, extra="forbid"):
    subject: str
    consented: Literal[True]
    """The subject has agreed to be recorded."""
    consent: Consent = Field(default_factory=Consent)
    notes: Notes = Notes()
    session: int | None = Field(None, ge=1)


def consent_record(dataset: RigDataset, subject: str) -> dict[str, Any]:
    consent = dataset.consent(subject)
    answer = {"publish": bool(consent.publish), "answered": consent.publish is not None}
    return consent.model_dump(mode="json") | answer


@router.get("")
def list_datasets(service: AdminService) -> list[str]:
    return service.workspace.datasets()


@router.get("/{name}/takes")
def list_takes(dataset: Dataset) -> list[dict[str, Any]]:
    """In brief, by subject and number. `good` speaks of the crops, and `doubted` of the id."""
    return [
        take.model_dump(include={"subject", "number", "session", "date", "state"})
        | take.crop_counts()
        | {"good": take.good, "doubted": take.doubted, "boxes": len(take.corrections.boxes)}
        for take in dataset.takes()
    ]


@router.post("/{name}/takes", status_code=202)
def start_capture(
    service: TheService, admin: AdminOperator, name: str, request: CaptureRequest
) -> dict[str, Any]:
    """A job that guides framing until it is told to proceed, and then films a sweep.

    A new name makes a new dataset. The take is stored undecided.
    """
    home, folder = service.home, service.workspace.dataset_folder(name)
    subject = admit(home, folder, request.subject)

    def work(operator: Operator) -> Facts:
        about = request.consent, request.notes, request.session
        take = capture(home, service.camera, folder, subject, operator, *about, keep=None)
        return {"dataset": folder.name, "subject": subject, "take": take.number}

    return service.start(JobKind.CAPTURE, admin.name, work).concerning(dataset=folder.name).record()


@router.get("/{name}/subjects")
def list_subjects(dataset: Dataset) -> list[dict[str, Any]]:
    """Each with the consent that binds all of their takes."""
    with dataset.lock:
        return [{"subject": s, "consent": consent_record(dataset, s)} for s in dataset.subjects()]


@router.patch("/{name}/subjects/{subject}/consent")
def record_consent(dataset: Dataset, subject: str, answer: Consent) -> dict[str, Any]:
    """What is left out stays as it was."""
    dataset.record_consent([subject], answer)
    return consent_record(dataset, subject)


@router.delete("/{name}/subjects/{subject}")
def withdraw_subject(
    home: TheHome, admin: AdminOperator, dataset: Dataset, subject: str
) -> dict[str, Any]:
    """Deletes everything of theirs for good, and names what was made from it."""
    return asdict(withdraw(home, dataset.folder, subject, admin))


@router.post("/{name}/exports", status_code=202)
def start_export(service: TheService, admin: AdminOperator, dataset: Dataset) -> dict[str, Any]:
    """A job that does as `thermear dataset export` does, into the workspace."""
    publishable(service.home, dataset.folder)

    def work(job: Job) -> Facts:
        out = service.workspace.export_folder(dataset)
        exported = export_dataset(service.home, dataset.folder, out, job)
        return asdict(exported) | {"dataset": dataset.folder.name, "notes": job.notes}

    job = service.start(JobKind.EXPORT, admin.name, work)
    return job.concerning(dataset=dataset.folder.name).record()


@router.post("/{name}/adaptations", status_code=202)
def start_adaptation(service: TheService, admin: AdminOperator, dataset: Dataset) -> dict[str, Any]:
    """A job that adapts the detector to the drawn boxes, and uses it if it does better."""

    def work(operator: Operator) -> Facts:
        trial = detector_training.adapt(service.home, dataset.folder, operator).trial
        assert trial is not None
        return {"improved": trial.improved, "before": trial.before, "after": trial.after}

    job = service.start(JobKind.ADAPTATION, admin.name, work)
    return job.concerning(dataset=dataset.folder.name).record()


@router.post("/{name}/evaluations", status_code=202)
def start_evaluation(
    service: TheService,
    admin: AdminOperator,
    dataset: Dataset,
    method: Annotated[str | None, Body(embed=True)] = None,
) -> dict[str, Any]:
    """A job that does as `thermear evaluate` does. With no `method`, of the matcher in use."""

    def work(operator: Operator) -> Facts:
        from thermear.jobs.evaluation import evaluate  # its statistics and plots load slowly

        out = service.workspace.export_folder(dataset, "evaluation")
        results = evaluate(
            dataset.folder,
            method=method or (),
            model=() if method else "active",
            out=out,
            home=service.home,
            operator=operator,
        )
        tables = [{"title": table.title, "rows": table.rows} for table in results.tables()]
        told = {"summary": results.summary, "tables": tables, "results": results.records()}
        return told | {"path": out}

    job = service.start(JobKind.EVALUATION, admin.name, work)
    return job.concerning(dataset=dataset.folder.name).record()
