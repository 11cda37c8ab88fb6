"""`thermear calibrate ...` and `thermear temperature`."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import typer

import acquire
import calibration
import drivers
from thermear.cli.options import CameraOption, CtiOption
from thermear.cli.session import Session

calibrate = typer.Typer(
    help="Calibrate a camera: flat field, bad pixels, temperature and drift.", no_args_is_help=True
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
BoxOption = Annotated[str | None, typer.Option(metavar="X,Y,W,H", help="Where the source is.")]
EmissivityOption = Annotated[float, typer.Option(help="The source's; skin has 0.98.")]
ReflectedOption = Annotated[float, typer.Option(help="The °C of the room that it reflects.")]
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
        _report(session, calibrator.flat_field(points))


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
    session = Session.of(context)
    source, region = calibration.Surface(emissivity, reflected), _region(box)
    with _guide(session, cameras, cti, len(celsius), yes, frames, trust_source) as calibrator:
        _report(session, calibrator.blackbody(celsius, source, region))


@calibrate.command()
def table(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="A CSV with the columns counts and celsius.")],
    camera: CameraOption = None,
    cti: CtiOption = None,
) -> None:
    """Tie counts to °C by a table made for this camera."""
    session = Session.of(context)
    with _opened(session, camera, cti) as (home, source):
        _report(session, acquire.import_temperature_table(home, source.info, file))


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
    session = Session.of(context)
    if remove:
        with _opened(session, camera, cti) as (home, source):
            _report(session, acquire.remove_patch(home, source.info))
        return
    if (region := _region(box)) is None:
        raise ValueError("Say where the reference is, with --box X,Y,WIDTH,HEIGHT.")
    surface = calibration.Surface(emissivity, reflected)
    with _guide(session, [camera] if camera else None, cti, 1, yes, frames) as calibrator:
        _report(session, calibrator.patch(region, celsius, surface))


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
    session, cameras = Session.of(context), [camera] if camera else None
    surface = calibration.Surface(emissivity, reflected)
    with _guide(session, cameras, cti, 1, yes, frames, trust_source) as calibrator:
        found = calibrator.check(celsius, surface)
    worn = found["pattern_counts"] > found["noise_counts"]
    verdict = "above the noise: run `thermear calibrate flat`" if worn else "below the noise"
    lines = {
        "Pattern left": f"{found['pattern_counts']:.1f} counts, {verdict}",
        "Noise": _noise(found),
        "Reads": None if found["celsius"] is None else f"{found['celsius']:.2f} °C",
        "Error": None if found["error_k"] is None else f"{found['error_k']:+.2f} K",
    }
    session.emit(found, _aligned(lines))


@calibrate.command("list")
def list_all(context: typer.Context) -> None:
    """List the home's calibrations, oldest first."""
    session = Session.of(context)
    home = session.settings().home
    in_use = {each.id for each in acquire.list_calibrations(home, only_in_use=True)}
    records: list[dict[str, Any]] = [
        each.summary() | {"in_use": each.id in in_use} for each in acquire.list_calibrations(home)
    ]
    rows = [
        {name: record[name] for name in ("calibration", "serial", "window", "exposure")}
        | {"flat field": _points(record), "scale": record["scale"] or "none"}
        | {"patch": "yes" if record["patch"] else "no", "in use": "yes" * record["in_use"]}
        for record in records
    ]
    session.table(records, rows)
    if not records:
        session.note("There is no calibration yet. Begin with `thermear calibrate flat`.")


@calibrate.command()
def use(
    context: typer.Context,
    name: Annotated[str, typer.Argument(help="An id from `calibrate list`, or a .npz file.")],
    camera: CameraOption = None,
    cti: CtiOption = None,
) -> None:
    """Use an earlier calibration, or one from another machine."""
    session = Session.of(context)
    with _opened(session, camera, cti) as (home, source):
        chosen = acquire.open_calibration(home, name, source.info)
    acquire.use_calibration(home, chosen)
    _report(session, chosen)


@calibrate.command()
def clear(context: typer.Context, camera: CameraOption = None, cti: CtiOption = None) -> None:
    """Leave the camera uncorrected. Its calibrations are kept, for `use` and for recordings."""
    session = Session.of(context)
    with _opened(session, camera, cti) as (home, source):
        acquire.clear_calibration(home, source.info)
    session.emit({"calibration": None}, "This camera now uses no calibration.")


