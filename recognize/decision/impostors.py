"""How two different people's ears score at a site, from one enrolled person to any number.

**The model.** An ear's unit vector is `x = a·u + e`. The direction `u` is what the site's camera
adds to every ear, `e` is the ear's own part, and `a²` is the camera's share. Different people's
ears then have the covariance `Ψ = a·aᵀ + diag(1 - a²)`. `shares.py` estimates each ear's share.
An ear that is less like the others than its share predicts is from another camera: that part of
its share, `b²`, is nothing that they can explain.

**The score.** Other people's ears, the references, show both `u` and the ways in which ears here
vary. With an inverse-Wishart prior around `Ψ`, the posterior covariance of any ears is
proportional to `G + Ψ`, where `G` holds their cosines. Conditioning on the references, and taking
the prior's own part away again, leaves a covariance of the probe and the template,

    C = (G + Ψ | references) - (Ψ | references).

That is ridge regression on the references, shrunk toward subtracting their mean, so it gives a
plain cosine with no references, centres with a few, and whitens with many. No ear explains itself.

**Its distribution.** For two different people, Fisher's z of the correlation in `C` is centred on
what is left of the camera: `1 / (1 + Σ a²/(1 - a²))` of its share, summed over the references, and
all of `b²`. Its variance is that of the ears' own parts, plus that of the share's estimate. The
former has an inverse chi-squared prior from the matcher's held-out people, which the pairs of
references update, since each is a stranger to the other. So the standardised score follows
Student's t. It is also skewed, as any squared distance is, and a threshold is the Cornish-Fisher
quantile for both.
"""

import math
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np

from recognize.arrays import Labels, Vectors
from recognize.decision.cohort import GROUP_PEOPLE, Cohort
from recognize.decision.cosines import Cosines, Scores, UnitEars
from recognize.decision.shares import CameraShares
from recognize.matching.matcher import Matcher

MOST_REFERENCES = 256
"""More would cost time and change little."""

# The prior. docs/decisions.md says where each number comes from.
_SPREAD_PAIRS = 40
"""The matcher's own spread counts as much as this many of the site's pairs."""
_WIDENING = 0.4
"""Of that spread, with novelty: the matcher sees fewer ways for unfamiliar ears to differ."""
_LEAST_SPREAD = 0.8
"""Of the matcher's. No camera shows many more ways to differ than the matcher has learnt."""
_SKEW, _SKEW_PAIRS = 1 / 3, 1000
_OUTLIER_DEVIATIONS = 5.0
"""Pairs are winsorised here, so that one person enrolled twice locks nobody out."""
_COLUMN = np.s_[:, None]


class _Loadings(NamedTuple):
    """Of ears on their camera's direction."""

    site: Scores
    """`a`."""
    other: Scores
    """`b`."""
    whole: Scores
    """The root of `a² + b²`."""
    novelty: Scores
    spread: Scores
    """The deviation of their own parts' correlation, as the matcher knows it."""

    def at(self, index: Any) -> "_Loadings":
        return _Loadings(*(values[index] for values in self))


class _Conditioned(NamedTuple):
    """Ears that are not references, with what the references say of each."""

    ears: UnitEars
    loadings: _Loadings
    others: Scores
    """(N, references): their `b`, with each reference left out."""
    known: Scores
    """(N, references): their rows of `G + Ψ`."""
    weights: Scores
    variances: Scores
    """The diagonal of `G + Ψ | references`."""


class _Pairs(NamedTuple):
    """The arrays broadcast together."""

    covariances: tuple[Scores, Scores, Scores]
    """From `G + Ψ | references`: that of the two ears, and the variance of each."""
    first: _Loadings
    second: _Loadings
    left_out: Scores | float = 0
    """The evidence of those references that are in the pair."""


