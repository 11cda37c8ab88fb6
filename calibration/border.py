"""Finds and hides the rows and columns at a frame's edges that are not scene.

Exports are padded to a square, videos are letterboxed, and some cameras send telemetry as extra
rows. Taken for scene, such lines would pass for the room and set every level.
"""

import cv2
import numpy as np
from numba import njit
from numpy.typing import NDArray

TELEMETRY_LINES = 4
"""So many of a border's lines may hold anything. The others must be blank."""
_SEAM_RATIO = 6.0
"""How much larger the step from border to scene is than the scene's own. Optics blur more."""
_SCENE_STEPS = 3
_SAMPLES_A_LINE = 32
_RINGING_COUNTS = 3
"""What JPEG and video coding leave, on average, in a black or white bar of an 8-bit frame."""


def scene_window(counts: NDArray[np.uint16]) -> tuple[slice, slice]:
    """The rows and columns inside the border: all of them, if the frame has none."""
    top, bottom, left, right = _border_widths(counts)
    return slice(top, counts.shape[0] - bottom), slice(left, counts.shape[1] - right)


def hide_border(counts: NDArray[np.uint16]) -> NDArray[np.uint16]:
    """Repeat the scene's edge over the border, as every stage does beyond a frame's edge.

    The frame keeps its size, so boxes keep the file's own coordinates.
    """
    top, bottom, left, right = widths = _border_widths(counts)
    if not any(widths):
        return counts
    scene = counts[top : counts.shape[0] - bottom, left : counts.shape[1] - right]
    return np.asarray(cv2.copyMakeBorder(scene, *widths, cv2.BORDER_REPLICATE), np.uint16)


@njit(cache=True, nogil=True)
def _border_widths(counts: NDArray[np.uint16]) -> tuple[int, int, int, int]:
    rows = counts[:, :: max(counts.shape[1] // _SAMPLES_A_LINE, 1)]
    top = _border_width(rows)
    bottom = _border_width(rows[top:][::-1])
    columns = counts[top : len(counts) - bottom : max(len(counts) // _SAMPLES_A_LINE, 1)].T
    left = _border_width(columns)
    return top, bottom, left, _border_width(columns[left:][::-1])


@njit(cache=True, nogil=True)
def _border_width(lines: NDArray[np.uint16]) -> int:
    """How many lines lie before the innermost seam that has only a border outside it."""
    width = filled = 0
    for inner in range(1, len(lines) - 4 * TELEMETRY_LINES):
        filled += not _is_blank(lines[inner - 1])
        if filled > TELEMETRY_LINES:
            break
        scene_step = 0.0
        for line in range(inner, inner + _SCENE_STEPS):
            scene_step += _step(lines[line], lines[line + 1]) / _SCENE_STEPS
        if _step(lines[inner - 1], lines[inner]) > _SEAM_RATIO * max(scene_step, 0.25):
            width = inner
    return width


@njit(cache=True, nogil=True)
def _is_blank(line: NDArray[np.uint16]) -> bool:
    lowest, highest, total = 65535, 0, 0
    for count in line:
        lowest, highest, total = min(lowest, count), max(highest, count), total + count
    mean = total / len(line)
    is_bar = highest <= 255 and min(mean, 255 - mean) < _RINGING_COUNTS
    return highest - lowest <= (10 * _RINGING_COUNTS if is_bar else 0)


@njit(cache=True, nogil=True)
def _step(line: NDArray[np.uint16], other: NDArray[np.uint16]) -> float:
    total = 0.0
    for at in range(len(line)):
        total += abs(float(line[at]) - float(other[at]))
    return total / len(line)
