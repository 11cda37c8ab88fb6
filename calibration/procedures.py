"""The guided procedures: what to put before the camera, and what to make of its frames."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from itertools import islice
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np

from calibration.average import Average, average_frames, is_uniform
from calibration.correction import Calibration, require_source_box
from calibration.planck import BLACKBODY, Surface, require_celsius
from calibration.region import Region
from calibration.thermometer import from_table, require_fit_temperatures
from drivers.stream import FrameStream
from storage.tables import read_table

Outcome = TypeVar("Outcome")


class Step(NamedTuple):
    """What must be in front of the camera for one take."""

    instruction: str
    celsius: float | None
    """The blackbody's temperature, or a fitting one if any will do. None for the usual scene."""


@dataclass(frozen=True)
class Procedure(Generic[Outcome]):
    name: str
    steps: Sequence[Step]
    finish: Callable[[Calibration, list[Average]], Outcome]
    """From the calibration in use and a take for each step."""
    region: Region | None = None
    """Where the source is. With none, it fills the view."""
    needs_points: int = 0
    """Of the flat field that it builds on."""

    def require(self, calibration: Calibration) -> None:
        """Refuses what is bound to fail, before anyone sets up a source."""
        if self.needs_points:
            calibration.require_flat_field(self.needs_points)
        if self.region:
            require_source_box(self.region, calibration.setup)

    def measure(
        self, stream: FrameStream, frames: int, calibration: Calibration, trust_source: bool
    ) -> Average:
        """One take. It is judged at once, so that nobody sets up the next source in vain."""
        take = average_frames(frame.counts for frame in islice(stream.good(), frames))
        if self.region:
            calibration.source_counts(take, self.region)
        elif not (trust_source or is_uniform(take)):
            raise ValueError(
                "The view is not uniform, and its scene would be burnt into every frame. Bring "
                "the source closer, or trust the source if the blotches are the camera's."
            )
        return take


@dataclass(frozen=True)
class Residuals:
    """How a calibration does on a uniform source."""

    calibration: str
    pattern_counts: float
    noise_counts: float
    netd_k: float | None
    celsius: float | None
    error_k: float | None

    def summary(self) -> dict[str, Any]:
        return asdict(self)


def flat_field(points: int = 1) -> Procedure[Calibration]:
    """Removes the fixed pattern and finds bad pixels. Two points measure the gains too."""
    cover = "Fill the view with a uniform, matt surface, close to the lens and out of focus"
    steps = {
        1: [Step(f"{cover}.", 30)],
        2: [Step(f"{cover}: a cool one.", 20), Step(f"{cover}: 10 K or more warmer.", 40)],
    }
    if points not in steps:
        raise ValueError(f"A flat field has 1 or 2 points, not {points}.")
    return Procedure("flat", steps[points], Calibration.with_flat_field)


def blackbody(
    celsius: Sequence[float], source: Surface = BLACKBODY, region: Region | None = None
) -> Procedure[Calibration]:
    """Ties counts to °C. A source that fills the view renews the flat field too."""
    require_fit_temperatures(celsius)
    return Procedure(
        "blackbody",
        [_blackbody_step(value, region) for value in celsius],
        lambda calibration, takes: calibration.with_blackbody(takes, celsius, source, region),
        region,
        needs_points=2 if region else 0,
    )


def patch(
    region: Region, celsius: float | None = None, source: Surface = BLACKBODY
) -> Procedure[Calibration]:
    """Cancels drift against a steady source that stays in view."""
    apparent = None
    if celsius is not None:
        require_celsius(celsius)
        apparent = float(source.apparent_celsius(celsius))
    return Procedure(
        "patch",
        [Step("Put the reference where it will stay, filling the box, and stand clear.", None)],
        lambda calibration, takes: calibration.with_patch(takes[0], region, apparent),
        region,
        needs_points=1,
    )


def no_patch() -> Procedure[Calibration]:
    def finish(calibration: Calibration, _: list[Average]) -> Calibration:
        if calibration.patch is None:
            raise ValueError("This camera's calibration has no reference patch to remove.")
        return calibration.without_patch()

    return Procedure("no patch", [], finish)


def table(path: Path) -> Procedure[Calibration]:
    """Takes the scale from a CSV with the columns `counts` and `celsius`."""
    if path.suffix.lower() == ".xca" or path.name.lower() == "tmptable.csv":
        raise ValueError(
            f"{path} is from a Xenics calibration pack, whose table seems to need counts that the "
            "vendor's software has changed. Use `thermear calibrate blackbody`."
        )
    rows = read_table(path, ["counts", "celsius"])
    counts, celsius = ([row.number(name) for row in rows] for name in ("counts", "celsius"))
    try:
        thermometer = from_table(counts, celsius, f"table {path.name}")
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from error
    return Procedure("table", [], lambda calibration, _: calibration.with_thermometer(thermometer))


def check(celsius: float | None = None, source: Surface = BLACKBODY) -> Procedure[Residuals]:
    """Measures the calibration in use, and changes nothing."""
    step = Step("Fill the view with a uniform, matt surface.", 33)
    if celsius is not None:
        require_celsius(celsius)
        step = _blackbody_step(celsius, None)

    def finish(calibration: Calibration, takes: list[Average]) -> Residuals:
        (seen,), reads = takes, None
        pattern_counts = calibration.require_flat_field().pattern_counts(seen)
        if calibration.thermometer:
            value = calibration.thermometer.celsius(calibration.source_counts(seen, None), source)
            reads = float(value) if np.isfinite(value) else None
        error_k = None if reads is None or celsius is None else reads - celsius
        noise = seen.typical_noise
        return Residuals(
            calibration.id, pattern_counts, noise, calibration.netd_k(noise), reads, error_k
        )

    return Procedure("check", [step], finish, needs_points=1)


def _blackbody_step(celsius: float, region: Region | None) -> Step:
    where = "the box" if region else "the view"
    return Step(f"Let the blackbody settle at {celsius:g} °C, filling {where}.", celsius)
