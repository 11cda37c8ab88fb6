"""What several of these commands take."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from thermear.cli.session import Session

if TYPE_CHECKING:
    from calibration.region import Region
    from drivers.camera import Camera

BoxOption = Annotated[str | None, typer.Option(metavar="X,Y,W,H", help="Where the source is.")]
EmissivityOption = Annotated[float, typer.Option(help="The source's; skin has 0.98.")]
ReflectedOption = Annotated[float, typer.Option(help="The °C of the room that it reflects.")]


@contextmanager
def opened(
    session: Session, camera: str | None, cti: Path | None
) -> Iterator[tuple[Path, "Camera"]]:
    settings = session.settings(camera=camera, cti=cti)
    with closing(settings.open_camera()) as source:
        yield settings.home, source


def region_of(box: str | None) -> "Region | None":
    from calibration.region import Region

    return None if box is None else Region.parse(box)
