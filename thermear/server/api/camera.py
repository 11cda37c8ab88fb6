"""What the camera measures, and its features."""

from dataclasses import asdict
from typing import Annotated, Any

from fastapi import APIRouter, Body

from thermear.server.context import (
    AdminOperator,
    TheService,
)
from thermear.service.video import Picture

router = APIRouter(prefix="/camera", tags=["camera"])


@router.get("/pixel")
def read_pixel(service: TheService, x: int, y: int) -> dict[str, float | None] | None:
    """Corrected counts, and `celsius` if they are calibrated. Null with no picture."""
    picture = service.video.still()
    return _level(picture, picture.counts_at(x, y)) if picture else None


@router.get("/histogram")
def read_histogram(service: TheService) -> dict[str, Any] | None:
    """Of the corrected counts, in equal bins from `low` to `high`. Null with no picture."""
    if (picture := service.video.still()) is None:
        return None
    bins, low, high = picture.histogram()
    return {"bins": bins, "low": _level(picture, low), "high": _level(picture, high)}


@router.get("/features")
def list_features(service: TheService) -> list[dict[str, Any]]:
    """Empty unless it is a GenICam camera."""
    return [*map(asdict, service.features())]


@router.put("/features/{name}", status_code=204)
def set_feature(
    service: TheService,
    admin: AdminOperator,
    name: str,
    value: Annotated[str | None, Body(embed=True)] = None,
) -> None:
    """With no `value`, runs a command. The picture stops while the camera is reopened."""
    service.set_feature(name, value, admin)


def _level(picture: Picture, counts: int) -> dict[str, float | None]:
    return {"counts": counts, "celsius": picture.celsius(counts)}
