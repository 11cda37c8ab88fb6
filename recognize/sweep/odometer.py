"""Measures how far a head has turned by the sideways flow of its surface. Nothing is learnt."""

import cv2
import numpy as np
from numpy.typing import NDArray

_COLUMNS = 160
_PATCH = (15, 29)
"""Columns and rows of the half-size flow field: about the middle third of a head."""
_KEY_SHIFT_PX = 2.0


class Odometer:
    """Travel rises with the chair's angle, in near proportion, and stands still when it does."""

    def __init__(self) -> None:
        self._flow = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_ULTRAFAST)
        self._flow.setFinestScale(0)
        self._key: NDArray[np.uint8] | None = None
        self._key_travel = 0.0

    def travel_px(self, small: NDArray[np.float32], frame_columns: int) -> float:
        """Since the first frame, in the full frame's pixels. Give each frame's `thumbnail`."""
        texture = _texture(small)
        if self._key is None:
            self._key = texture
        flow = self._flow.calc(self._key, texture, None)  # type: ignore[call-overload]
        # The surface nearest the camera is the fastest.
        shifts = cv2.blur(np.ascontiguousarray(flow[::2, ::2, 0]), _PATCH)
        shift = float(shifts.flat[np.abs(shifts).argmax()])
        travel = self._key_travel + shift
        # Measuring from a key frame keeps a pause's noise from adding up.
        if abs(shift) >= _KEY_SHIFT_PX:
            self._key, self._key_travel = texture, travel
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
