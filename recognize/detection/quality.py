"""How much a crop can be trusted, and what the person could do about it."""

import math
from enum import StrEnum
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from recognize.detection.checker import Ear
from recognize.ears import CROP_MARGIN, CROP_SHAPE

USABLE_QUALITY, _GOOD_QUALITY = 0.25, 0.65
_FINE_PX, _COARSE_PX = 0.8, 2.4
_EDGE_PIXELS = 60
_SHARPEST_PX = 1.0
"""The blur of an ear's edges in a frame that is in focus."""
_EAR, _MIDDLE = np.s_[8:-6, 10:-10], np.s_[20:-20, 18:-18]
_AROUND = np.pad(
    np.zeros(np.subtract(CROP_SHAPE, (16, 12)), bool), [(8, 8), (6, 6)], constant_values=True
)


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
    """The product of factors that are each 1 when fine, and fall as simulated ears' misses rise."""
    x, y, width, height = ear.box
    rows, columns = frame_shape
    outside = max(-x, -y, x + width - columns, y + height - rows) / height
    raw = crop.astype(np.float32)
    fine, coarse = (
        np.asarray(cv2.GaussianBlur(raw, (0, 0), smoothing), np.float32)
        for smoothing in (_FINE_PX, _COARSE_PX)
    )
    # A small ear's crop is soft however well it is focused, which is a fault of size alone.
    sharpest_px = _SHARPEST_PX * CROP_SHAPE[0] / (CROP_MARGIN * height)
    defocus_px = math.sqrt(max(_blur_px(fine[_EAR], coarse[_EAR]) ** 2 - sharpest_px**2, 0))
    grain = np.sort(np.abs(raw[_EAR] - fine[_EAR]), axis=None)
    signal_to_noise = _deviation(fine[_EAR]) / (2.3 * float(grain[len(grain) // 2]) + 0.1)
    # A flushed ear is hardly more varied than the hair and cheek around it.
    prominence = _deviation(fine[_MIDDLE]) / (_deviation(fine[_AROUND]) + 1e-3)
    log_odds = math.log(ear.score + 1e-12) - math.log(1 - ear.score + 1e-12)
    factors = [
        (np.interp(height, (20, 30, 45, 80), (0, 0.75, 0.92, 1)), Advice.COME_CLOSER),
        (np.interp(defocus_px, (0.5, 1.5, 3, 4.5), (1, 0.88, 0.55, 0)), Advice.HOLD_STILL),
        (np.interp(signal_to_noise, (1, 4, 9), (0, 0.6, 1)), Advice.FAINT),
        (np.interp(prominence, (0.4, 1.8), (0.78, 1)), Advice.FAINT),
        (np.interp(log_odds, (6, 16), (0.82, 1)), Advice.FAINT),
        (np.interp(ear.hidden_share, (0.02, 0.1, 0.35, 0.6), (1, 0.85, 0.6, 0)), Advice.MOVE_HAIR),
        (np.interp(ear.off_profile_deg, (30, 60, 75), (1, 0.6, 0)), Advice.TURN_FURTHER),
        (np.interp(outside, (0, 0.15), (1, 0)), Advice.STEP_IN),
    ]
    return Quality(float(math.prod(factor for factor, _ in factors)), min(factors)[1])


def _blur_px(fine: NDArray[np.float32], coarse: NDArray[np.float32]) -> float:
    """The Gaussian blur of an image's strongest edges, from the image at two smoothings.

    A step blurred by b and then smoothed by s has a slope in proportion to 1 / hypot(b, s), so two
    slopes give b, however smooth the rest of the ear is. Motion blurs along one axis, so the
    blurrier axis counts.
    """
    kept = max(_steepest(coarse) / _steepest(fine), _steepest(coarse.T) / _steepest(fine.T))
    square = min(kept * kept, 0.99)
    return math.sqrt(max(square * _COARSE_PX**2 - _FINE_PX**2, 0) / (1 - square))


def _steepest(image: NDArray[np.float32]) -> float:
    """The mean of the steepest slopes down its columns."""
    slopes = np.sort(np.abs(image[1:] - image[:-1]), axis=None)
    return float(slopes[-_EDGE_PIXELS:].sum()) / _EDGE_PIXELS + 1e-6


def _deviation(values: NDArray[np.float32]) -> float:
    """NumPy's own takes ten times as long on so few."""
    return float(cv2.meanStdDev(values)[1].item())
