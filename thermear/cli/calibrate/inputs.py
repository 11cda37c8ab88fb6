"""What several of these commands take."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from thermear.cli.session import Session

if TYPE_CHECKING:
    from calibration.region import Region
    from drivers.camera import Camera
    from thermear.site.home import Home

BoxOption = Annotated[str | None, typer.Option(metavar="X,Y,W,H", help="Where the source is.")]
EmissivityOption = Annotated[float, typer.Option(help="The source's; skin has 0.98.")]
ReflectedOption = Annotated[float, typer.Option(help="The °C of the room that it reflects.")]


@contextmanager
def opened(
    session: Session, camera: str | None, cti: Path | None
) -> Iterator[tuple["Home", "Camera"]]:
    from thermear.jobs.cameras import NamedCamera

    with (
        session.home(camera=camera, cti=cti) as home,
        NamedCamera.of(home.settings).open() as source,
    ):
        yield home, source


def region_of(box: str | None) -> "Region | None":
    from calibration.region import Region

    return None if box is None else Region.parse(box)
