"""Tells 16-bit counts whose two bytes were swapped."""

import numpy as np

from drivers.camera import Counts

_LEAST_RATIO = 8
_SAMPLED_ROWS = 32


def smoother_when_swapped(counts: Counts) -> float | None:
    """How many times smoother the image is with its bytes swapped, if that is clearly so.

    Swapped bytes turn a count of noise into 256, so the right order is far the smoother.
    """
    rows = counts[:: max(len(counts) // _SAMPLED_ROWS, 1)]
    if rows.shape[1] < 16 or not np.ptp(rows & 0xFF):  # 8 bits scaled up, which read as well
        return None
    as_read, swapped = _roughness(rows), _roughness(rows.byteswap())
    return as_read / swapped if 0 < swapped < as_read / _LEAST_RATIO else None


def _roughness(rows: Counts) -> float:
    return float(np.abs(np.diff(rows.astype(np.int32), n=2)).mean())
