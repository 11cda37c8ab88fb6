"""Histograms of oriented gradients (Dalal and Triggs, 2005)."""

import cv2
import numba
import numpy as np

from recognize.arrays import Crops, Vectors


def hog(crops: Crops, cell_px: int = 10, orientations: int = 18) -> Vectors:
    """Unsigned gradients, hard votes, L2-Hys blocks of 2x2 cells: scikit-image's `hog`."""
    return _normalise_blocks(_hard_votes(np.ascontiguousarray(crops), cell_px, orientations))


def signed_hog(crops: Crops, cell_px: int = 8, orientations: int = 12) -> Vectors:
    """HOG that tells a warm ridge from a cold one and changes smoothly as the ear moves.

    Gradients keep their sign, and vote for the two nearest orientations and four nearest cells.
    Each cell is divided by the energy around it and square-rooted, once, in place of the four
    copies that overlapping blocks make.
    """
    return _normalise_cells(_soft_votes(np.ascontiguousarray(crops), cell_px, orientations))


def ridge_hog(crops: Crops) -> Vectors:
    """`signed_hog` of the Laplacian: thin ridges and creases, whatever the shading across them."""
    ridges = np.empty(crops.shape, np.float32)
    for crop, ridge in zip(crops, ridges, strict=True):
        cv2.Laplacian(cv2.GaussianBlur(crop.astype(np.float32), (5, 5), 1), -1, ridge, scale=1 / 12)
    return signed_hog((128 + 127 * ridges / np.sqrt(1 + ridges * ridges)).astype(np.uint8))


@numba.njit(cache=True, nogil=True, error_model="numpy")
def _gradients(crop: Crops, down: Vectors, across: Vectors) -> None:
    """Central differences, leaving the outermost pixels as they are."""
    rows, columns = crop.shape
    for y in range(rows - 2):
        for x in range(columns):
            down[y + 1, x] = np.float32(crop[y + 2, x]) - np.float32(crop[y, x])
    for y in range(rows):
        for x in range(columns - 2):
            across[y, x + 1] = np.float32(crop[y, x + 2]) - np.float32(crop[y, x])


@numba.njit(cache=True, nogil=True, error_model="numpy", fastmath=True)
def _to_polar(down: Vectors, across: Vectors, magnitude: Vectors, turns: Vectors) -> None:
    """Angles in [0, 1] turns, to 2e-6 rad, by a polynomial that vectorises as arctan2 does not."""
    f32 = np.float32
    for y in range(down.shape[0]):
        for x in range(down.shape[1]):
            dy, dx = down[y, x], across[y, x]
            magnitude[y, x] = np.sqrt(dx * dx + dy * dy)
            ratio = min(abs(dx), abs(dy)) / max(abs(dx), abs(dy), f32(1))
            square, series = ratio * ratio, f32(0)
            for term in (-0.0117212, 0.05265332, -0.11643287, 0.19354346, -0.33262347, 0.99997726):
                series = series * square + f32(term)
            angle = ratio * series * f32(0.5 / np.pi)
            angle = f32(0.25) - angle if abs(dy) > abs(dx) else angle
            angle = f32(0.5) - angle if dx < 0 else angle
            turns[y, x] = f32(1) - angle if dy < 0 else angle


