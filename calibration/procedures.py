"""The steps of calibrating a camera: ask for a source, take its frames, keep the result."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from acquire.recording import good_counts, take
from calibration.average import Average, average_frames, is_uniform
from calibration.correction import Calibration
from calibration.library import calibration_in_use, use_calibration
from calibration.planck import BLACKBODY, Surface, require_celsius
from calibration.region import Region
from calibration.setup import Setup
from calibration.thermometer import from_table, require_fit_temperatures
from drivers.camera import CameraInfo
from drivers.genicam.profile import automatic_gains
from storage.tables import read_table
from thermear.jobs.staging import Stage, Step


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
                takes.append(average_frames(islice(good_counts(stream), self.frames)))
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


def import_temperature_table(home: Path, info: CameraInfo, path: Path) -> Calibration:
    """Take the scale from a CSV with the columns `counts` and `celsius`."""
    if path.suffix.lower() == ".xca" or path.name.lower() == "tmptable.csv":
        raise ValueError(
            f"{path} is from a Xenics calibration pack, whose table seems to need counts that the "
            "vendor's software has changed. Use `thermear calibrate blackbody`."
        )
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


def _starting_point(home: Path, info: CameraInfo) -> Calibration:
    if not info.serial:
        raise ValueError(
            f"This {info.model} has no serial number to tie a calibration to. "
            "Calibrate from the camera itself, or from `thermear record`'s files."
        )
    if automatic := automatic_gains(info.settings):
        raise ValueError(
            f"No calibration can hold while the scene steers {' and '.join(automatic)}. "
            "Run `thermear doctor`, which says what to set."
        )
    setup = Setup.of(info)
    return calibration_in_use(home, setup) or Calibration(setup)


def _blackbody_step(celsius: float, region: Region | None) -> Step:
    where = "the box" if region else "the view"
    return Step(f"Let the blackbody settle at {celsius:g} °C, filling {where}.", celsius)


def _finite(value: NDArray[np.float64]) -> float | None:
    return float(value) if np.isfinite(value) else None