class ImpostorModel:
    """Gives standardised scores: two different people's ears get 0 ± 1.

    The templates, (N, D), are different people's, and the first of them are the references.
    There may be none.
    """

    def __init__(self, matcher: Matcher, templates: Vectors, cohort: Cohort | None = None) -> None:
        self.templates, self.cohort = templates, cohort
        self._cosines = Cosines(matcher)
        self._count = count = min(len(templates), MOST_REFERENCES)
        self.pairs = count * (count - 1) // 2
        """Of references: the evidence for a threshold."""
        ears, self._people = self._cosines.prepare(templates[:count]), np.ones(count)
        if cohort:
            ears = self._cosines.with_mean(ears, cohort.mean, cohort.novelty, cohort.spread)
            self._people = np.append(self._people, GROUP_PEOPLE)
        self._references = ears
        gram = self._cosines.between(ears, ears)
        self._shares = CameraShares(ears, gram, self._people, cohort)
        self._loadings = self._split(ears, gram)[1].at(np.diag_indices(len(gram)))
        site = self._loadings.site
        own = (1 - site**2) / self._people
        self._evidence = site**2 / own
        """How much each reference tells of `u`, as a precision."""
        self._precision = np.linalg.inv(gram + np.outer(site, site) + np.diag(own))
        self._learn_spread(*np.triu_indices(count, 1))

    def is_of(self, templates: Vectors, cohort: Cohort | None) -> bool:
        return cohort == self.cohort and np.array_equal(templates, self.templates)

    def threshold(self, false_match_rate: float) -> float:
        """The score that two different people's ears exceed at this rate."""
        z = -NormalDist().inv_cdf(min(false_match_rate, 0.5))
        # The camera's part of the variance is normal, and dilutes both corrections.
        t = z + self._own_share**2 * (z**3 + z) / (4 * self._freedom)
        return float(t + self._own_share**1.5 * self._skew * (t * t - 1) / 6)

    def pairs_above(self, score: float) -> int:
        return int((self._pair_scores > score).sum())

    def scores(self, probes: Vectors) -> Scores:
        """(P, N): of each probe against each template."""
        probe, rows = self._condition(self._cosines.prepare(probes)), slice(self._count)
        # Leaving one reference out of the regression has this closed form.
        variances = 1 / self._precision.diagonal()[rows]
        shared = probe.weights[:, rows] * variances
        covariances = shared, probe.variances[:, None] + shared**2 / variances, variances
        loadings = probe.loadings.at(_COLUMN)._replace(other=probe.others[:, rows])
        pairs = _Pairs(covariances, loadings, self._loadings.at(rows), self._evidence[rows])
        scores = self._standardise(pairs)
        if len(self.templates) == self._count:
            return scores
        return np.hstack([scores, self.compare(probes, self.templates[self._count :])])

    def compare(self, probes: Vectors, others: Vectors) -> Scores:
        """(P, G): of each probe against each of these ears, which are not references."""
        one, other = (self._condition(self._cosines.prepare(own)) for own in (probes, others))
        return self._standardise(self._pair(one, other))

    def among(self, vectors: Vectors) -> Scores:
        """(N, N): between ears from one camera, where either mistake costs about the same.

        So they share their mean novelty, and no margin is left for the camera's uncertainty.
        """
        ears = self._cosines.prepare(vectors)
        ears = ears._replace(novelties=np.full(len(vectors), ears.novelties.mean()))
        conditioned = self._condition(ears)
        deviations, own_variances, _ = self._deviations(self._pair(conditioned, conditioned))
        return np.asarray(deviations / np.sqrt(self._variance * own_variances))

    def summary(self) -> Cohort:
        """The references' totals."""
        ears = self._references
        cosine = self._cosines.between(ears, ears)[np.triu_indices(self._count, 1)].mean()
        novelty, spread = float(ears.novelties.mean()), float(ears.spreads.mean())
        return Cohort(1, novelty, float(cosine), spread, self._variance, ears.mean())

    def _learn_spread(self, first: Labels, second: Labels) -> None:
        """From each pair of references, scored with all the others as its references."""
        diagonal, across = self._precision.diagonal(), self._precision[first, second]
        determinants = diagonal[first] * diagonal[second] - across**2
        shared, *variances = np.array([-across, diagonal[second], diagonal[first]]) / determinants
        pairs = _Pairs(
            (shared, variances[0], variances[1]),
            self._loadings.at(first),
            self._loadings.at(second),
            self._evidence[first] + self._evidence[second],
        )
        deviations, own_variances, camera_variances = self._deviations(pairs)
        scores = (deviations / np.sqrt(own_variances)).clip(max=_OUTLIER_DEVIATIONS)

        squares = _SPREAD_PAIRS * (1 + _WIDENING * self._shares.novelty) ** 2 + float(
            scores @ scores
        )
        self._freedom = _SPREAD_PAIRS + self.pairs
        if self.cohort:
            squares += math.comb(GROUP_PEOPLE, 2) * self.cohort.variance
            self._freedom += math.comb(GROUP_PEOPLE, 2)
        self._variance = max(squares / self._freedom, _LEAST_SPREAD**2)
        """Of the own parts, as a multiple of the matcher's."""
        cubes = float((scores**3).sum()) / self._variance**1.5
        self._skew = max((_SKEW * _SKEW_PAIRS + cubes) / (_SKEW_PAIRS + self.pairs), _SKEW)
        spreads = self._references.spreads
        own = self._variance * float(spreads.mean()) ** 2 if len(spreads) else 1
        unknown = 1 / (1 + self._evidence.sum() * (1 - 1 / max(self._people.sum(), 1)))
        camera = float(self._shares.variance(np.array(self._shares.novelty))) * unknown**2
        self._own_share = own / (own + camera)
        """Of a usual pair's variance."""
        self._pair_scores = deviations / np.sqrt(self._variance * own_variances + camera_variances)

    def _split(self, ears: UnitEars, cosines: Scores) -> tuple[_Loadings, _Loadings]:
        """From cosines with the references: with all of them, (N,), and without each, (N, K).

        `a` is at most one standard error above its least-squares value.
        """
        shares, theirs = self._shares.of(ears)[_COLUMN], np.sqrt(self._shares.of(self._references))
        # A last column of zeros leaves nobody out.
        moments = np.column_stack([cosines * self._people * theirs, np.zeros(len(cosines))])
        evidence = np.append(self._people * theirs**2, 0)
        moments, evidence = moments.sum(axis=1)[_COLUMN] - moments, evidence.sum() - evidence + 1e-9
        error = ears.spreads[_COLUMN] * np.sqrt(1 + 1 / evidence)
        site = (moments / evidence + error).clip(0, np.sqrt(shares))
        rest = np.sqrt(shares), self._shares.novelties(ears)[_COLUMN], ears.spreads[_COLUMN]
        loadings = _Loadings(*np.broadcast_arrays(site, np.sqrt((shares - site**2).clip(0)), *rest))
        return loadings.at(np.s_[:, -1]), loadings.at(np.s_[:, :-1])

    def _condition(self, ears: UnitEars) -> _Conditioned:
        cosines = self._cosines.between(ears, self._references)
        loadings, without_each = self._split(ears, cosines)
        known = cosines + np.outer(loadings.site, self._loadings.site)
        weights = known @ self._precision
        variances = 2 - (weights * known).sum(axis=1)
        return _Conditioned(ears, loadings, without_each.other, known, weights, variances)

    def _pair(self, one: _Conditioned, other: _Conditioned) -> _Pairs:
        shared = self._cosines.between(one.ears, other.ears) - one.weights @ other.known.T
        shared += np.outer(one.loadings.site, other.loadings.site)
        covariances = shared, one.variances[_COLUMN], other.variances
        return _Pairs(covariances, one.loadings.at(_COLUMN), other.loadings)

    def _deviations(self, pairs: _Pairs) -> tuple[Scores, Scores, Scores]:
        """Fisher's z less its mean, and the variances of the own parts and of the camera's."""
        first, second = pairs.first, pairs.second
        unknown = 1 / (1 + self._evidence.sum() - pairs.left_out)
        prior = (
            first.site * second.site * unknown,
            1 - first.site**2 * (1 - unknown),
            1 - second.site**2 * (1 - unknown),
        )
        shared, *variances = map(np.subtract, pairs.covariances, prior)
        scale = np.sqrt(np.maximum(variances[0] * variances[1], 1e-9))
        whole = first.whole * second.whole
        expected = (unknown * whole + (1 - unknown) * first.other * second.other) / scale
        # Whitening evens out the ways in which ears differ, which narrows their correlation.
        narrowing = scale / np.sqrt(prior[1] * prior[2])
        return (
            _fisher(shared / scale) - _fisher(expected),
            first.spread * second.spread * narrowing,
            self._shares.variance(np.sqrt(first.novelty * second.novelty))
            * (expected / whole) ** 2,
        )

    def _standardise(self, pairs: _Pairs) -> Scores:
        deviations, own_variances, camera_variances = self._deviations(pairs)
        return np.asarray(deviations / np.sqrt(self._variance * own_variances + camera_variances))


def _fisher(correlations: Scores) -> Scores:
    return np.asarray(np.arctanh(correlations.clip(-0.999, 0.999)))
