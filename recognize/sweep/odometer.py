"""Measures how far a head has turned by the sideways flow of its surface. Nothing is learnt."""

import math
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

_COLUMNS = 160
_PATCH = (15, 29)
"""Columns and rows of the half-size flow field: about the middle third of a head."""
_KEY_SHIFT_PX, _MARGIN_PX, _SIDE_PX = 2.0, 3, 10
_ABOVE_SHOULDERS = 0.6


class _KeyFrame(NamedTuple):
    texture: NDArray[np.uint8]
    head: NDArray[np.float32]
    """1 well inside its outline, at the flow field's half size."""
    middle_px: float


class Odometer:
    """Travel rises with the chair's angle, in near proportion, and stands still when it does.

    It is how far the head's nearest surface has slid past its outline. Nobody sits exactly on the
    chair's axis, so the outline moves too, and may even outrun the turn.
    """

    def __init__(self) -> None:
        self._flow = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_ULTRAFAST)
        self._flow.setFinestScale(0)
        self._key: _KeyFrame | None = None
        self._key_travel = 0.0
        self.head_width_px = math.nan
        """Of the outline in the last frame given, near its widest."""

    def travel_px(self, small: NDArray[np.float32], frame_columns: int) -> float:
        """Since the first frame, in the full frame's pixels. Give each frame's `thumbnail`."""
        look = _KeyFrame(_texture(small), *_head(small))
        inside_px = 2 * float(np.sort(look.head.sum(axis=1))[-4])
        self.head_width_px = (inside_px + 2 * _MARGIN_PX) * frame_columns / _COLUMNS
        key = self._key = self._key or look
        moved = look.middle_px - key.middle_px
        # Between sparse frames the whole head may move further than the flow can follow.
        steadied = np.roll(look.texture, -round(moved), axis=1)
        flow = self._flow.calc(key.texture, steadied, None)  # type: ignore[call-overload]
        slides = cv2.blur((flow[::2, ::2, 0] + round(moved) - moved) * key.head, _PATCH)
        slide = float(slides.flat[np.abs(slides).argmax()])
        travel = self._key_travel + slide
        # Measuring from a key frame keeps a pause's noise from adding up.
        if abs(slide) + abs(moved) >= _KEY_SHIFT_PX:
            self._key, self._key_travel = look, travel
        return travel * frame_columns / _COLUMNS


def thumbnail(counts: NDArray[np.uint16]) -> NDArray[np.float32]:
    """Small, free of bad pixels, and with most levels between 0 and 1."""
    rows = max(round(_COLUMNS * counts.shape[0] / counts.shape[1]), 32)
    half = cv2.resize(counts, (2 * _COLUMNS, 2 * rows), interpolation=cv2.INTER_AREA)
    clean = cv2.medianBlur(half, 3).astype(np.float32)
    small = cv2.resize(clean, (_COLUMNS, rows), interpolation=cv2.INTER_AREA)
    low, high = np.quantile(small[::4, ::4], (0.05, 0.95))
    return np.asarray((cv2.GaussianBlur(small, (0, 0), 0.8) - low) / (high - low + 1), np.float32)


def _texture(small: NDArray[np.float32]) -> NDArray[np.uint8]:
    detail = small - cv2.blur(small, (9, 9))
    # A microbolometer's column stripes stand still, and would hold the flow back on smooth skin.
    detail -= np.median(detail, axis=0)
    return np.asarray(128 + 127 * detail / np.hypot(detail, 0.06), np.uint8)


def _head(small: NDArray[np.float32]) -> tuple[NDArray[np.float32], float]:
    """The largest shape that stands out from the picture's sides, above its shoulders."""
    ground = np.median(small[: len(small) // 3, np.r_[:_SIDE_PX, -_SIDE_PX:0]])
    standing_out: NDArray[Any] = (np.abs(small - ground) > 0.2).astype(np.uint8)
    for step in (cv2.MORPH_OPEN, cv2.MORPH_CLOSE):  # thin lines go, and hair joins the face
        standing_out = cv2.morphologyEx(standing_out, step, np.ones((5, 5), np.uint8))
    standing_out[3 * len(small) // 4 :] = 0  # clothes may stand out more than the head
    outlines, _ = cv2.findContours(standing_out, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    head = np.zeros_like(standing_out)
    if not outlines:
        return head[::2, ::2].astype(np.float32), _COLUMNS / 2
    outline = max(outlines, key=cv2.contourArea)
    cv2.drawContours(head, [outline], 0, (1,), cv2.FILLED)
    top = cv2.boundingRect(outline)[1]
    head[top + math.ceil(_ABOVE_SHOULDERS * (len(small) - top)) :] = 0
    inside = cv2.erode(head, np.ones((2 * _MARGIN_PX + 1,) * 2, np.uint8))[::2, ::2]
    return inside.astype(np.float32), float(
        np.average(np.arange(_COLUMNS), weights=head.sum(axis=0))
    )
