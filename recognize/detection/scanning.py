"""Runs a Haar cascade over one image as OpenCV does, but on many windows at once.

The integral image is split into four planes, by even and odd rows and columns. Windows two pixels
apart are then neighbours in memory, so that the processor's vector units take eight at a time.
Indices are unsigned, which spares numba its test for negative ones.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from recognize.detection.pyramid import WINDOW_COLUMNS, WINDOW_ROWS

_BLOCK = 2048
"""Of windows, whose sums stay in the processor's cache."""
_DENSE_SHARE = 0.15
"""While more of a block's windows than this survive, it is quicker to test them all."""
_INNER_AREA = (WINDOW_COLUMNS - 2) * (WINDOW_ROWS - 2)
_LEAST_DEVIATION = 10
"""OpenCV passes over flatter windows."""

Sums = NDArray[np.int32]
Offsets = NDArray[np.uint64]
Singles = NDArray[np.float32]
Corners = tuple[np.uint64, np.uint64, np.uint64, np.uint64]
Feature = tuple[tuple[Corners, Corners, Corners], tuple[float, float, float]]
"""Three rectangles and their weights."""


class Stages(NamedTuple):
    rectangles: NDArray[np.int64]
    """(stumps, 3, 4): x, y, width and height."""
    weights: Singles
    """(stumps, 3). An unused rectangle's is 0."""
    stumps: Singles
    """(stumps, 3): the threshold, and the votes below and above it."""
    ends: NDArray[np.int64]
    """For each stage, the count of stumps up to its end."""
    thresholds: Singles
    """For each stage, the least sum of votes that passes."""


@njit(cache=True, nogil=True, fastmath=True)
def scan(pixels: NDArray[np.uint8], stages: Stages) -> NDArray[np.int32]:
    """The x and y of the windows that pass every stage, row by row."""
    rows, columns = pixels.shape
    down, across = (rows - WINDOW_ROWS) // 2 + 1, (columns - WINDOW_COLUMNS) // 2 + 1
    if min(down, across) < 1:
        return np.empty((0, 2), np.int32)
    pitch, plane = columns // 2 + 1, (rows // 2 + 2) * (columns // 2 + 1)
    sums, squares = _integrals(pixels, pitch, plane)
    inner = np.array([[[1, 1, WINDOW_COLUMNS - 2, WINDOW_ROWS - 2]]])
    outline = _corners(_offsets(inner, pitch, plane)[0], 0)
    offsets = _offsets(stages.rectangles, pitch, plane)

    found = np.empty((down * pitch, 2), np.int32)
    count = 0
    norms, votes = np.empty(_BLOCK, np.float32), np.empty(_BLOCK, np.float32)
    alive = np.empty(_BLOCK, np.uint64)
    for start in range(0, down * pitch, _BLOCK):
        size = min(_BLOCK, down * pitch - start)
        block, block_squares = sums[start:], squares[start:]
        for at in range(np.uint64(size)):
            total = np.float64(_area(block, at, outline))
            spread = _INNER_AREA * np.float64(_area(block_squares, at, outline)) - total * total
            norms[at] = np.sqrt(np.float32(max(spread, 0.0)))
        survivors = 0
        for at in range(np.uint64(size)):
            alive[survivors] = at
            survivors += norms[at] > _LEAST_DEVIATION * _INNER_AREA

        first = 0
        for stage, end in enumerate(stages.ends):
            if not survivors:
                break
            votes[:size] = 0
            dense = survivors > _DENSE_SHARE * size
            for stump in range(first, end):
                own, by = offsets[stump], stages.weights[stump]
                feature = (
                    (_corners(own, 0), _corners(own, 1), _corners(own, 2)),
                    (by[0], by[1], by[2]),
                )
                threshold, below, above = stages.stumps[stump]
                if dense:
                    for at in range(np.uint64(size)):
                        response = _response(block, at, feature)
                        votes[at] += below if response < threshold * norms[at] else above
                else:
                    for index in range(survivors):
                        at = alive[index]
                        response = _response(block, at, feature)
                        passed = np.float32(response >= threshold * norms[at])
                        votes[at] += below + passed * (above - below)
            kept = 0
            for index in range(survivors):
                alive[kept] = at = alive[index]
                kept += votes[at] >= stages.thresholds[stage]
            first, survivors = end, kept

        for at in alive[:survivors]:
            row, column = divmod(start + np.int64(at), pitch)
            found[count] = 2 * column, 2 * row
            count += column < across  # the others wrap round the image's edge
    return found[:count].copy()


@njit(inline="always")
def _corners(offsets: Offsets, rectangle: int) -> Corners:
    own = offsets[rectangle]
    return own[0], own[1], own[2], own[3]


@njit(inline="always")
def _area(sums: Sums, at: int, corners: Corners) -> np.int32:
    """Right even where the running sums have overflowed."""
    a, b, c, d = corners
    return np.int32(sums[at + a] - sums[at + b] - sums[at + c] + sums[at + d])


@njit(inline="always")
def _response(sums: Sums, at: int, feature: Feature) -> np.float32:
    (a, b, c), (by_a, by_b, by_c) = feature
    response = by_a * np.float32(_area(sums, at, a)) + by_b * np.float32(_area(sums, at, b))
    return response + by_c * np.float32(_area(sums, at, c)) if by_c else response


@njit(cache=True, nogil=True)
def _integrals(pixels: NDArray[np.uint8], pitch: int, plane: int) -> tuple[Sums, Sums]:
    """Of the pixels and of their squares, each as four planes."""
    sums, squares = np.zeros(4 * plane, np.int32), np.zeros(4 * plane, np.int32)
    rows, columns = pixels.shape
    for row in range(rows):
        above, here = _offset(0, row, pitch, plane), _offset(0, row + 1, pitch, plane)
        run = run_of_squares = np.int64(0)
        for column in range(columns):
            value = np.int64(pixels[row, column])
            run, run_of_squares = run + value, run_of_squares + value * value
            at = _offset(column + 1, 0, pitch, plane)
            sums[here + at] = sums[above + at] + run
            squares[here + at] = squares[above + at] + run_of_squares
    return sums, squares


@njit(cache=True, nogil=True)
def _offsets(rectangles: NDArray[np.int64], pitch: int, plane: int) -> Offsets:
    """Where each rectangle's four corners lie, from the window's own."""
    offsets = np.empty(rectangles.shape, np.uint64)
    for stump, part in np.ndindex(rectangles.shape[:2]):
        for corner in range(4):
            x = rectangles[stump, part, 0] + (corner & 1) * rectangles[stump, part, 2]
            y = rectangles[stump, part, 1] + (corner >> 1) * rectangles[stump, part, 3]
            offsets[stump, part, corner] = _offset(x, y, pitch, plane)
    return offsets


@njit(inline="always")
def _offset(x: int, y: int, pitch: int, plane: int) -> np.uint64:
    return np.uint64((2 * (y & 1) + (x & 1)) * plane + (y >> 1) * pitch + (x >> 1))
