"""Looking at one take of the rig, and correcting it. Each change answers with the take."""

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Response
from pydantic import BaseModel

from acquire.rig.pictures import take_crop_png, take_frame_jpeg
from acquire.rig.revision import Reviser
from acquire.rig.takes import Notes, Take
from recognize.ears import Box, Side
from thermear.server.api.datasets import Dataset
from thermear.server.context import (
    AdminService,
)

router = APIRouter(prefix="/datasets/{name}/takes/{subject}/{number}", tags=["rig"])


def _take(dataset: Dataset, subject: str, number: int) -> Take:
    return dataset.take(subject, number)


def _reviser(service: AdminService, dataset: Dataset) -> Reviser:
    return Reviser(dataset, partial(service.home.pipeline, band=dataset.band))


TheTake = Annotated[Take, Depends(_take)]
TheReviser = Annotated[Reviser, Depends(_reviser)]


class Ruling(BaseModel, extra="forbid"):
    state: Literal["kept", "set aside"]


class Drawing(BaseModel, extra="forbid"):
    box: Box
    side: Side


@router.get("")
def get_take(take: TheTake) -> Take:
    return take


@router.patch("")
def decide(dataset: Dataset, take: TheTake, ruling: Ruling) -> Take:
    """Only a kept take's crops are in the manifest."""
    return dataset.keep(take) if ruling.state == "kept" else dataset.set_aside(take)


@router.delete("", status_code=204)
def discard(dataset: Dataset, subject: str, number: int) -> None:
    """For good, with its recording."""
    dataset.delete(subject, number)


@router.delete("/doubts")
def settle_doubts(reviser: TheReviser, take: TheTake) -> Take:
    """The subject's id is right after all."""
    return reviser.annotate(take, Notes(), sure=True)


@router.get("/crops/{frame}", response_class=Response)
def get_crop(dataset: Dataset, take: TheTake, frame: int) -> Response:
    """An 8-bit PNG."""
    return Response(take_crop_png(dataset, take, frame), media_type="image/png")


@router.get("/frames/{frame}", response_class=Response)
def get_frame(service: AdminService, dataset: Dataset, take: TheTake, frame: int) -> Response:
    """A grey JPEG."""
    jpeg = take_frame_jpeg(dataset, take, frame, partial(service.home.pipeline, band=dataset.band))
    return Response(jpeg, media_type="image/jpeg")


@router.put("/frames/{frame}/box")
def draw_box(reviser: TheReviser, take: TheTake, frame: int, drawing: Drawing) -> Take:
    return reviser.correct(take, frame, drawing.box, drawing.side)


@router.put("/frames/{frame}/rejection")
def reject(reviser: TheReviser, take: TheTake, frame: int) -> Take:
    return reviser.reject(take, [frame])


@router.delete("/frames/{frame}/correction")
def undo(reviser: TheReviser, take: TheTake, frame: int) -> Take:
    """Forget the frame's drawn box or rejection."""
    return reviser.restore(take, [frame])
