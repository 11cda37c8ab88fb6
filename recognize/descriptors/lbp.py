"""Local binary patterns (Ojala, Pietikäinen and Mäenpää, 2002)."""

from functools import cache

import numba
import numpy as np
from numpy.typing import NDArray

from recognize.arrays import Crops, Vectors
from recognize.descriptors.histograms import cell_histograms


def uniform_lbp(
    crops: Crops, neighbours: int = 8, radius_px: int = 2, grid: tuple[int, int] = (4, 3)
) -> Vectors:
    """A histogram a cell: 59 bins at 8 neighbours, 243 at 16."""
    bins = neighbours * (neighbours - 1) + 3
    return cell_histograms(uniform_lbp_codes(crops, neighbours, radius_px), bins, grid)


def uniform_lbp_codes(crops: Crops, neighbours: int, radius_px: int) -> NDArray[np.uint8]:
    """A label a pixel: scikit-image's `local_binary_pattern` with method `nri_uniform`."""
    return _circular_codes(np.ascontiguousarray(crops), radius_px, *_circle(neighbours, radius_px))


@cache
def _circle(neighbours: int, radius_px: int) -> tuple[NDArray[np.float64], NDArray[np.uint8]]:
    """The neighbours' offsets, (down, across), and each bit pattern's label."""
    if not 2 <= neighbours <= 16:
        raise ValueError(f"Uniform LBP takes 2 to 16 neighbours, not {neighbours}.")
    angles = 2 * np.pi * np.arange(neighbours) / neighbours
    offsets = np.round(radius_px * np.column_stack([-np.sin(angles), np.cos(angles)]), 5)
    all_ones, runs = 2**neighbours - 1, neighbours * (neighbours - 1)
    labels = np.full(all_ones + 1, runs + 2, np.uint8)
    labels[0], labels[all_ones] = 0, runs + 1
    for label in range(runs):
        length, turn = divmod(label, neighbours)
        run = 2 ** (length + 1) - 1
        labels[(run >> turn | run << neighbours - turn) & all_ones] = label + 1
    return offsets, labels


@numba.njit(cache=True, nogil=True, error_model="numpy")
def _circular_codes(
    crops: Crops, radius_px: int, offsets: NDArray[np.float64], labels: NDArray[np.uint8]
) -> NDArray[np.uint8]:
    # Double precision and no fused multiply-add: on flat skin, rounding decides the comparison.
    count, rows, columns = crops.shape
    codes = np.empty_like(crops)
    padded = np.zeros((rows + 2 * radius_px + 1, columns + 2 * radius_px + 1))
    patterns = np.empty((rows, columns), np.uint32)
    for index in range(count):
        for y in range(rows):
            line = padded[y + radius_px, radius_px:]
            for x in range(columns):
                line[x] = crops[index, y, x]
        patterns[:] = 0
        for bit, (down, across) in enumerate(offsets):
            shares = (np.arange(columns) + across) % 1
            top, left = radius_px + int(np.floor(down)), radius_px + int(np.floor(across))
            for y in range(rows):
                lower_share = y + down - np.floor(y + down)
                upper, lower = padded[y + top, left:], padded[y + top + 1, left:]
                centre = padded[y + radius_px, radius_px:]
                for x in range(columns):
                    above = (1 - shares[x]) * upper[x] + shares[x] * upper[x + 1]
                    below = (1 - shares[x]) * lower[x] + shares[x] * lower[x + 1]
                    neighbour = (1 - lower_share) * above + lower_share * below
                    patterns[y, x] |= np.uint32(neighbour >= centre[x]) << bit
        for y, x in np.ndindex(rows, columns):
            codes[index, y, x] = labels[patterns[y, x]]
    return codes


@numba.njit(cache=True, nogil=True, error_model="numpy")
def basic_lbp_codes(images: Vectors) -> NDArray[np.uint8]:
    """The original 256 labels of a 3x3 neighbourhood, for every pixel off the border."""
    count, rows, columns = images.shape
    codes = np.zeros((count, rows - 2, columns - 2), np.uint8)
    clockwise = ((0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0))
    for index, y in np.ndindex(count, rows - 2):
        centre = images[index, y + 1, 1:]
        for bit, (down, across) in enumerate(clockwise):
            neighbour = images[index, y + down, across:]
            for x in range(columns - 2):
                codes[index, y, x] |= np.uint8(neighbour[x] >= centre[x]) << bit
    return codes
