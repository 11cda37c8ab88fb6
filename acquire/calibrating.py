"""The steps of calibrating a camera: ask for a source, take its frames, keep the result."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

import numpy as np
from numpy.typing import NDArray

from acquire.calibrations import calibration_in_use, use_calibration
from acquire.recording import take
from acquire.tables import read_table
from calibration import (
    BLACKBODY,
    Average,
    Calibration,
    Region,
    Setup,
    Surface,
    average_frames,
    from_table,
    is_uniform,
    require_celsius,
    require_fit_temperatures,
)
from drivers import Camera, CameraInfo, Frame, FrameStatus, frames


class Step(NamedTuple):
    """What must be in front of the camera for one take."""

    instruction: str
    celsius: float | None
    """The blackbody's temperature, or a fitting one if any will do. None for the usual scene."""


Stage = Callable[[Step], Camera]
"""Gets the step set up, by a person or otherwise, and lends the camera that sees it."""


@dataclass
class Calibrator:
    """Each step builds on the camera's calibration in use, and puts the result in its place."""

    home: Path
    stage: Stage
    frames: int = 100
    trust_source: bool = False
    """Take whatever fills the view as uniform, however it looks."""

    def flat_field(self, points: int) -> Calibration:
        cover = "Fill the view with a uniform, matt surface, close to the lens and out of focus"
        steps = [Step(f"{cover}.", 30)]
        if points == 2:
            steps = [Step(f"{cover}: a cool one.", 20), Step(f"{cover}: 10 K or more warmer.", 40)]
        calibration, takes = self._takes(steps, uniform=True)
        return self._keep(calibration.with_flat_field(takes))

    def blackbody(
        self, celsius: Sequence[float], source: Surface = BLACKBODY, region: Region | None = None
    ) -> Calibration:
        require_fit_temperatures(celsius)
        steps = [_blackbody_step(value, region) for value in celsius]
        calibration, takes = self._takes(steps, uniform=region is None, region=region)
        return self._keep(calibration.with_blackbody(takes, celsius, source, region))

    def patch(
        self, region: Region, celsius: float | None = None, source: Surface = BLACKBODY
    ) -> Calibration:
        apparent = None
        if celsius is not None:
            require_celsius(celsius)
            apparent = float(source.apparent_celsius(celsius))
        step = Step("Put the reference where it will stay, filling the box, and stand clear.", None)
        calibration, (seen,) = self._takes([step], uniform=False, region=region)
        return self._keep(calibration.with_patch(seen, region, apparent))

    def check(self, celsius: float | None = None, source: Surface = BLACKBODY) -> dict[str, Any]:
        """How the calibration in use does on a uniform source. Changes nothing."""
        step = Step("Fill the view with a uniform, matt surface.", 33)
        if celsius is not None:
            require_celsius(celsius)
            step = _blackbody_step(celsius, None)
        calibration, (seen,) = self._takes([step], uniform=True)
        pattern_counts = calibration.require_flat_field().pattern_counts(seen)
        reads = None
        if calibration.thermometer:
            level = calibration.source_counts(seen, None)
            reads = _finite(calibration.thermometer.celsius(level, source))
        return {
            "calibration": calibration.id,
            "pattern_counts": pattern_counts,
            "noise_counts": seen.typical_noise,
            "netd_k": calibration.netd_k(seen.typical_noise),
            "celsius": reads,
            "error_k": None if reads is None or celsius is None else reads - celsius,
        }

    def _takes(
        self, steps: Sequence[Step], uniform: bool, region: Region | None = None
    ) -> tuple[Calibration, list[Average]]:
        """Each take is judged at once, so that nobody sets up the next source in vain."""
        calibration, takes = None, []
        for step in steps:
            camera = self.stage(step)
            calibration = calibration or _starting_point(self.home, camera.info)
            if differences := calibration.setup.differences(Setup.of(camera.info)):
                raise ValueError(
                    f"All takes need one setup, but the first had {'; '.join(differences)}."
                )
            with take(camera) as stream:
                takes.append(average_frames(islice(_good_counts(stream), self.frames)))
            if region:
                calibration.source_counts(takes[-1], region)
            if uniform and not self.trust_source and not is_uniform(takes[-1]):
                raise ValueError(
                    "The view is not uniform, and its scene would be burnt into every frame. Bring "
                    "the source closer, or pass --trust-source if the blotches are the camera's."
                )
        assert calibration is not None
        return calibration, takes

    def _keep(self, calibration: Calibration) -> Calibration:
        use_calibration(self.home, calibration)
        return calibration


