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
_TO_PIXELS = np.array(
    [[_ROWS / 2, 0, (_COLUMNS - 1) / 2], [0, _ROWS / 2, (_ROWS - 1) / 2], [0, 0, 1]]
)
_FROM_PIXELS = np.linalg.inv(_TO_PIXELS)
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


def to_warps(changes: ArrayLike) -> Warps:
    """(N, 6) to (N, 3, 3), by the exponential's series, so that opposite changes cancel."""
    log = (np.asarray(changes) @ _GENERATORS).reshape(-1, 3, 3)
    warps: Warps = _IDENTITY + log @ (_IDENTITY + log @ (_IDENTITY + log / 3) / 2)
    return warps


def no_warps(count: int) -> Warps:
    return np.tile(_IDENTITY, (count, 1, 1))


def random_changes(count: int, size: float, rng: np.random.Generator) -> NDArray[np.float64]:
    return np.asarray(rng.normal(size=(count, len(SPREAD))) * SPREAD * size)


def warp_crops(crops: Crops, warps: Warps) -> Crops:
    """Each crop seen through its own warp."""
    views = np.empty(crops.shape, np.uint8)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    for crop, warp, view in zip(crops, _TO_PIXELS @ warps @ _FROM_PIXELS, views, strict=True):
        cv2.warpAffine(crop, warp[:2], (_COLUMNS, _ROWS), view, flags, cv2.BORDER_REPLICATE)
    return views
