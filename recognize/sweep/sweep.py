"""What is kept of each frame of a sweep: enough to choose its crops without seeing it again."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from recognize.detection.checker import Ear
from recognize.detection.quality import Advice, Quality
from recognize.sweep.angles import AngleEstimate, estimate_angles

_NO_EAR = Quality(0, Advice.SHOW_EAR)


@dataclass(frozen=True)
class SweepFrame:
    number: int
    camera_time_s: float
    host_time_s: float
    travel_px: float
    head_width_px: float = math.nan
    ear: Ear | None = None
    quality: Quality = _NO_EAR


def subjects_ears(sweep: Sequence[SweepFrame]) -> dict[int, Ear]:
    """By position, without the ears whose size shows them to be somebody else's."""
    ears = {index: frame.ear for index, frame in enumerate(sweep) if frame.ear}
    usual_px = np.median([ear.box.height for ear in ears.values()] or [1])
    return {at: ear for at, ear in ears.items() if 0.75 < ear.box.height / usual_px < 1.33}


def estimated_angles(sweep: Sequence[SweepFrame], finished: bool = True) -> AngleEstimate:
    """NaN until an ear has been seen."""
    if not (ears := subjects_ears(sweep)):
        return AngleEstimate(unknown := np.full(len(sweep), math.nan), unknown)
    travel_px = np.array([frame.travel_px for frame in sweep])
    widths_px = np.array([frame.head_width_px for frame in sweep])
    return estimate_angles(travel_px, ears, finished, widths_px)
