"""Local phase quantisation (Ahonen, Rahtu, Ojansivu and Heikkilä, 2008)."""

import numba
import numpy as np
from numpy.typing import NDArray

from recognize.arrays import Crops, Vectors
from recognize.descriptors.histograms import cell_histograms


def lpq(crops: Crops, window_px: int = 3, grid: tuple[int, int] = (4, 3)) -> Vectors:
    """A 256-bin histogram a cell."""
    return cell_histograms(lpq_codes(np.ascontiguousarray(crops), window_px), 256, grid)


@numba.njit(cache=True, nogil=True, error_model="numpy", fastmath=True)
def lpq_codes(crops: Crops, window_px: int) -> NDArray[np.uint8]:
    """The signs of four Fourier coefficients, wherever the whole window fits; not decorrelated.

    Bits 0 to 7 are the real and imaginary parts at the lowest frequency across, down, along the
    diagonal and along the other diagonal.
    """
    count, rows, columns = crops.shape
    phase = -2 * np.pi * (np.arange(window_px) - (window_px - 1) / 2) / window_px
    cos, sin = np.cos(phase).astype(np.float32), np.sin(phase).astype(np.float32)
    flat = np.ones(window_px, np.float32)
    codes = np.empty((count, rows - window_px + 1, columns - window_px + 1), np.uint8)
    # Each crop is one long row, so that both passes are plain loops that vectorise. The values
    # that straddle two rows are computed and never read.
    across = np.empty((3, rows * columns - window_px + 1), np.float32)
    both = np.empty((8, across.shape[1] - (window_px - 1) * columns), np.float32)
    packed = np.empty(both.shape[1], np.uint8)
    # Rounding must not pick the sign of a coefficient that is zero, as on flat skin.
    zero = np.float32(0.02)
    for index in range(count):
        pixels = crops[index].ravel().astype(np.float32) - np.float32(128)
        for plane, taps in enumerate((flat, cos, sin)):
            _correlate(pixels, taps, 1, across[plane])
        for plane, (source, taps) in enumerate(
            ((1, flat), (2, flat), (0, cos), (0, sin), (1, cos), (2, sin), (2, cos), (1, sin))
        ):
            _correlate(across[source], taps, columns, both[plane])
        for at in range(packed.size):
            packed[at] = (
                (both[0, at] > zero)
                | (both[1, at] > zero) << 1
                | (both[2, at] > zero) << 2
                | (both[3, at] > zero) << 3
                | (both[4, at] - both[5, at] > zero) << 4
                | (both[6, at] + both[7, at] > zero) << 5
                | (both[4, at] + both[5, at] > zero) << 6
                | (both[6, at] - both[7, at] > zero) << 7
            )
        for y in range(codes.shape[1]):
            for x in range(codes.shape[2]):
                codes[index, y, x] = packed[np.uint32(y * columns + x)]
    return codes


@numba.njit(cache=True, nogil=True, error_model="numpy", fastmath=True)
def _correlate(signal: Vectors, taps: Vectors, stride: int, out: Vectors) -> None:
    out[:] = 0
    for offset, tap in enumerate(taps):
        shifted = signal[offset * stride :]
        for at in range(out.size):
            out[at] += tap * shifted[at]
