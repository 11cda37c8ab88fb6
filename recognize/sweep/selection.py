"""Chooses one ear's crops from a sweep: sharp, distinct, and evenly spread over 60°."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

CROPS_AN_EAR = 15
SPAN_DEG = 60.0
TARGETS_DEG = np.linspace(0, SPAN_DEG, CROPS_AN_EAR)
LEAST_APART_DEG = 2.0
"""Closer views are the same picture again."""
REACH_DEG = 7.0
"""How far a crop may lie from its target. A target with nothing so near stays empty."""
WIDEST_GAP_DEG = 13.0
_OVERSHOOT_DEG = 2.5
_FILLED = 10.0
"""The worth of a crop as such, which no gain in quality or evenness outweighs."""


def choose(off_profile_deg: ArrayLike, merits: ArrayLike) -> dict[int, int]:
    """The view for each target that can have one, both by position. A merit is about 0 to 1.

    It is the best such choice, by dynamic programming over the targets in order.
    """
    angles = np.asarray(off_profile_deg, float)
    order = np.argsort(angles, kind="stable")
    angles, merit = angles[order], np.asarray(merits, float)[order]
    within = np.abs(angles - SPAN_DEG / 2) <= SPAN_DEG / 2 + _OVERSHOOT_DEG
    far_enough = np.searchsorted(angles, angles - LEAST_APART_DEG, side="right")
    # best[t, n] is the most that the first t targets can be worth, from the first n views.
    best = np.zeros((CROPS_AN_EAR + 1, len(angles) + 1))
    for slot, target in enumerate(TARGETS_DEG):
        strayed = np.abs(angles - target) / REACH_DEG
        worth = np.where(within & (strayed <= 1), _FILLED + merit - strayed**2, -np.inf)
        with_view = best[slot, far_enough] + worth
        best[slot + 1, 1:] = np.maximum.accumulate(np.maximum(best[slot, 1:], with_view))
    chosen, count = {}, len(angles)
    for slot in reversed(range(CROPS_AN_EAR)):
        if best[slot + 1, count] > best[slot, count]:
            index = np.searchsorted(best[slot + 1], best[slot + 1, count]) - 1
            chosen[slot], count = int(order[index]), far_enough[index]
    return dict(sorted(chosen.items()))


def gaps(chosen_deg: Sequence[float]) -> list[tuple[float, float]]:
    """The stretches to take again: any that is too wide, or else the widest if crops are short."""
    stretches = list(pairwise([0.0, *sorted(np.clip(chosen_deg, 0, SPAN_DEG).tolist()), SPAN_DEG]))
    wide = [(start, end) for start, end in stretches if end - start > WIDEST_GAP_DEG]
    if wide or len(chosen_deg) == CROPS_AN_EAR:
        return wide
    return [max(stretches, key=lambda stretch: stretch[1] - stretch[0])]
