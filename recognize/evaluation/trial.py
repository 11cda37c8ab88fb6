"""Every score of one method, and what follows from their order."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from recognize.arrays import Labels, Vectors
from recognize.samples import Samples, groups

MAX_PAIRS = 50_000_000
"""Of one method. Measuring them takes about 7 GB."""


@dataclass(frozen=True, eq=False)
class Trial:
    """A search is one probe against one gallery; a pair is one score of a search."""

    samples: Samples
    probes: Labels
    """Each search's row in the samples."""
    searches: Labels
    """Each pair's search, in ascending order."""
    candidates: Labels
    """Each pair's enrolled ear, as the row of its first image."""
    scores: Vectors

    @classmethod
    def of(cls, samples: Samples, searches: Sequence[tuple[int, Labels, Vectors]]) -> "Trial":
        """From each search's probe, candidates and scores."""
        probes, candidates, scores = zip(*searches, strict=True)
        numbers = np.arange(len(probes)).repeat([len(own) for own in candidates])
        return cls(samples, np.array(probes), numbers, *map(np.concatenate, (candidates, scores)))

    def take(self, searches: Labels) -> "Trial":
        """Only these searches, given in ascending order."""
        pairs = np.isin(self.searches, searches)
        return Trial(
            self.samples,
            self.probes[searches],
            np.searchsorted(searches, self.searches[pairs]),
            self.candidates[pairs],
            self.scores[pairs],
        )

    @cached_property
    def genuine(self) -> NDArray[np.bool_]:
        ears = self.samples.ears
        return np.asarray(ears[self.probes][self.searches] == ears[self.candidates])

    @cached_property
    def mates(self) -> Labels:
        """Each search's genuine pair, or -1 for a stranger's search."""
        mates = np.full(len(self.probes), -1)
        mates[self.searches[self.genuine]] = np.flatnonzero(self.genuine)
        return mates

    @cached_property
    def mated(self) -> NDArray[np.bool_]:
        return self.mates >= 0

    @cached_property
    def rivals(self) -> Labels:
        """Each search's best pair with somebody else."""
        others = np.where(self.genuine, -np.inf, self.scores)
        return np.array([pairs[others[pairs].argmax()] for pairs in groups(self.searches)])

    @cached_property
    def ranks(self) -> Labels:
        """Each search's mate's rank, from 1; 0 for a stranger. Ties count against us."""
        ahead = self.scores >= self.scores[self.mates][self.searches]
        return np.asarray(
            np.bincount(self.searches[ahead], minlength=len(self.probes)) * self.mated
        )
