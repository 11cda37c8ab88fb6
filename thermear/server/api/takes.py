"""Looking at one take of the rig, and correcting it. Each change answers with the take."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Response
from pydantic import BaseModel

import acquire.rig.revision
import acquire.rig.takes
from acquire.rig.takes import Notes
from recognize.ears import Box, Side
from thermear.server.api.datasets import Dataset
from thermear.server.context import AdminDesk
from thermear.service.review import take_crop_png, take_frame_jpeg

router = APIRouter(prefix="/datasets/{name}/takes/{subject}/{number}", tags=["rig"])


def _take(dataset: Dataset, subject: str, number: int) -> acquire.rig.takes.Take:
    return dataset.take(subject, number)


def _reviser(desk: AdminDesk, dataset: Dataset) -> acquire.rig.revision.Reviser:
    return acquire.rig.revision.Reviser(dataset, desk.home)


Take = Annotated[acquire.rig.takes.Take, Depends(_take)]
Reviser = Annotated[acquire.rig.revision.Reviser, Depends(_reviser)]


class Ruling(BaseModel, extra="forbid"):
    state: Literal["kept", "set aside"]


class Drawing(BaseModel, extra="forbid"):
    box: Box
    side: Side


@router.get("")
def get_take(take: Take) -> acquire.rig.takes.Take:
    return take


@router.patch("")
def decide(dataset: Dataset, take: Take, ruling: Ruling) -> acquire.rig.takes.Take:
    """Only a kept take's crops are in the manifest."""
    return dataset.keep(take) if ruling.state == "kept" else dataset.set_aside(take)


@router.delete("", status_code=204)
def discard(dataset: Dataset, subject: str, number: int) -> None:
    """For good, with its recording."""
    dataset.delete(subject, number)


@router.delete("/doubts")
def settle_doubts(reviser: Reviser, take: Take) -> acquire.rig.takes.Take:
    """The subject's id is right after all."""
    return reviser.annotate(take, Notes(), sure=True)


@router.get("/crops/{frame}", response_class=Response)
def get_crop(dataset: Dataset, take: Take, frame: int) -> Response:
    """An 8-bit PNG."""
    return Response(take_crop_png(dataset, take, frame), media_type="image/png")


@router.get("/frames/{frame}", response_class=Response)
def get_frame(desk: AdminDesk, dataset: Dataset, take: Take, frame: int) -> Response:
    """A grey JPEG."""
    jpeg = take_frame_jpeg(dataset, take, frame, desk.home)
    return Response(jpeg, media_type="image/jpeg")


@router.put("/frames/{frame}/box")
def draw_box(reviser: Reviser, take: Take, frame: int, drawing: Drawing) -> acquire.rig.takes.Take:
    return reviser.correct(take, frame, drawing.box, drawing.side)


@router.put("/frames/{frame}/rejection")
def reject(reviser: Reviser, take: Take, frame: int) -> acquire.rig.takes.Take:
    return reviser.reject(take, [frame])


@router.delete("/frames/{frame}/correction")
def undo(reviser: Reviser, take: Take, frame: int) -> acquire.rig.takes.Take:
    """Forget the frame's drawn box or rejection."""
    return reviser.restore(take, [frame])
