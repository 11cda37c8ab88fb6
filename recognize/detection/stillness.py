"""Tells when a scene has not changed, which costs a hundredth of searching it."""

import cv2
import numpy as np
from numpy.typing import NDArray

_STRIDE_PX = 10
"""A third of the smallest ear."""
_CHANGE_IN_NOISE = 16


class Stillness:
    def __init__(self) -> None:
        self._reference: NDArray[np.float32] | None = None

    def has_changed(self, counts: NDArray[np.uint16]) -> bool:
        """Since the last change, so that slow movement adds up. Noise and drift are no change."""
        # The median removes flickering pixels, so raw counts will do.
        sample = np.ascontiguousarray(counts[::_STRIDE_PX, ::_STRIDE_PX])
        thumbnail = cv2.medianBlur(sample, 3).astype(np.float32)
        if self._reference is not None and self._reference.shape == thumbnail.shape:
            changes = np.sort(thumbnail - self._reference, axis=None)
            # The quietest third measures the noise, even when most of the picture moves.
            third = len(changes) // 3
            noise = (changes[third:] - changes[: len(changes) - third]).min()
            if changes[-1] - changes[0] <= _CHANGE_IN_NOISE * max(noise, 0.25):
                return False
        self._reference = thumbnail
        return True
