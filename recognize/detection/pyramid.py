"""The images that the cascade scans, the same in training and in use."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np
from numba import njit
from numpy.typing import NDArray

WINDOW_ROWS, WINDOW_COLUMNS = 20, 16
EAR_ROWS = 16
"""An ear's height within the window."""
SCALE_STEP = 1.22
_PADDING = 4
# OpenCV skips windows whose deviation is under 10 grey levels, which a warm ear's often is. So
# lift faint detail, and compress the edge of the head, which would otherwise outweigh the ear.
_DETAIL = np.arange(256) - 128
_LIFT = np.asarray(128 + 127 * np.arcsinh(_DETAIL / 8) / np.arcsinh(128 / 8), np.uint8)

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Level:
    pixels: NDArray[np.uint8]
    """The shrunken frame beside its mirror image, so that one scan finds both sides."""
    scale: Floats
    """Frame pixels to a level pixel, across and down."""

    def windows(self, corners: NDArray[np.integer]) -> NDArray[np.uint8]:
        view = np.lib.stride_tricks.sliding_window_view(self.pixels, (WINDOW_ROWS, WINDOW_COLUMNS))
        return np.asarray(view[corners[:, 1], corners[:, 0]])

    def all_corners(self) -> NDArray[np.intp]:
        rows, columns = self.pixels.shape
        return np.argwhere(np.ones((columns - WINDOW_COLUMNS + 1, rows - WINDOW_ROWS + 1)))

    def places(self, corners: NDArray[np.integer]) -> Floats:
        """For windows at these corners: centre x and y and ear height in the frame, and facing.

        Facing is 1 for a left ear and -1 for a right one.
        """
        return _places(corners.astype(np.float64), self.pixels.shape[1], *self.scale)


@njit(cache=True, nogil=True)
def _places(corners: Floats, width: int, across: float, down: float) -> Floats:
    places = np.empty((len(corners), 4))
    for index in range(len(corners)):
        x, y = corners[index, 0] + WINDOW_COLUMNS / 2, corners[index, 1] + WINDOW_ROWS / 2
        places[index, :2] = (min(x, width - x) - _PADDING) * across, (y - _PADDING) * down
        places[index, 2:] = EAR_ROWS * down, 1.0 if x < width / 2 else -1.0
    return places


def pyramid(
    image: NDArray[np.uint8], smallest_ear_px: float, largest_ear_px: float = np.inf
) -> Iterator[Level]:
    size = np.array(image.shape[::-1])
    shrink = smallest_ear_px / EAR_ROWS
    shrunken: cv2.typing.MatLike = image
    while shrink * EAR_ROWS <= min(largest_ear_px, size[1], size[0] * 1.6):
        level_size = np.rint(size / shrink).astype(int)
        while shrunken.shape[0] > 2 * level_size[1]:
            shrunken = cv2.resize(shrunken, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        pixels = cv2.resize(shrunken, level_size.tolist())
        pixels = cv2.copyMakeBorder(pixels, *[_PADDING] * 4, cv2.BORDER_REPLICATE)  # type: ignore[call-overload]
        detail = cv2.LUT(cv2.addWeighted(pixels, 1, cv2.blur(pixels, (9, 9)), -1, 128), _LIFT)
        yield Level(np.hstack([detail, cv2.flip(detail, 1)]), size / level_size)
        shrink *= SCALE_STEP
