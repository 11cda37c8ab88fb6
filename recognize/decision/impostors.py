"""Scores ears by what sets them apart at this site, and knows how high strangers then get.

To a model, ears from an unfamiliar camera all look somewhat alike. So a probe and a template are
compared only in what the other enrolled ears do not explain of them: their partial correlation,
with the matcher's score as the kernel. Each enrolled person is a stranger to the rest, so the same
measure between them shows how strangers score.
"""

import math
from bisect import bisect
from collections.abc import Iterable
from itertools import accumulate
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from recognize.arrays import Labels, Vectors
from recognize.matching.halves import Halves, whole
from recognize.matching.matcher import Matcher

Scores = NDArray[np.float64]

MOST_REFERENCES = 256
"""Enrolled ears that the site is learnt from. More would cost time and change little."""
_SHORTLIST = 48
"""Of a larger gallery, those that the matcher alone likes best get the site's score."""
_MODEL_PAIRS = 40
"""The model's own word on how strangers spread counts as much as this many of the site's pairs."""
_LEAST_SPREAD = 0.45
"""Of the model's. Less means that most of what is enrolled is unlike any ear that will pass."""
_OTHER_CAMERA_NOVELTY = 0.25
"""At least. It is more where many enrolled ears are somewhat new to the model."""
_RIDGE = 3.0
"""How much of a template, against its whole, is put down to its one visit and explains nothing."""
_SKEW, _HALF_SKEW_PEOPLE = 0.3, 100
"""The more that ears in common explain, the more look-alikes stand out: the tail grows heavier."""
_TAIL_PAIRS, _LEAST_PAIRS = 30, 1000
_TWIN_DEVIATIONS, _TWIN_CORRELATION = 5, 0.85
"""One person enrolled twice must not lock everybody else out."""


