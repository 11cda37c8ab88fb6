"""How much of each ear's vector is its camera's, and so is shared with strangers.

The share is linear in the ear's novelty to the matcher. Its level at the site and its slope have
normal priors, which the cosines between different people's ears update. docs/decisions.md says
where the priors come from.
"""

import math
from typing import NamedTuple, Self

import numpy as np

from recognize.decision.cohort import GROUP_PEOPLE, Cohort
from recognize.decision.cosines import Scores, UnitEars

_LEVEL_MEAN, _LEVEL_DEVIATION = 0.02, 0.06
"""For a camera whose ears seem familiar."""
_NOVELTY_ERROR = 0.23
"""The relative deviation of a camera's true share from its ears' novelty."""
_LEAST_SCATTER, _SCATTER = 0.1, 0.6
"""Three deviations of novelty among one camera's ears: a floor, and a share of their mean."""
_SLOPE_DEVIATION = 0.4
"""Around 1. Within one camera, a novel ear may be only a distinctive one."""
_MOST_SHARED = 0.95


class _Normal(NamedTuple):
    mean: float
    variance: float

    def given(self, observed: float, variance: float) -> Self:
        gain = self.variance / (self.variance + variance)
        return type(self)(self.mean + gain * (observed - self.mean), gain * variance)


class CameraShares:
    """From different people's ears, their cosines, and how many `people` each row stands for.

    A cohort's mean is the last row.
    """

    def __init__(
        self, ears: UnitEars, cosines: Scores, people: Scores, cohort: Cohort | None
    ) -> None:
        self.novelty = float(people @ np.sqrt(ears.novelties) / max(people.sum(), 1)) ** 2
        """The site's."""
        variance = _LEVEL_DEVIATION**2 + (_NOVELTY_ERROR * self.novelty) ** 2
        self._level = _Normal(_LEVEL_MEAN + self.novelty, variance)
        self._slope = _Normal(1, _SLOPE_DEVIATION**2)
        if (count := len(people) - bool(cohort)) > 1:
            self._learn_from_pairs(ears, cosines, count)
        if cohort:
            variance = _variance_of_mean(GROUP_PEOPLE, cohort.spread, cohort.cosine)
            self._level = self._level.given(cohort.cosine - cohort.novelty + self.novelty, variance)

    def of(self, ears: UnitEars) -> Scores:
        camera = self._level.mean + max(self._slope.mean, 0) * (self.novelties(ears) - self.novelty)
        return np.asarray((ears.medians + camera).clip(1e-6, _MOST_SHARED))

    def variance(self, pair_novelties: Scores) -> Scores:
        """Of the estimate of what two ears share, given the geometric mean of their novelties."""
        surplus = pair_novelties - self.novelty
        return np.asarray(self._level.variance + self._slope.variance * surplus**2)

    def novelties(self, ears: UnitEars) -> Scores:
        """Shrunk toward the site's: within the usual scatter, a difference is mostly noise."""
        surplus, scatter = ears.novelties - self.novelty, _LEAST_SCATTER + _SCATTER * self.novelty
        return np.asarray(self.novelty + surplus**3 / (surplus**2 + scatter**2))

    def _learn_from_pairs(self, ears: UnitEars, cosines: Scores, count: int) -> None:
        pairs, novelties = np.triu_indices(count, 1), self.novelties(ears)
        shares = (cosines - np.sqrt(np.outer(ears.medians, ears.medians)))[pairs]
        surplus = np.sqrt(np.outer(novelties, novelties))[pairs] - self.novelty
        variance = _variance_of_mean(count, float(ears.spreads.mean()), cosines[pairs].mean())
        # The median, so that twins or a second camera among these ears count for little.
        self._level = self._level.given(float(np.median(shares - surplus)), variance)
        if (squares := float(np.var(surplus))) > 1e-12:
            slope = float(np.mean((shares - shares.mean()) * surplus)) / squares
            self._slope = self._slope.given(slope, variance / squares)


def _variance_of_mean(people: int, spread: float, cosine: float) -> float:
    """Of the mean cosine among so many people, whose own parts each lean a little one way."""
    return spread**2 * (1 / math.comb(people, 2) + 4 * max(cosine, 0) / people)
