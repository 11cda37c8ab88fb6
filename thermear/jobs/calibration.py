"""Calibrates a camera: has each step set up, takes its frames, and puts the result to use."""

import zlib
from collections.abc import Sequence
from contextlib import ExitStack

from acquire.operator import Operator
from calibration.correction import Calibration
from calibration.procedures import Outcome, Procedure, Step
from calibration.setup import Setup
from drivers.camera import Camera, Origin
from drivers.stream import take
from thermear.jobs.cameras import CameraSource
from thermear.site.home import Home
from thermear.site.store.events import Kind

FRAMES_A_TAKE = 100


def calibrate(
    home: Home,
    procedure: Procedure[Outcome],
    sources: Sequence[CameraSource],
    operator: Operator,
    trust_source: bool = False,
    frames: int = FRAMES_A_TAKE,
) -> Outcome:
    """From one source for all takes, or a recording for each. It builds on the calibration in use.

    `trust_source` takes whatever fills the view as uniform, however it looks.
    """
    steps = procedure.steps
    shared = len(sources) < len(steps)
    if len(sources) not in (1, len(steps)):
        raise ValueError(
            f"Give one camera, or one for each take: {len(steps)}, not {len(sources)}."
        )
    if shared and sources[0].origin is Origin.FILE:
        raise ValueError(f"A file shows one take. Give --camera {len(steps)} times, in order.")
    calibration, takes = None, []
    with ExitStack() as opened:
        camera: Camera | None = None
        for number, step in enumerate(steps, 1):
            source = sources[0 if shared else number - 1]
            # A real camera stays open from take to take, and so keeps its gain.
            if not (camera and shared and source.origin is Origin.DEVICE):
                opened.close()
                camera = opened.enter_context(source.open(_simulated(source, step, shared)))
            calibration = calibration or home.calibrations.starting_point(camera.info)
            if differences := calibration.setup.differences(Setup.of(camera.info)):
                raise ValueError(
                    f"All takes need one setup, but the first had {'; '.join(differences)}."
                )
            procedure.require(calibration)
            operator.report(take=number, takes=len(steps))
            if camera.info.shows_the_present:
                operator.instruct(step.instruction)
            with take(camera, stopped=operator.stopped) as stream:
                try:
                    takes.append(procedure.measure(stream, frames, calibration, trust_source))
                finally:
                    operator.raise_if_stopped()
        if calibration is None:
            camera = opened.enter_context(sources[0].open())
            calibration = home.calibrations.starting_point(camera.info)
    outcome = procedure.finish(calibration, takes)
    operator.raise_if_stopped()
    home.events.log(Kind.CAMERA, operator.name, detail=f"calibration: {procedure.name}")
    if isinstance(outcome, Calibration):
        home.calibrations.use(outcome)
    return outcome


def use_calibration(
    home: Home, id_or_path: str | None, camera: Camera, operator: Operator
) -> Calibration | None:
    """An earlier one, or one from another machine. With None the camera goes uncorrected."""
    chosen = None if id_or_path is None else home.calibrations.open(id_or_path, camera.info)
    detail = f"calibration: {chosen.id if chosen else 'none'}"
    home.events.log(Kind.CAMERA, operator.name, detail=detail)
    if chosen:
        home.calibrations.use(chosen)
    else:
        home.calibrations.clear(camera.info)
    return chosen


def _simulated(source: CameraSource, step: Step, shared: bool) -> dict[str, object] | None:
    """The options that stand the step's blackbody before the simulator, unless it has its scene."""
    options = {"live": "0", "scene": "blackbody"} | source.simulated
    is_set = options["scene"] != "blackbody" or ("celsius" in options and not shared)
    if step.celsius is None or is_set:
        return None
    options.pop("patch", None)  # the blackbody hides it
    # Each take has noise of its own, as it would on a real sensor.
    seed = zlib.crc32(f"{options.get('seed')} {step}".encode())
    return options | {"celsius": step.celsius, "seed": seed}
