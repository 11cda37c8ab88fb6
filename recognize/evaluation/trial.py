"""Runs a matcher on a split, and keeps every score."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from recognize.arrays import Labels, Vectors
from recognize.evaluation.splits import Split
from recognize.matching.matcher import Matcher
from recognize.progress import Progress, unwatched
from recognize.samples import Samples, groups

PROBES_AT_ONCE = 128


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


def run_trial(
    matcher: Matcher, samples: Samples, split: Split, progress: Progress = unwatched
) -> Trial:
    searches: list[tuple[int, Labels, Vectors]] = []
    for gallery, probes in split.rounds:
        ears = [gallery[own] for own in groups(samples.ears[gallery])]
        templates = np.array([matcher.enrol(samples.crops[rows]) for rows in ears])
        enrolled = np.array([rows[0] for rows in ears])
        for start in progress(range(0, len(probes), PROBES_AT_ONCE), f"Scoring {matcher.method}"):
            rows = probes[start : start + PROBES_AT_ONCE]
            scores = matcher.compare(matcher.describe(samples.crops[rows]), templates)
            searches += [(row, enrolled, own) for row, own in zip(rows, scores, strict=True)]
    probed, candidates, all_scores = zip(*searches, strict=True)
    trial = Trial(
        samples,
        np.array(probed),
        np.arange(len(probed)).repeat([len(own) for own in candidates]),
        np.concatenate(candidates),
        np.concatenate(all_scores),
    )
    if not np.isfinite(trial.scores).all():
        raise ValueError(f"{matcher.method} gave scores of NaN or infinity. Check its descriptor.")
    return trial
