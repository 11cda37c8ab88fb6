"""`thermear calibrate ...`: the steps that measure a camera."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from thermear.cli.calibrate.inputs import (
    BoxOption,
    EmissivityOption,
    ReflectedOption,
    opened,
    region_of,
)
from thermear.cli.calibrate.reports import report, report_check
from thermear.cli.calibrate.stored import clear, list_all, use
from thermear.cli.calibrate.threshold import threshold
from thermear.cli.options import CameraOption, CtiOption
from thermear.cli.session import Session

if TYPE_CHECKING:
    from calibration.procedures import Calibrator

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
    session = Session.of(context)
    points = points or min(len(cameras or [None]), 2)
    with _guide(session, cameras, cti, points, yes, frames, trust_source) as calibrator:
        report(session, calibrator.flat_field(points))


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
    from calibration.planck import Surface

    session = Session.of(context)
    source, region = Surface(emissivity, reflected), region_of(box)
    with _guide(session, cameras, cti, len(celsius), yes, frames, trust_source) as calibrator:
        report(session, calibrator.blackbody(celsius, source, region))


@calibrate.command()
def table(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="A CSV with the columns counts and celsius.")],
    camera: CameraOption = None,
    cti: CtiOption = None,
) -> None:
    """Tie counts to °C by a table made for this camera."""
    from calibration.procedures import import_temperature_table

    session = Session.of(context)
    with opened(session, camera, cti) as (home, source):
        report(session, import_temperature_table(home, source.info, file))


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
    from calibration.planck import Surface
    from calibration.procedures import remove_patch

    session = Session.of(context)
    if remove:
        with opened(session, camera, cti) as (home, source):
            report(session, remove_patch(home, source.info))
        return
    if (region := region_of(box)) is None:
        raise ValueError("Say where the reference is, with --box X,Y,WIDTH,HEIGHT.")
    surface = Surface(emissivity, reflected)
    with _guide(session, [camera] if camera else None, cti, 1, yes, frames) as calibrator:
        report(session, calibrator.patch(region, celsius, surface))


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
    from calibration.planck import Surface

    session, cameras = Session.of(context), [camera] if camera else None
    surface = Surface(emissivity, reflected)
    with _guide(session, cameras, cti, 1, yes, frames, trust_source) as calibrator:
        found = calibrator.check(celsius, surface)
    report_check(session, found)


calibrate.command("list")(list_all)
calibrate.command()(use)
calibrate.command()(clear)
calibrate.command()(threshold)


@contextmanager
def _guide(
    session: Session,
    cameras: list[str] | None,
    cti: Path | None,
    takes: int,
    yes: bool,
    frames: int,
    trust_source: bool = False,
) -> Iterator["Calibrator"]:
    """A person sets up each take for a real camera; the simulator and recordings need nobody."""
    from calibration.procedures import Calibrator
    from thermear.jobs.staging import Cue, staged

    settings = session.settings(cti=cti)
    locators = cameras or [settings.require_camera()]

    def announce(cue: "Cue") -> None:
        session.note(f"Take {cue.number} of {takes}: {cue.instruction or cue.locator}")
        if cue.instruction and not yes:
            typer.prompt("Press Enter when ready", "", show_default=False, err=True)

    with staged(locators, settings.cti, takes, announce) as stage:
        yield Calibrator(settings.home, stage, frames, trust_source)
