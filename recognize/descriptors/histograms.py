"""Turns a code a pixel into a histogram a cell."""

import numba
import numpy as np
from numpy.typing import NDArray

from recognize.arrays import Vectors


@numba.njit(cache=True, nogil=True, error_model="numpy")
def cell_histograms(codes: NDArray[np.uint8], bins: int, grid: tuple[int, int]) -> Vectors:
    """Codes (N, rows, columns) to (N, cells * bins), row by row; each cell's bins sum to 1."""
    count, rows, columns = codes.shape
    down, across = grid
    histograms = np.zeros((count, down * across, bins), np.float32)
    for index in range(count):
        for cell in range(down * across):
            row, column = divmod(cell, across)
            top, bottom = row * rows // down, (row + 1) * rows // down
            left, right = column * columns // across, (column + 1) * columns // across
            histogram = histograms[index, cell]
            for y in range(top, bottom):
                for code in codes[index, y, left:right]:
                    histogram[code] += 1
            histogram /= np.float32((bottom - top) * (right - left))
    return histograms.reshape(count, down * across * bins)