class ImpostorModel:
    """Of one side's templates, in blocks of rows. Scores are standardised: strangers get 0 ± 1."""

    def __init__(self, matcher: Matcher, *blocks: Vectors | Halves) -> None:
        self._matcher, self._blocks = matcher, blocks
        self._starts = [0, *accumulate(map(len, blocks))]
        self._references = self._templates(range(min(self._starts[-1], MOST_REFERENCES)))
        count = len(self._references)
        self.pairs = count * (count - 1) // 2
        """Of enrolled people: the evidence for a threshold."""

        raw = matcher.compare(self._references, self._references).astype(float)
        others = np.triu_indices(count, 1)
        self._baseline = matcher.threshold(0.5)
        if self.pairs:
            self._baseline = min(self._baseline, float(raw[others].mean()))
        kernel = raw - self._baseline
        self._ridge = _RIDGE * float(kernel.diagonal().mean())
        strengths, axes = np.linalg.eigh(kernel)
        self._precision = axes / (strengths.clip(0) + self._ridge) @ axes.T

        scale = np.sqrt(self._precision.diagonal())
        self._learn((-self._precision / np.outer(scale, scale))[others], raw[others])

    def _learn(self, between: Scores, raw_between: Scores) -> None:
        """From the model alone while few are enrolled, and from their pairs as they grow."""
        count, matcher = len(self._references), self._matcher
        variance = self._ridge * (1 + 1 / _RIDGE)
        three_deviations = matcher.threshold(NormalDist().cdf(-3)) - matcher.threshold(0.5)
        model_spread = three_deviations / 3 / variance
        # What is new to the model in every ear is shared by strangers, until others explain it.
        novelties = matcher.novelty(self._references)
        self._novelty = float(novelties.mean())
        self._odd_novelty = _OTHER_CAMERA_NOVELTY + 6 * float(np.quantile(novelties, 0.75))
        novelty = self._novelty / (1 + _RIDGE)
        self._mean, deviations = novelty / (1 + (count - 1) * novelty), np.zeros(0)
        if self.pairs > 1 or (self.pairs and between[0] * (1 + _RIDGE) < _TWIN_CORRELATION):
            usual = between[between <= np.median(between) + _TWIN_DEVIATIONS * model_spread]
            # A probe has one more ear to explain it than an enrolled pair has.
            self._mean = max(self._mean, float(usual.mean() / (1 + usual.mean())))
            between, deviations = between - usual.mean(), usual - usual.mean()
        squares = _MODEL_PAIRS * model_spread**2 + deviations @ deviations
        spread = math.sqrt(squares / (_MODEL_PAIRS + max(len(deviations) - 1, 0)))
        raw_spread = float(raw_between.std()) / variance if self.pairs > _MODEL_PAIRS else math.inf
        too_even = raw_spread < _LEAST_SPREAD * model_spread
        self._spread = max(spread, model_spread) if too_even else spread
        self._skew = _SKEW / (1 + (_HALF_SKEW_PEOPLE / count) ** 2)
        self._doubt = math.sqrt(1 + 0.7 / max(self.pairs, 1))  # the mean is itself an estimate
        self._between = np.sort(between / self._spread)

    def threshold(self, false_match_rate: float) -> float:
        """The score that a stranger exceeds against one template at this rate."""
        z = -NormalDist().inv_cdf(min(false_match_rate, 0.5))
        expected = self._doubt * (z + self._skew * (z * z - 1) / 6)  # Cornish and Fisher
        if self.pairs < _LEAST_PAIRS or false_match_rate * self.pairs > _TAIL_PAIRS:
            return expected
        # The site's highest pairs may show a heavier tail, which is continued as an exponential.
        edge, tail = self._between[-_TAIL_PAIRS - 1], self._between[-_TAIL_PAIRS:]
        decay = float((tail.clip(max=_TWIN_DEVIATIONS) - edge).mean())
        decay *= 1 - 1 / math.sqrt(_TAIL_PAIRS)  # less its standard error
        return max(expected, edge - decay * math.log(false_match_rate * self.pairs / _TAIL_PAIRS))

    def pairs_above(self, score: float) -> int:
        return int((self._between > score).sum())

    def scores(self, probes: Vectors) -> Scores:
        """(P, G): of every probe against every template."""
        rows = range(self._starts[-1])
        scores = np.array([self.search(probe[None]) for probe in probes])
        for probe, own in zip(probes, scores, strict=True):
            if len(rest := np.flatnonzero(np.isinf(own))):
                found = self._correlate(probe[None], self._templates(rows[n] for n in rest))
                own[rest] = (found - self._mean) / self._spread
        return scores

    def search(self, probe: Vectors, wanted: int | None = None) -> Scores:
        """Of a probe, (1, D), against each template.

        In a large gallery, those that cannot be the best get minus infinity, except row `wanted`.
        """
        raw = np.concatenate([self._kernel(probe, block)[0] for block in self._blocks])
        count = len(self._references)
        weights = self._precision @ raw[:count]
        variance = self._variances(probe, raw[None, :count])[0]
        # A reference must not explain itself, which has this closed form.
        scores = np.full(len(raw), -np.inf)
        scores[:count] = weights / np.sqrt(self._precision.diagonal() * variance + weights**2)
        if len(raw) > count:
            rows = count + highest(raw[count:], _SHORTLIST)
            if wanted is not None and wanted >= count:
                rows = np.append(rows, wanted)
            scores[rows] = self._correlate(probe, self._templates(rows.tolist()))
        if self._matcher.novelty(probe)[0] > self._odd_novelty:
            rows = np.flatnonzero(np.isfinite(scores))
            scores[rows] -= self._odd_likeness(probe, self._templates(rows.tolist()))
        return np.asarray((scores - self._mean) / self._spread)

    def _odd_likeness(self, probe: Vectors, templates: Vectors) -> Scores:
        """What a probe shares with each for being from another camera than most enrolled ears."""
        shared = np.minimum(self._matcher.novelty(probe), self._matcher.novelty(templates))
        explained = max(len(self._references) * self._novelty - float(shared.max()), 0)
        odd = shared > self._odd_novelty
        return np.asarray(odd * (shared - self._novelty) / (1 + _RIDGE + explained), float)

    def compare(self, probe: Vectors, other: Vectors) -> float:
        """The score between two probes."""
        return float(self._correlate(probe, other)[0] - self._mean) / self._spread

    def _templates(self, rows: Iterable[int]) -> Vectors:
        places = ((bisect(self._starts, row) - 1, row) for row in rows)
        return np.array([whole(self._blocks[at][row - self._starts[at]]) for at, row in places])

    def _correlate(self, probe: Vectors, others: Vectors) -> Scores:
        both = np.vstack([probe, others])
        known = self._kernel(both, self._references)
        shared = self._kernel(probe, others)[0] - known[1:] @ (self._precision @ known[0])
        variances = self._variances(both, known)
        return np.asarray(shared / np.sqrt(variances[0] * variances[1:]))

    def _variances(self, vectors: Vectors, known: Scores) -> Scores:
        """What the references leave unexplained of each, given its kernel with them."""
        own = self._kernel(vectors, vectors).diagonal()
        return np.asarray((own - (known @ self._precision * known).sum(1)).clip(0) + self._ridge)

    def _kernel(self, probes: Vectors, templates: Vectors | Halves) -> Scores:
        return np.asarray(self._matcher.compare(probes, templates) - self._baseline, float)


def highest(scores: Scores, count: int) -> Labels:
    """Their rows, the best first."""
    rows = np.argpartition(-scores, min(count, len(scores) - 1))[:count]
    return rows[np.argsort(-scores[rows])]
