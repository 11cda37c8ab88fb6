"""What the camera measures, and its features."""

from dataclasses import asdict
from typing import Annotated, Any

from fastapi import APIRouter, Body

from thermear.server.context import AdminDesk, Desk, Events
from thermear.server.guard import Admin
from thermear.service.video import Picture
from thermear.site.store.events import Kind

router = APIRouter(prefix="/camera", tags=["camera"])


@router.get("/pixel")
def read_pixel(desk: Desk, x: int, y: int) -> dict[str, float | None] | None:
    """Corrected counts, and `celsius` if they are calibrated. Null with no picture."""
    picture = desk.video.still()
    return _level(picture, picture.counts_at(x, y)) if picture else None


@router.get("/histogram")
def read_histogram(desk: Desk) -> dict[str, Any] | None:
    """Of the corrected counts, in equal bins from `low` to `high`. Null with no picture."""
    if (picture := desk.video.still()) is None:
        return None
    bins, low, high = picture.histogram()
    return {"bins": bins, "low": _level(picture, low), "high": _level(picture, high)}


@router.get("/features")
def list_features(desk: Desk) -> list[dict[str, Any]]:
    """Empty unless it is a GenICam camera."""
    return [*map(asdict, desk.features())]


@router.put("/features/{name}", status_code=204)
def set_feature(
    desk: AdminDesk,
    events: Events,
    admin: Admin,
    name: str,
    value: Annotated[str | None, Body(embed=True)] = None,
) -> None:
    """With no `value`, runs a command. The picture stops while the camera is reopened."""
    desk.set_feature(name, value)
    events.log(Kind.CAMERA, admin.name, detail=name if value is None else f"{name}={value}")


def _level(picture: Picture, counts: int) -> dict[str, float | None]:
    return {"counts": counts, "celsius": picture.celsius(counts)}
