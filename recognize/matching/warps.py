"""Small affine changes of view, as six numbers that can be added, averaged and regressed.

The six are a shift across and down (in half crop heights), a rotation (radians), the logarithms of
scale and of extra width, and a shear. A warp is a 3x3 matrix from a view's coordinates to a crop's.
"""

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from recognize.arrays import Crops
from recognize.ears import CROP_SHAPE

Warps = NDArray[np.float64]

SPREAD = np.array([0.06, 0.06, 0.1, 0.07, 0.1, 0.05])
"""How much each number typically varies between two boxes around one ear."""

_ROWS, _COLUMNS = CROP_SHAPE
_GENERATORS = np.array(
    [
        [0, 0, 1, 0, 0, 0, 0, 0, 0],
        [0, 0, 0, 0, 0, 1, 0, 0, 0],
        [0, -1, 0, 1, 0, 0, 0, 0, 0],
        [1, 0, 0, 0, 1, 0, 0, 0, 0],
        [1, 0, 0, 0, 0, 0, 0, 0, 0],
        [0, 1, 0, 0, 0, 0, 0, 0, 0],
    ],
    float,
)
_IDENTITY = np.eye(3)


def _to_pixels(shape: tuple[int, int]) -> Warps:
    rows, columns = shape
    return np.array([[_ROWS / 2, 0, (columns - 1) / 2], [0, _ROWS / 2, (rows - 1) / 2], [0, 0, 1]])


_FROM_PIXELS = np.linalg.inv(_to_pixels(CROP_SHAPE))


def to_warps(changes: ArrayLike) -> Warps:
    """(N, 6) to (N, 3, 3), by the exponential's series, so that opposite changes cancel."""
    log = (np.asarray(changes) @ _GENERATORS).reshape(-1, 3, 3)
    warps: Warps = _IDENTITY + log @ (_IDENTITY + log @ (_IDENTITY + log / 3) / 2)
    return warps


def no_warps(count: int) -> Warps:
    return np.tile(_IDENTITY, (count, 1, 1))


def random_changes(count: int, size: float, rng: np.random.Generator) -> NDArray[np.float64]:
    return np.asarray(rng.normal(size=(count, len(SPREAD))) * SPREAD * size)


def in_pixels(warps: Warps, source_shape: tuple[int, int] = CROP_SHAPE) -> Warps:
    """(N, 2, 3): from a view's pixels to those of a source with the same centre and scale."""
    return np.asarray(_to_pixels(source_shape)[:2] @ warps @ _FROM_PIXELS)


def warp_crops(crops: Crops, warps: Warps) -> Crops:
    """Each crop seen through its own warp."""
    views = np.empty(crops.shape, np.uint8)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    for crop, warp, view in zip(crops, in_pixels(warps), views, strict=True):
        cv2.warpAffine(crop, warp, (_COLUMNS, _ROWS), view, flags, cv2.BORDER_REPLICATE)
    return views


CLOSE_UP = to_warps([0, 0, 0, -0.17, 0, 0])
"""Once the ear is aligned, the margin holds only hair and background."""
