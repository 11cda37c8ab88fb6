"""95% intervals that keep their coverage with few people, and with no errors.

People are resampled, since one person's probes fail together. A plain bootstrap knows only the
kinds of people that it has met, and so calls 28 right answers "100% to 100%". Here each resample
weighs the people by a Dirichlet draw, with one more person who was not met. That person gets
everything wrong for one end of the interval, and everything right for the other. With one probe a
person, this is exactly the interval of Clopper and Pearson.
"""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from recognize.arrays import Labels

Floats = NDArray[np.float64]

RESAMPLES = 2000
TAIL = 0.025


class Estimate(NamedTuple):
    """A value and its 95% interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True, eq=False)
class Resampled:
    """A value, and the least and the most that it could be in each resample."""

    value: float
    least: Floats
    most: Floats

    def __sub__(self, other: "Resampled") -> "Resampled":
        """Paired, if both were drawn with the same weights."""
        return Resampled(self.value - other.value, self.least - other.most, self.most - other.least)

    @property
    def estimate(self) -> Estimate:
        low, high = np.quantile(self.least, TAIL), np.quantile(self.most, 1 - TAIL)
        return Estimate(self.value, min(float(low), self.value), max(float(high), self.value))


@dataclass(frozen=True, eq=False)
class Weights:
    met: Floats
    """(resamples, people)"""
    unmet: Floats
    """(resamples, 1)"""

    @classmethod
    def draw(cls, people: int, seed: int) -> Self:
        drawn = np.random.default_rng(seed).standard_exponential((people + 1, RESAMPLES)).T
        return cls(drawn[:, 1:], drawn[:, :1])

    def shares(self, counts: Floats, totals: Floats, unmet: float = 1) -> tuple[Floats, Floats]:
        """The least and the most, (resamples, K), of each person's counts, (people, K).

        The person not met has `unmet` times the total of an average one.
        """
        counted, unknown = self.met @ counts, self.unmet * unmet * totals[totals > 0].mean()
        whole = self.met @ totals[:, None] + unknown
        return counted / whole, (counted + unknown) / whole

    def share(self, events: NDArray[np.bool_], people: Labels, unmet: float = 1) -> Resampled:
        """The rate of events, given whose each one is."""
        counts, totals = self.sums(events, people), self.sums(np.ones(len(people)), people)
        least, most = self.shares(counts[:, None], totals, unmet)
        return Resampled(float(events.mean()), least[:, 0], most[:, 0])

    def sums(self, values: np.ndarray, people: Labels) -> Floats:
        return np.asarray(np.bincount(people, values, self.met.shape[1]), float)