def simulate_step(locator: str, step: Step) -> str:
    """The `sim://` locator in which the step's blackbody stands before the same sensor."""
    options = {"live": "0"} | dict(parse_qsl(urlsplit(locator).query))
    if step.celsius is None or options.setdefault("scene", "blackbody") != "blackbody":
        return locator
    options.pop("patch", None)  # the blackbody hides it
    # Each take has noise of its own, as it would on a real sensor.
    seed = zlib.crc32(f"{options.get('seed')} {step}".encode())
    return f"sim://?{urlencode(options | {'celsius': step.celsius, 'seed': seed})}"


def import_temperature_table(home: Path, info: CameraInfo, path: Path) -> Calibration:
    """Take the scale from a CSV with the columns `counts` and `celsius`."""
    table = read_table(path, ["counts", "celsius"])
    counts, celsius = ([row.number(name) for row in table] for name in ("counts", "celsius"))
    try:
        thermometer = from_table(counts, celsius, f"table {path.name}")
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from error
    calibration = _starting_point(home, info).with_thermometer(thermometer)
    use_calibration(home, calibration)
    return calibration


def remove_patch(home: Path, info: CameraInfo) -> Calibration:
    calibration = _starting_point(home, info)
    if calibration.patch is None:
        raise ValueError("This camera's calibration has no reference patch to remove.")
    calibration = calibration.without_patch()
    use_calibration(home, calibration)
    return calibration


def measure_celsius(
    camera: Camera, calibration: Calibration | None, surface: Surface, frame_count: int
) -> NDArray[np.float32]:
    """Each pixel's temperature over the next frames. NaN where the scale ends."""
    if calibration is None or calibration.thermometer is None:
        remedy = "Run `thermear calibrate blackbody` or `thermear calibrate table` first."
        if "recording" in camera.info.settings:
            remedy = "The recording names no scale: pass --calibration with one for its camera."
        raise ValueError(f"Counts are not temperatures until they are calibrated. {remedy}")
    total, seen = np.zeros((camera.info.height, camera.info.width)), 0
    for counts in islice(_good_counts(frames(camera)), frame_count):
        total += calibration.correct(counts)
        seen += 1
    if not seen:
        raise ValueError("The source ended before its first usable frame.")
    return calibration.thermometer.celsius(total / seen, surface).astype(np.float32)


def summarise_celsius(celsius: NDArray[np.float32]) -> dict[str, float | int]:
    known = celsius[np.isfinite(celsius)]
    if not known.size:
        raise ValueError("Every pixel lies beyond the ends of the temperature scale.")
    return {
        "mean_celsius": float(known.mean(dtype=float)),
        "min_celsius": float(known.min()),
        "max_celsius": float(known.max()),
        "pixels_off_scale": celsius.size - known.size,
    }


def _starting_point(home: Path, info: CameraInfo) -> Calibration:
    if not info.serial:
        raise ValueError(
            f"This {info.model} has no serial number to tie a calibration to. "
            "Calibrate from the camera itself, or from `thermear record`'s files."
        )
    setup = Setup.of(info)
    return calibration_in_use(home, setup) or Calibration(setup)


def _blackbody_step(celsius: float, region: Region | None) -> Step:
    where = "the box" if region else "the view"
    return Step(f"Let the blackbody settle at {celsius:g} °C, filling {where}.", celsius)


def _good_counts(stream: Iterator[Frame]) -> Iterator[NDArray[np.uint16]]:
    return (frame.counts for frame in stream if frame.status is FrameStatus.OK)


def _finite(value: NDArray[np.float64]) -> float | None:
    return float(value) if np.isfinite(value) else None