def temperature(
    context: typer.Context,
    camera: CameraOption = None,
    box: BoxOption = None,
    emissivity: EmissivityOption = 1.0,
    reflected: ReflectedOption = 22.0,
    frames: Annotated[int, typer.Option(min=1, help="Frames to average.")] = 10,
    out: Annotated[Path | None, typer.Option(help="Save a float TIFF of the frame in °C.")] = None,
    name: Annotated[
        str | None,
        typer.Option("--calibration", help="An id or file.", show_default="the one in use"),
    ] = None,
    cti: CtiOption = None,
) -> None:
    """Read °C from a calibrated camera or recording."""
    session = Session.of(context)
    surface, region = calibration.Surface(emissivity, reflected), _region(box)
    if out and out.exists():
        raise FileExistsError(f"{out} exists already. Name a new file.")
    with _opened(session, camera, cti) as (home, source):
        if name:
            used: calibration.Calibration | None = acquire.open_calibration(home, name, source.info)
        else:
            used = acquire.find_calibration(home, source.info)
        celsius = acquire.measure_celsius(source, used, surface, frames)
    assert used is not None
    found = acquire.summarise_celsius(region.of(celsius) if region else celsius)
    if used.tracker and not used.tracker.sees_patch:
        session.note("The reference patch is hidden or has moved, so drift may go uncorrected.")
    if out:
        drivers.write_image(out, celsius)
    off_scale = found["pixels_off_scale"]
    session.emit(
        {"calibration": used.id, **found, "emissivity": emissivity},
        "Mean {mean_celsius:.2f} °C, from {min_celsius:.2f} to {max_celsius:.2f} °C".format(**found)
        + (f", without {off_scale} pixels beyond the scale" if off_scale else ""),
    )


@contextmanager
def _opened(
    session: Session, camera: str | None, cti: Path | None
) -> Iterator[tuple[Path, "drivers.Camera"]]:
    settings = session.settings(camera=camera, cti=cti)
    with closing(settings.open_camera()) as source:
        yield settings.home, source


@contextmanager
def _guide(
    session: Session,
    cameras: list[str] | None,
    cti: Path | None,
    takes: int,
    yes: bool,
    frames: int,
    trust_source: bool = False,
) -> Iterator["acquire.Calibrator"]:
    """A person sets up each take for a real camera; the simulator and recordings need nobody."""
    settings = session.settings(cti=cti)
    locators = cameras or [settings.require_camera()]
    shared = len(locators) < takes
    if len(locators) not in (1, takes):
        raise ValueError(f"Give one --camera, or one for each take: {takes}, not {len(locators)}.")
    numbered = enumerate(locators * takes if shared else locators, 1)
    with ExitStack() as opened:

        @cache  # a real camera stays open, and so keeps its gain, from take to take
        def camera_at(locator: str) -> "drivers.Camera":
            return opened.enter_context(closing(drivers.open_camera(locator, settings.cti)))

        def stage(step: "acquire.Step") -> "drivers.Camera":
            number, locator = next(numbered)
            simulated = locator.lower().startswith("sim://")
            if simulated and (shared or "celsius=" not in locator):
                locator = acquire.simulate_step(locator, step)
            camera = camera_at(locator)
            by_hand = camera.info.live and not simulated
            if shared and not (by_hand or simulated):
                raise ValueError(f"A file shows one take. Give --camera {takes} times, in order.")
            session.note(f"Take {number} of {takes}: {step.instruction if by_hand else locator}")
            if by_hand and not yes:
                typer.prompt("Press Enter when ready", "", show_default=False, err=True)
            return camera

        yield acquire.Calibrator(settings.home, stage, frames, trust_source)


def _region(box: str | None) -> "calibration.Region | None":
    if box is None:
        return None
    try:
        return calibration.Region(*map(int, box.split(",")))
    except (ValueError, TypeError):
        raise ValueError(f"--box takes X,Y,WIDTH,HEIGHT in whole pixels, not {box!r}.") from None


def _report(session: Session, result: "calibration.Calibration") -> None:
    found = result.summary()
    misfit = "" if found["misfit_k"] is None else f", which fit within {found['misfit_k']:.2f} K"
    bad_pixels = (found["bad_pixels"] or {}).items()
    lines = {
        "Now in use": result.id,
        "For": ", ".join(f"{name} {value}" for name, value in result.setup.traits().items()),
        "Flat field": _points(found),
        "Bad pixels": ", ".join(f"{count} {kind}" for kind, count in bad_pixels),
        "Noise": found["noise_counts"] and _noise(found),
        "Scale": f"{found['scale']}{misfit}" if found["scale"] else "none, so no °C is shown",
        "Drift patch": result.patch and ",".join(map(str, result.patch.region)),
    }
    session.emit(found, _aligned(lines))


def _points(summary: Mapping[str, Any]) -> str:
    return f"{summary['flat_field_points']}-point" if summary["flat_field_points"] else "none"


def _noise(found: Mapping[str, Any]) -> str:
    netd = f", an NETD of {found['netd_k'] * 1000:.0f} mK" if found["netd_k"] else ""
    return f"{found['noise_counts']:.1f} counts{netd}"


def _aligned(lines: Mapping[str, object]) -> str:
    return "\n".join(f"{label:<14}{value}" for label, value in lines.items() if value)
