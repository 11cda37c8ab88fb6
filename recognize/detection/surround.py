"""What a crop leaves out: the head that its ear is on, and the sensor's own grain."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from recognize.ears import Box

_REACH_EAR_HEIGHTS = 2.2
_SAMPLES_AN_EAR_HEIGHT = 8
_GRAIN_REACH_PX = 16


class Surround(NamedTuple):
    window: tuple[slice, slice]
    """Of the frame: the head and some of the room, sparsely."""
    head: NDArray[np.uint16]
    """The frame's counts in that window."""
    grain: NDArray[np.uint16]
    """Pixels at the ear's centre, as the sensor gave them."""

    @classmethod
    def of(cls, counts: NDArray[np.uint16], box: Box) -> Self:
        def square(reach_px: float, step: int = 1) -> tuple[slice, slice]:
            centre = np.clip(box.centre[::-1], 0, counts.shape).tolist()
            rows, columns = (
                slice(max(int(at - reach_px), 0), int(at + reach_px), step) for at in centre
            )
            return rows, columns

        step = max(int(box.height / _SAMPLES_AN_EAR_HEIGHT), 1)
        window = square(_REACH_EAR_HEIGHTS * box.height, step)
        return cls(window, counts[window].copy(), counts[square(_GRAIN_REACH_PX)].copy())

    def overlap(self, counts: NDArray[np.uint16]) -> float:
        """The intersection over union of the head's outline and another frame's, raw or not."""
        ordered = np.sort(self.head, axis=None)
        level = (float(ordered[len(ordered) // 50]) + float(ordered[-len(ordered) // 10])) / 2
        then, now = self.head > level, counts[self.window] > level
        rows, columns = then.shape
        if then[rows // 4 : rows - rows // 4, columns // 4 : columns - columns // 4].mean() < 0.5:
            then, now = ~then, ~now  # the head is darker than what is behind it
        return float((then & now).sum() / (then | now).sum())
