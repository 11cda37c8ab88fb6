"""Makes every pixel answer as the average pixel does."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from calibration.average import Average, Image
from calibration.bad_pixels import Defect, Repair, find_defects

MIN_SPAN_NOISES = 60
"""About 3 K. Nearer levels leave more noise in the gains than they take pattern out."""


@dataclass(eq=False)
class FlatField:
    """It keeps a uniform scene's mean count, so a temperature scale outlives a new flat field."""

    gain: Image
    offset: Image
    defects: NDArray[np.uint8]
    noise_counts: float
    """The typical pixel's temporal noise."""
    points: int
    """1 if only offsets were ever measured, else the number of levels behind the gains."""
    _repair: Repair = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self._repair = Repair(self.defects != 0)

    def apply(self, counts: NDArray[np.uint16] | Image) -> Image:
        image = counts.astype(np.float32, order="C")
        image *= self.gain
        image += self.offset
        self._repair.apply(image)
        return image

    def defect_counts(self) -> dict[str, int]:
        return {kind.name.lower(): int(np.sum(self.defects == kind)) for kind in Defect}

    def pattern_counts(self, take: Average) -> float:
        """The fixed pattern left in a take of a uniform source, less the take's own noise."""
        variance = float(self.apply(take.mean).var()) - take.typical_noise**2 / take.frames
        return float(np.sqrt(max(variance, 0)))


def fit_flat_field(takes: Sequence[Average], earlier: FlatField | None = None) -> FlatField:
    """From takes of a uniform source at different levels.

    One take renews only the offsets: it keeps the `earlier` gains and known defects.
    """
    means = np.stack([take.mean for take in takes])
    noise_counts = float(np.mean([take.typical_noise for take in takes]))
    if len(takes) > 1:
        response = _response(means, noise_counts)
        defects, points = find_defects(takes, response), len(takes)
    else:
        defects, response, points = find_defects(takes, None), np.ones_like(means[0]), 1
        if earlier is not None:
            defects = np.where(earlier.defects, earlier.defects, defects)
            response, points = np.reciprocal(earlier.gain), earlier.points
    good = defects == 0
    Repair(~good)  # refuses a hopeless map before its few good pixels are averaged
    gain = np.divide(response[good].mean(), response, out=np.ones_like(response), where=good)
    middle = means.mean(axis=0)
    offset = np.where(good, middle[good].mean(dtype=float) - gain * middle, 0).astype(np.float32)
    return FlatField(gain, offset, defects, noise_counts, points)


def _response(means: Image, noise_counts: float) -> Image:
    """Each pixel's least-squares slope against the typical pixel."""
    levels = np.median(means, axis=(1, 2))
    if np.ptp(levels) < MIN_SPAN_NOISES * noise_counts:
        raise ValueError(
            f"The takes differ by only {np.ptp(levels):.0f} counts, too little to measure gains. "
            "Use sources at least 5 K apart, with the camera's gain and offset on manual."
        )
    levels -= levels.mean()
    slopes = np.tensordot(levels, means - means.mean(axis=0), 1) / (levels @ levels)
    return np.asarray(slopes, np.float32)
