"""The chair's angle in each frame: 0° is the left profile, 90° the face, 180° the right profile.

The odometer gives the shape of the turn, and a Bayesian line fit gives its zero and scale from
three weak clues. A head's size is roughly known from its ear, and better from its outline. The
detector says how far each ear is turned, wrongly by up to 20° for ears that stick out, but by the
same for both of one person's. And a sweep is meant to begin and end in profile. The outline and
each end may mislead, so every combination of those is fitted, and weighed by its probability.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import reduce
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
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
_SHORT_END_DEG = 4.0
_SPARSE_EAR_HEIGHTS = 0.1
"""A usual step between frames of more than this, about 4°, makes a sweep sparse."""
_STRETCH_SD_DEG, _VAGUE_SD_DEG, _BIAS_SD_DEG, _PROFILE_SD_DEG = 7.0, 40.0, 7.0, 2.5
_SOMEWHERE_IN_VIEW_DEG, _EDGE_ON_DEG = 25.0, 55.0
_IN_PROFILE_CHANCE, _SHORTFALL_DEG, _SHORTFALL_SD_DEG = 0.6, 12.0, 12.0
_TRUE_OUTLINE_CHANCE, _FALSE_OUTLINE_SD_SHARE = 0.9, 0.5


class AngleEstimate(NamedTuple):
    angles_deg: Degrees
    unassumed_deg: Degrees
    """From the images alone, without the assumption that a sweep's ends are in profile."""
    is_sparse: bool = False

    def caveats(self) -> Iterator[str]:
        """Why these angles may be further out than usual."""
        low, high = self.unassumed_deg.min(), self.unassumed_deg.max()
        if _SHORT_END_DEG < low < 60 and 120 < high < 180 - _SHORT_END_DEG:
            yield (
                f"By the images alone, the turn ran from {low:.0f}° to {high:.0f}°, short of both "
                "profiles. They cannot tell that for sure, so the angles may be 10° or more out."
            )
        if self.is_sparse:
            yield "The frames are far apart, so the angles are rough and assume a steady turn."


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
) -> AngleEstimate:
    """An angle for each travel. `ears` are by position in `travel_px`, and there is at least one.

    Until a sweep is `finished`, only its start is expected to be in profile.
    """
    ear_px = float(np.median([ear.box.height for ear in ears.values()]))
    travel = travel_px / ear_px
    steps = np.diff(travel)
    if is_sparse := len(steps) > 2 and bool(np.median(np.abs(steps)) > _SPARSE_EAR_HEIGHTS):
        # The flow sometimes loses its way over so long a step, which its neighbours then overrule.
        steps = np.median(sliding_window_view(np.pad(steps, 2, "reflect"), 5), axis=1)
        travel = np.r_[0, np.cumsum(steps)]
    belief = _Belief(
        np.array([90, _DEG_PER_EAR_HEIGHT, 0]), np.diag([1e3, _DEG_PER_EAR_HEIGHT_SD, 1]) ** 2
    )
    either_or: list[tuple[_Clue, _Clue]] = []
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
            clue = _Clue(
                (1, np.median(at[own]), sign * _BIAS_SD_DEG),
                off_profile_deg(off_deg - _OVAL_DEG * math.sin(math.radians(2 * off_deg)), side),
                _STRETCH_SD_DEG if is_clear else _VAGUE_SD_DEG,
            )
            belief = belief.given(clue)
        if finished or side is ears[min(ears)].side:
            end, short_deg = (1, sign * np.min(sign * at), 0), off_profile_deg(_SHORTFALL_DEG, side)
            in_profile = _Clue(end, PROFILE_DEG[side], _PROFILE_SD_DEG, _IN_PROFILE_CHANCE)
            either_or.append((in_profile, in_profile.or_else(short_deg, _SHORTFALL_SD_DEG)))
    ends = len(either_or)
    # A head is oval, so only a turn from one ear to the other shows its mean width.
    if head_widths_px is not None and ends == len(Side):
        width_px = np.average(head_widths_px[1:], weights=np.abs(np.diff(travel)) + 1e-9)
        if math.isfinite(scale := _DEG_PER_HEAD_WIDTH * ear_px / width_px):
            true = _Clue((0, 1, 0), scale, _HEAD_WIDTH_SD_SHARE * scale, _TRUE_OUTLINE_CHANCE)
            either_or.append((true, true.or_else(scale, _FALSE_OUTLINE_SD_SHARE * scale)))
    fitted = (_angles(belief, clues, travel) for clues in (either_or, either_or[ends:]))
    return AngleEstimate(next(fitted), next(fitted), is_sparse)


def _angles(
    belief: "_Belief", either_or: list[tuple["_Clue", "_Clue"]], travel: Degrees
) -> Degrees:
    fits = [reduce(_Belief.given, clues, belief) for clues in product(*either_or)]
    logs = np.array([fit.log_probability for fit in fits])
    zero_deg, scale, _ = np.average([fit.mean for fit in fits], 0, np.exp(logs - logs.max()))
    if_round_deg = zero_deg + scale * travel
    return np.asarray(if_round_deg + _OVAL_DEG * np.sin(np.radians(2 * if_round_deg)))


class _Clue(NamedTuple):
    """A weighted sum of the unknowns is near a value, with this chance."""

    weights: tuple[float, float, float]
    value: float
    sd: float
    chance: float = 1.0

    def or_else(self, value: float, sd: float) -> "_Clue":
        return _Clue(self.weights, value, sd, 1 - self.chance)


@dataclass(frozen=True)
class _Belief:
    """A Gaussian over the angle at no travel, the degrees per travel, and this person's bias."""

    mean: NDArray[np.float64]
    covariance: NDArray[np.float64]
    log_probability: float = 0.0
    """Of its clues, but for a constant."""

    def given(self, clue: _Clue) -> "_Belief":
        spread = self.covariance @ clue.weights
        variance = float(spread @ clue.weights) + clue.sd**2
        miss = clue.value - float(self.mean @ clue.weights)
        return _Belief(
            self.mean + spread * miss / variance,
            self.covariance - np.outer(spread, spread) / variance,
            self.log_probability + math.log(clue.chance / variance**0.5) - miss**2 / variance / 2,
        )
