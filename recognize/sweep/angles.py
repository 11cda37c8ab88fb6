"""The chair's angle in each frame: 0° is the left profile, 90° the face, 180° the right profile.

The odometer gives the shape of the turn, and a Bayesian line fit gives its zero and scale from
three weak clues. A head's size is roughly known from its ear, and better from its outline. The
detector says how far each ear is turned, wrongly by up to 20° for ears that stick out, but by the
same for both of one person's. And a sweep is meant to begin and end in profile. The outline and
the ends are believed only where the rest agrees.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from recognize.detection.checker import Ear
from recognize.ears import Side

Degrees = NDArray[np.float64]

PROFILE_DEG = {Side.LEFT: 0.0, Side.RIGHT: 180.0}
_DEG_PER_EAR_HEIGHT, _DEG_PER_EAR_HEIGHT_SD = 42.0, 6.0
_DEG_PER_HEAD_WIDTH, _HEAD_WIDTH_SD_SHARE = 132.0, 0.05
_OVAL_DEG = 3.2
"""A head is a quarter longer than it is wide, so its face slides faster than its side."""
_STRETCH_EAR_HEIGHTS = 0.3
"""The detector's errors within so much travel are alike, so they count once."""
_STRETCH_SD_DEG, _VAGUE_SD_DEG, _BIAS_SD_DEG, _PROFILE_SD_DEG = 7.0, 40.0, 7.0, 2.5
_SOMEWHERE_IN_VIEW_DEG, _EDGE_ON_DEG = 25.0, 55.0
_CREDIBLE_SDS = 2.0


def off_profile_deg(angle_deg: float, side: Side) -> float:
    """How far that ear is turned at this angle of the chair. It is its own inverse."""
    return angle_deg if side is Side.LEFT else 180 - angle_deg


def seen_angle_deg(ear: Ear) -> float:
    """The chair's angle from one image alone."""
    return off_profile_deg(ear.off_profile_deg, ear.side)


def estimate_angles(
    travel_px: NDArray[np.float64],
    ears: Mapping[int, Ear],
    finished: bool = True,
    head_widths_px: NDArray[np.float64] | None = None,
) -> Degrees:
    """An angle for each travel. `ears` are by position in `travel_px`, and there is at least one.

    Until a sweep is `finished`, only its start is expected to be in profile.
    """
    ear_px = float(np.median([ear.box.height for ear in ears.values()]))
    travel = travel_px / ear_px
    belief = _Belief(
        np.array([90, _DEG_PER_EAR_HEIGHT, 0]), np.diag([1e3, _DEG_PER_EAR_HEIGHT_SD, 1]) ** 2
    )
    ends = []
    for side, sign in ((Side.LEFT, 1), (Side.RIGHT, -1)):
        if not (seen := [index for index, ear in ears.items() if ear.side is side]):
            continue
        at, turned = travel[seen], np.array([ears[index].off_profile_deg for index in seen])
        stretches = np.floor(at / _STRETCH_EAR_HEIGHTS)
        for stretch in np.unique(stretches):
            own = stretches == stretch
            stated = own & np.isfinite(turned)
            off_deg = float(np.median(turned[stated])) if stated.any() else _SOMEWHERE_IN_VIEW_DEG
            # A drawn box says only that the ear is in view, and so does an ear seen edge-on.
            is_clear = stated.any() and off_deg < _EDGE_ON_DEG
            belief = belief.given(
                (1, np.median(at[own]), sign * _BIAS_SD_DEG),
                off_profile_deg(off_deg - _OVAL_DEG * math.sin(math.radians(2 * off_deg)), side),
                _STRETCH_SD_DEG if is_clear else _VAGUE_SD_DEG,
            )
        if finished or side is ears[min(ears)].side:
            ends.append(((1, sign * np.min(sign * at), 0), PROFILE_DEG[side], _PROFILE_SD_DEG))
    # A head is oval, so only a turn from one ear to the other shows its mean width.
    if head_widths_px is not None and len(ends) == len(Side):
        width_px = np.average(head_widths_px[1:], weights=np.abs(np.diff(travel)) + 1e-9)
        scale_deg = _DEG_PER_HEAD_WIDTH * ear_px / width_px
        belief = belief.if_credible((0, 1, 0), scale_deg, _HEAD_WIDTH_SD_SHARE * scale_deg)
    for end in sorted(ends, key=lambda end: belief.surprise(*end)):
        belief = belief.if_credible(*end)
    if_round_deg = belief.mean[0] + belief.mean[1] * travel
    return np.asarray(if_round_deg + _OVAL_DEG * np.sin(np.radians(2 * if_round_deg)))


Weights = tuple[float, float, float]


@dataclass(frozen=True)
class _Belief:
    """A Gaussian over the angle at no travel, the degrees per travel, and this person's bias."""

    mean: NDArray[np.float64]
    covariance: NDArray[np.float64]

    def given(self, weights: Weights, value: float, sd: float) -> "_Belief":
        spread = self.covariance @ weights
        gain = spread / (spread @ weights + sd * sd)
        return _Belief(
            self.mean + gain * (value - self.mean @ weights),
            self.covariance - np.outer(gain, spread),
        )

    def if_credible(self, weights: Weights, value: float, sd: float) -> "_Belief":
        is_credible = self.surprise(weights, value, sd) < _CREDIBLE_SDS
        return self.given(weights, value, sd) if is_credible else self

    def surprise(self, weights: Weights, value: float, sd: float) -> float:
        """In standard deviations."""
        variance = self.covariance @ weights @ weights + sd * sd
        return float(abs(value - self.mean @ weights) / math.sqrt(variance))
