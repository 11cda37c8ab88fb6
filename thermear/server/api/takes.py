"""Looking at one take of the rig, and correcting it. Each change answers with the take."""

from contextlib import closing
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Response
from pydantic import BaseModel

from acquire.pipeline.picture import crop_png, grey_jpeg
from acquire.rig.dataset import RigDataset, Supersede
from acquire.rig.takes import RECORDING_FILE, Notes, Take, TakeState
from drivers.files.images import read_image
from drivers.files.recording import Recording
from recognize.ears import Box, Side
from thermear.jobs import takes
from thermear.server.api.datasets import Dataset, consent_record
from thermear.server.context import TheHome

router = APIRouter(prefix="/datasets/{name}/takes/{subject}/{number}", tags=["rig"])
TakeRecord = dict[str, Any]


def _take(dataset: Dataset, subject: str, number: int) -> Take:
    return dataset.take(subject, number)


TheTake = Annotated[Take, Depends(_take)]


class TakeChange(BaseModel, extra="forbid"):
    state: Literal["kept", "set aside"] | None = None
    replace: bool = False
    """Keep it in place of its session's other takes, unless it is doubted."""
    notes: Notes | None = None
    """Only those that are given change."""


class BoxRequest(BaseModel, extra="forbid"):
    box: Box
    side: Side


def _record(dataset: RigDataset, take: Take) -> TakeRecord:
    kept = [t for t in dataset.takes(take.subject) if t.state is TakeState.KEPT]
    rivals = [t.number for t in kept if t.session == take.session and t.number != take.number]
    return (
        take.model_dump(mode="json")
        | {group: take.messages(group) for group in ("faults", "warnings", "doubts")}
        | {"good": take.good, "doubted": take.doubted, "also_kept": rivals}
        | {"consent": consent_record(dataset, take.subject)}
    )


@router.get("")
def get_take(dataset: Dataset, take: TheTake) -> TakeRecord:
    """`consent` is the subject's, and `also_kept` are the session's other kept takes."""
    return _record(dataset, take)


@router.patch("")
def change_take(home: TheHome, dataset: Dataset, take: TheTake, change: TakeChange) -> TakeRecord:
    """Only a kept take's crops are in the manifest. Keeping checks again whom it shows."""
    if change.notes:
        take = dataset.annotate(take, change.notes)
    if change.state == "kept":
        supersede = Supersede.ALL if change.replace else Supersede.FAULTY
        take = takes.keep_take(home, dataset, take, supersede)
    elif change.state:
        take = dataset.decide(take, TakeState.SET_ASIDE)
    return _record(dataset, take)


@router.delete("", status_code=204)
def discard(dataset: Dataset, subject: str, number: int) -> None:
    """For good, with its recording."""
    dataset.delete(subject, number)


@router.delete("/doubts")
def settle_doubts(dataset: Dataset, take: TheTake) -> TakeRecord:
    """The subject's id is right after all."""
    return _record(dataset, dataset.settle_doubts(take))


@router.get("/crops/{frame}", response_class=Response)
def get_crop(dataset: Dataset, take: TheTake, frame: int) -> Response:
    """An 8-bit PNG."""
    for crop in take.crops:
        if crop.frame == frame:
            counts = read_image(dataset.path(take) / crop.file)
            return Response(crop_png(counts, dataset.band), media_type="image/png")
    raise FileNotFoundError(f"Frame {frame} is none of this take's crops.")


@router.get("/frames/{frame}", response_class=Response)
def get_frame(home: TheHome, dataset: Dataset, take: TheTake, frame: int) -> Response:
    """A grey JPEG."""
    with closing(Recording(dataset.path(take) / RECORDING_FILE)) as recording:
        counts = home.pipeline(recording.info, dataset.band).correct(recording.frame(frame).counts)
    return Response(grey_jpeg(counts, dataset.band), media_type="image/jpeg")


@router.put("/frames/{frame}/box")
def draw_box(
    home: TheHome, dataset: Dataset, take: TheTake, frame: int, drawn: BoxRequest
) -> TakeRecord:
    return _record(dataset, takes.draw_box(home, dataset, take, frame, drawn.box, drawn.side))


@router.put("/frames/{frame}/rejection")
def reject(home: TheHome, dataset: Dataset, take: TheTake, frame: int) -> TakeRecord:
    return _record(dataset, takes.reject_frames(home, dataset, take, [frame]))


@router.delete("/frames/{frame}/correction")
def undo(home: TheHome, dataset: Dataset, take: TheTake, frame: int) -> TakeRecord:
    """Forget the frame's drawn box or rejection."""
    return _record(dataset, takes.undo_corrections(home, dataset, take, [frame]))
