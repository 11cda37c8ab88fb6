"""`thermear calibrate ...`: the steps that measure a camera."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from thermear.cli.calibrate.inputs import (
    BoxOption,
    EmissivityOption,
    ReflectedOption,
    region_of,
)
from thermear.cli.calibrate.reports import report, report_check
from thermear.cli.calibrate.stored import clear, list_all, use
from thermear.cli.calibrate.threshold import threshold
from thermear.cli.options import CameraOption, CtiOption
from thermear.cli.session import Session

if TYPE_CHECKING:
    from calibration.procedures import Outcome, Procedure

calibrate = typer.Typer(
    help="Flat field, bad pixels, temperature, drift, and the threshold for names.",
    no_args_is_help=True,
)

TakesOption = Annotated[
    list[str] | None,
    typer.Option(
        "--camera",
        metavar="CAMERA",
        help="The camera; sim:// sets its own blackbody. Or a recording for each take, in order.",
    ),
]
FramesOption = Annotated[int, typer.Option(min=16, max=10_000, help="Frames to average a take.")]
YesOption = Annotated[bool, typer.Option("--yes", "-y", help="Do not wait for Enter.")]
TrustOption = Annotated[
    bool, typer.Option("--trust-source", help="Accept a view that does not look uniform.")
]
CelsiusOption = Annotated[float | None, typer.Option(help="The source's temperature, if known.")]


@calibrate.command()
def flat(
    context: typer.Context,
    cameras: TakesOption = None,
    points: Annotated[
        int | None,
        typer.Option(min=1, max=2, help="2 measures gains too.", show_default="one a --camera"),
    ] = None,
    frames: FramesOption = 100,
    trust_source: TrustOption = False,
    yes: YesOption = False,
    cti: CtiOption = None,
) -> None:
    """Remove the fixed pattern and find bad pixels. Any uniform surface serves."""
    from calibration import procedures

    session = Session.of(context)
    procedure = procedures.flat_field(points or min(len(cameras or [None]), 2))
    report(session, _run(session, procedure, cameras, cti, yes, trust_source, frames))


@calibrate.command(context_settings={"ignore_unknown_options": True})  # so that -5 is a number
def blackbody(
    context: typer.Context,
    celsius: Annotated[list[float], typer.Argument(help="Two or more, such as 20 31 42.")],
    cameras: TakesOption = None,
    box: BoxOption = None,
    emissivity: EmissivityOption = 1.0,
    reflected: ReflectedOption = 22.0,
    frames: FramesOption = 100,
    trust_source: TrustOption = False,
    yes: YesOption = False,
    cti: CtiOption = None,
) -> None:
    """Tie counts to °C. Without --box the source fills the view, and renews the flat field too."""
    from calibration import procedures
    from calibration.planck import Surface

    session = Session.of(context)
    procedure = procedures.blackbody(celsius, Surface(emissivity, reflected), region_of(box))
    report(session, _run(session, procedure, cameras, cti, yes, trust_source, frames))


@calibrate.command()
def table(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="A CSV with the columns counts and celsius.")],
    camera: CameraOption = None,
    cti: CtiOption = None,
) -> None:
    """Tie counts to °C by a table made for this camera."""
    from calibration import procedures

    session = Session.of(context)
    report(session, _run(session, procedures.table(file), [camera], cti))


@calibrate.command()
def patch(
    context: typer.Context,
    camera: CameraOption = None,
    box: BoxOption = None,
    celsius: CelsiusOption = None,
    emissivity: EmissivityOption = 1.0,
    reflected: ReflectedOption = 22.0,
    remove: Annotated[bool, typer.Option("--remove", help="Stop using the patch.")] = False,
    frames: FramesOption = 100,
    yes: YesOption = False,
    cti: CtiOption = None,
) -> None:
    """Cancel drift against a steady source that stays in view."""
    from calibration import procedures
    from calibration.planck import Surface

    session = Session.of(context)
    if remove:
        procedure = procedures.no_patch()
    elif region := region_of(box):
        procedure = procedures.patch(region, celsius, Surface(emissivity, reflected))
    else:
        raise ValueError("Say where the reference is, with --box X,Y,WIDTH,HEIGHT.")
    report(session, _run(session, procedure, [camera], cti, yes, frames=frames))


@calibrate.command()
def check(
    context: typer.Context,
    camera: CameraOption = None,
    celsius: CelsiusOption = None,
    emissivity: EmissivityOption = 1.0,
    reflected: ReflectedOption = 22.0,
    frames: FramesOption = 100,
    trust_source: TrustOption = False,
    yes: YesOption = False,
    cti: CtiOption = None,
) -> None:
    """Measure the pattern left, the NETD and the error in °C."""
    from calibration import procedures
    from calibration.planck import Surface

    session, procedure = (
        Session.of(context),
        procedures.check(celsius, Surface(emissivity, reflected)),
    )
    found = _run(session, procedure, [camera], cti, yes, trust_source, frames)
    report_check(session, found.summary())


calibrate.command("list")(list_all)
calibrate.command()(use)
calibrate.command()(clear)
calibrate.command()(threshold)


def _run(
    session: Session,
    procedure: "Procedure[Outcome]",
    cameras: Sequence[str | None] | None,
    cti: Path | None,
    yes: bool = True,
    trust_source: bool = False,
    frames: int = 100,
) -> "Outcome":
    from drivers.camera import Origin
    from thermear.jobs import calibration
    from thermear.jobs.cameras import NamedCamera

    with session.home(cti=cti) as home:
        sources = [NamedCamera.of(home.settings, locator) for locator in cameras or [None]]
        session.unattended = yes or all(each.origin is not Origin.DEVICE for each in sources)
        session.describe = lambda take, takes: f"Take {take} of {takes}"
        return calibration.calibrate(home, procedure, sources, session, trust_source, frames)