@numba.njit(cache=True, nogil=True, error_model="numpy")
def _hard_votes(crops: Crops, cell_px: int, orientations: int) -> Vectors:
    count, rows, columns = crops.shape
    cells = np.zeros((count, rows // cell_px, columns // cell_px, orientations), np.float32)
    planes = np.zeros((4, rows, columns), np.float32)
    down, across, magnitude, turns = planes[0], planes[1], planes[2], planes[3]
    unsigned = np.arange(2 * orientations + 1) % orientations
    for index in range(count):
        _gradients(crops[index], down, across)
        _to_polar(down, across, magnitude, turns)
        for y in range(rows // cell_px * cell_px):
            for column in range(columns // cell_px):
                cell = cells[index, y // cell_px, column]
                for x in range(column * cell_px, (column + 1) * cell_px):
                    # The polynomial's error must not drop an exact 45° into the bin below.
                    cell[unsigned[int((turns[y, x] + 5e-7) * 2 * orientations)]] += magnitude[y, x]
    cells /= np.float32(cell_px * cell_px)
    return cells


@numba.njit(cache=True, nogil=True, error_model="numpy", fastmath=True)
def _normalise_blocks(cells: Vectors) -> Vectors:
    count, rows, columns, orientations = cells.shape
    blocks = np.empty((count, rows - 1, columns - 1, 4 * orientations), np.float32)
    for index, row, column in np.ndindex(count, rows - 1, columns - 1):
        block = blocks[index, row, column]
        for corner in range(4):
            cell = cells[index, row + corner // 2, column + corner % 2]
            for orientation in range(orientations):
                block[corner * orientations + orientation] = cell[orientation]
        for ceiling in (np.float32(0.2), np.float32(1)):
            energy = np.float32(1e-10)
            for entry in range(block.size):
                energy += block[entry] * block[entry]
            scale = np.float32(1) / np.sqrt(energy)
            for entry in range(block.size):
                block[entry] = min(block[entry] * scale, ceiling)
    return blocks.reshape(count, (rows - 1) * (columns - 1) * 4 * orientations)


@numba.njit(cache=True, nogil=True, error_model="numpy")
def _tent_weights(pixels: int, cells: int) -> Vectors:
    """(cells, pixels): each pixel's share in the two cells whose centres lie either side of it."""
    position = (np.arange(pixels) + 0.5) * cells / pixels - 0.5
    distance = np.abs(position - np.arange(cells).reshape(cells, 1))
    weights: Vectors = np.maximum(1 - distance, 0).astype(np.float32)
    return weights


@numba.njit(cache=True, nogil=True, error_model="numpy", fastmath=True)
def _soft_votes(crops: Crops, cell_px: int, orientations: int) -> Vectors:
    count, rows, columns = crops.shape
    vertical = _tent_weights(rows, round(rows / cell_px))
    horizontal = _tent_weights(columns, round(columns / cell_px))
    cells = np.zeros((count, len(vertical), len(horizontal), orientations), np.float32)
    planes = np.zeros((4, rows, columns), np.float32)
    down, across, magnitude, turns = planes[0], planes[1], planes[2], planes[3]
    # Two spare orientations take the votes that wrap around, which saves a division a pixel.
    slots = orientations + 2
    votes = np.empty(columns * slots, np.float32)
    bands = np.empty((len(vertical), columns * slots), np.float32)
    for index in range(count):
        _gradients(crops[index], down, across)
        _to_polar(down, across, magnitude, turns)
        bands[:] = 0
        for y in range(rows):
            votes[:] = 0
            for x in range(columns):
                position = turns[y, x] * np.float32(orientations)
                lower = int(position)
                upper_share = magnitude[y, x] * (position - np.float32(lower))
                votes[np.uint32(x * slots + lower)] = magnitude[y, x] - upper_share
                votes[np.uint32(x * slots + lower + 1)] = upper_share
            for row in range(len(vertical)):
                weight = vertical[row, y]
                if weight > 0:
                    for entry in range(votes.size):
                        bands[row, entry] += weight * votes[entry]
        for column, x in np.ndindex(horizontal.shape):
            weight = horizontal[column, x]
            if weight > 0:
                for row in range(len(vertical)):
                    cell, band = cells[index, row, column], bands[row, x * slots :]
                    for orientation in range(orientations):
                        cell[orientation] += weight * band[orientation]
                    cell[0] += weight * band[orientations]
    return cells


@numba.njit(cache=True, nogil=True, error_model="numpy", fastmath=True)
def _normalise_cells(cells: Vectors) -> Vectors:
    count, rows, columns, orientations = cells.shape
    totals = np.empty((rows, columns), np.float32)
    for index in range(count):
        for row, column in np.ndindex(rows, columns):
            totals[row, column] = cells[index, row, column].sum()
        for row, column in np.ndindex(rows, columns):
            around = totals[max(row - 1, 0) : row + 2, max(column - 1, 0) : column + 2].mean()
            scale = np.float32(1 / ((totals[row, column] + around) / 2 + 1) / (rows * columns))
            cell = cells[index, row, column]
            for orientation in range(orientations):
                cell[orientation] = np.sqrt(cell[orientation] * scale)
    return cells.reshape(count, rows * columns * orientations)
