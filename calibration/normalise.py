"""Maps counts to 8 bits, anchored on the skin. Needs no temperature calibration."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from calibration.band import Band

_COLD_REACH = 2.2
"""The whole range of an ear, at most, over the range of its warmer three fifths."""


def normalise_crop(crop: NDArray[Any], band: Band) -> NDArray[np.uint8]:
    """Stretch an ear's crop by the skin at its centre, so nothing else in the frame matters."""
    low, middle, high = _centre_levels(crop)
    if band is Band.THERMAL:
        # Room behind an oblique ear, or hair over a flushed one, is far colder than any skin.
        low = max(low, high - _COLD_REACH * (high - middle))
    return _compress(crop, low, high)


def with_plain_stretch(crop: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """A normalised crop, stretched again over all of its centre, as version 0.1.0 did it."""
    compressed = (crop - np.float32(127.5)) / 127.5
    levels = 1000 * compressed / np.sqrt(1.0001 - compressed * compressed)
    low, _, high = _centre_levels(levels)
    return _compress(levels, low, high)


def _centre_levels(crop: NDArray[Any]) -> list[float]:
    rows, columns = crop.shape
    skin = np.sort(crop[rows // 5 : -rows // 5, columns // 4 : -columns // 4], axis=None)
    return [float(skin[int(share * (skin.size - 1))]) for share in (0.05, 0.4, 0.95)]


def _compress(crop: NDArray[Any], low: float, high: float) -> NDArray[np.uint8]:
    spread = (crop.astype(np.float32) - (low + high) / 2) / max(high - low, 1.0)
    # Hair and background lie far outside the skin's range: compress them rather than clip.
    return np.asarray(128 + 127 * spread / np.sqrt(1 + spread * spread), np.uint8)
