"""Carries one drawn box through a sweep by appearance alone, for when no detector can."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import cv2
import numpy as np
from numpy.typing import NDArray

from recognize.detection.checker import Ear
from recognize.ears import Box, cut_window

_EAR_PX, _REACH_PX = 48, 16
_TEMPLATE_SHAPE = (52, 36)
_LEAST_MATCH = 0.45
_LEAST_WIDTH = 0.62
"""Of the drawn box. An ear that has narrowed further is turning out of sight."""


def carry(frames: Iterable[NDArray[np.uint16]], marked: Ear) -> Iterator[Ear]:
    """The ear in each frame, the marked one being first, until it no longer looks like itself."""
    ear, squeeze, first, recent = marked, 1.0, None, None
    for counts in frames:
        if first is None or recent is None:
            first = recent = _detail(counts, ear, squeeze, 0)
            yield ear
            continue
        # The first look stops the box from drifting, and the recent one lets the ear turn.
        template = first + 2 * recent
        trials = []
        for trial in (squeeze / 1.02, squeeze, squeeze * 1.02):
            area = _detail(counts, ear, trial, _REACH_PX)
            _, match, _, corner = cv2.minMaxLoc(
                cv2.matchTemplate(area, template, cv2.TM_CCOEFF_NORMED)
            )
            trials.append((match, trial, corner))
        match, squeeze, (column, row) = max(trials)
        if match < _LEAST_MATCH or squeeze < _LEAST_WIDTH:
            return
        step = complex((column - _REACH_PX) * squeeze, row - _REACH_PX) * ear.box.height / _EAR_PX
        centre = complex(*ear.box.centre) + step
        box = Box.around(centre.real, centre.imag, marked.box.width * squeeze, marked.box.height)
        ear = replace(ear, box=box)
        recent = recent + 0.1 * (_detail(counts, ear, squeeze, 0) - recent)
        yield ear


def _detail(
    counts: NDArray[np.uint16], ear: Ear, squeeze: float, border_px: int
) -> NDArray[np.float32]:
    """The ear's folds at a standard size, widened again by as much as turning has narrowed them."""
    rows, columns = (size + 2 * border_px for size in _TEMPLATE_SHAPE)
    fine = (2 * rows, 2 * round(columns * squeeze))
    window = cut_window(counts, ear.box.centre, ear.box.height * rows / _EAR_PX, fine)
    small = cv2.resize(window.astype(np.float32), (columns, rows), interpolation=cv2.INTER_AREA)
    detail = small - cv2.blur(small, (9, 9))
    # The root keeps the head's outline, which slides past the ear, from deciding the match.
    return np.asarray(np.sign(detail) * np.sqrt(np.abs(detail)), np.float32)
