"""How much a crop can be trusted, and what the person could do about it."""

from enum import StrEnum
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from recognize.detection.checker import Ear

USABLE_QUALITY, _GOOD_QUALITY = 0.25, 0.65


class Advice(StrEnum):
    SHOW_EAR = "turn to the side and show an ear"
    OTHER_EAR = "show the other ear"
    ONE_AT_A_TIME = "show one person at a time"
    COME_CLOSER = "come closer"
    HOLD_STILL = "hold still, or refocus the camera"
    FAINT = "wait a moment: the ear is too faint"
    MOVE_HAIR = "move the hair"
    TURN_FURTHER = "turn further to the side"
    STEP_IN = "move to the middle of the picture"


class Quality(NamedTuple):
    score: float
    """From 0 to 1."""
    advice: Advice
    """For the worst of its faults, however slight."""

    @property
    def usable(self) -> bool:
        return self.score >= USABLE_QUALITY

    @property
    def good(self) -> bool:
        return self.score >= _GOOD_QUALITY


def weight(quality_score: float) -> float:
    """A crop's say in a template or a probe. Good views count alike, and poor ones barely."""
    return min(quality_score / _GOOD_QUALITY, 1) ** 4 + 1e-6


def assess(crop: NDArray[Any], ear: Ear, frame_shape: tuple[int, ...]) -> Quality:
    """The product of six factors, each 1 when fine and falling toward 0."""
    x, y, width, height = ear.box
    rows, columns = frame_shape
    outside = max(-x, -y, x + width - columns, y + height - rows) / height
    sharpness, signal_to_noise = _detail(crop[8:-8, 10:-10].astype(np.float32))
    # A small ear's crop is soft however well it is focused, which is a fault of size alone.
    sharpness /= float(np.interp(height, (35, 55, 120), (0.24, 0.32, 0.39)))
    factors = {
        Advice.COME_CLOSER: np.interp(height, (25, 45, 90), (0, 0.6, 1)),
        Advice.HOLD_STILL: np.interp(sharpness, (0.4, 0.65, 1), (0, 0.6, 1)),
        Advice.FAINT: np.interp(signal_to_noise, (1, 4, 8), (0, 0.6, 1)),
        Advice.MOVE_HAIR: np.interp(ear.hidden_share, (0.05, 0.25, 0.55), (1, 0.7, 0)),
        Advice.TURN_FURTHER: np.interp(ear.off_profile_deg, (35, 60, 75), (1, 0.55, 0)),
        Advice.STEP_IN: np.interp(outside, (0, 0.15), (1, 0)),
    }
    return Quality(float(np.prod([*factors.values()])), min(factors, key=factors.__getitem__))


def _detail(inner: NDArray[np.float32]) -> tuple[float, float]:
    """The share of its edges' strength that a slight blur takes away, and contrast over noise.

    Motion blurs along one axis, so the blurrier axis counts.
    """
    smooth = np.asarray(cv2.GaussianBlur(inner, (3, 3), 0.7), np.float32)
    blurred = np.asarray(cv2.GaussianBlur(smooth, (9, 9), 1.6), np.float32)
    kept = [
        _deviation(soft[1:] - soft[:-1]) / (_deviation(sharp[1:] - sharp[:-1]) + 1e-6)
        for soft, sharp in ((blurred, smooth), (blurred.T, smooth.T))
    ]
    grain = np.sort(np.abs(inner - smooth), axis=None)
    return 1 - max(kept), _deviation(smooth) / (2.5 * float(grain[len(grain) // 2]) + 0.1)


def _deviation(values: NDArray[np.float32]) -> float:
    """NumPy's own takes ten times as long on so few."""
    return float(cv2.meanStdDev(values)[1].item())
