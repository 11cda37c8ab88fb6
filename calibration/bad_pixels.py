"""Finds pixels that no gain and offset can mend, and fills them from their neighbours."""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from calibration.average import Average, Image, local_median, robust_deviation

MAX_BAD_SHARE = 0.05
OUTLIER_DEVIATIONS = 8
REACH_PX = 4
NEIGHBOURS = 4


class Defect(IntEnum):
    """The values of a defect map, in which 0 is a good pixel."""

    DEAD = 1
    """Dark whatever the scene, or responding far from how its neighbours do."""
    STUCK = 2
    """Held at some other level."""
    FLICKERING = 3


def find_defects(takes: Sequence[Average], response: Image | None) -> NDArray[np.uint8]:
    """From takes of a uniform source and, if they differ in warmth, each pixel's response."""
    defects = np.zeros(takes[0].mean.shape, np.uint8)
    for take in takes:
        margin = max(OUTLIER_DEVIATIONS * robust_deviation(take.noise), take.typical_noise / 2)
        defects[take.noise > take.typical_noise + margin] = Defect.FLICKERING
    if response is not None:
        usual = local_median(response)
        defects[np.abs(response - usual) >= 0.3 * usual] = Defect.DEAD
    for take in takes:
        around = local_median(take.mean)
        excess = take.mean - around
        # Under a count of noise, good pixels too can rest on one value.
        lifeless = (take.noise < take.typical_noise / 4) | take.still
        lifeless &= take.typical_noise > 0.5
        if response is None:
            # With one level, a pixel that does not respond shows only by standing far apart.
            limit = max(OUTLIER_DEVIATIONS * robust_deviation(excess), 10 * take.typical_noise)
            lifeless |= (np.abs(excess) > limit) & (defects != Defect.FLICKERING)
        dark = take.mean < around / 10
        defects[lifeless] = np.where(dark[lifeless], Defect.DEAD, Defect.STUCK)
    return defects


class Repair:
    """Replaces each bad pixel by the mean of its nearest good ones."""

    def __init__(self, bad: NDArray[np.bool_]) -> None:
        if bad.mean() > MAX_BAD_SHARE:
            raise _too_many(f"{bad.mean():.0%} of the pixels seem bad")
        span = range(-REACH_PX, REACH_PX + 1)
        steps = np.array(sorted(((y, x) for y in span for x in span), key=lambda s: np.hypot(*s)))
        rows, columns = np.nonzero(bad)
        near_rows, near_columns = rows[:, None] + steps[:, 0], columns[:, None] + steps[:, 1]
        good = np.pad(~bad, REACH_PX)[near_rows + REACH_PX, near_columns + REACH_PX]
        if (stranded := np.flatnonzero(good.sum(axis=1) < NEIGHBOURS)).size:
            x, y = columns[stranded[0]], rows[stranded[0]]
            raise _too_many(f"A whole patch of pixels seems bad, at x={x}, y={y}")
        nearest = np.argsort(~good, axis=1, kind="stable")[:, :NEIGHBOURS]
        self._targets = np.flatnonzero(bad)
        self._sources = np.take_along_axis(near_rows * bad.shape[1] + near_columns, nearest, 1).T

    def apply(self, image: Image) -> None:
        image.put(self._targets, image.take(self._sources).mean(axis=0))


def _too_many(finding: str) -> ValueError:
    return ValueError(
        f"{finding}. Check that the source fills the view, that nothing moves in front of it, "
        "and that it does not saturate the sensor."
    )
