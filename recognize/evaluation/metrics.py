"""The field's measures, each with an interval from resampling people.

Every measure is written once, for a matrix of weights with a row a resample and a column a
person. A row of ones gives the estimate itself.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from recognize.arrays import Labels
from recognize.evaluation.trial import Trial

Floats = NDArray[np.float64]

RESAMPLES = 1000
RANKS = 5
RESAMPLED_THRESHOLDS = 500
"""Error rates are resampled at this many thresholds at most. The estimate uses every score."""


class Estimate(NamedTuple):
    """A value and its 95% interval."""

    value: float
    low: float
    high: float


class ErrorRates(NamedTuple):
    """At rising thresholds. A score equal to the threshold is a match."""

    false_match: Floats
    false_non_match: Floats


@dataclass(frozen=True)
class Metrics:
    estimates: dict[str, Estimate]
    """rank1 to rank5, perfect_rank, eer, decidability and fnir."""
    cmc: Floats
    """The share of probes whose mate is within each rank, up to the perfect rank."""
    error_rates: ErrorRates


def measure(trial: Trial, fpir: float, seed: int) -> Metrics:
    people = np.unique(trial.samples.people[trial.probes], return_inverse=True)[1]
    weights = resample_people(people, trial.mated, seed)
    mated, ranks = people[trial.mated], trial.ranks[trial.mated]
    genuine = _Scores(trial.scores[trial.genuine], people[trial.searches[trial.genuine]])
    impostor = _Scores(trial.scores[~trial.genuine], people[trial.searches[~trial.genuine]])

    estimates = {
        f"rank{rank}": mean_of(ranks <= rank, mated, weights) for rank in range(1, RANKS + 1)
    }
    worst = np.zeros(weights.shape[1])
    np.maximum.at(worst, mated, ranks)
    estimates["perfect_rank"] = _estimate(((weights > 0) * worst).max(axis=1))

    # The rates of a pooled trial are those of one person who owns every score.
    same, other = (_Scores(own.values, np.zeros_like(own.people)) for own in (genuine, impostor))
    exact = _error_rates(same, other, np.ones((1, 1)), genuine.values)
    stride = len(genuine.values) // RESAMPLED_THRESHOLDS + 1
    resampled = _error_rates(genuine, impostor, weights[1:], np.sort(genuine.values)[::stride])
    estimates["eer"] = _estimate(np.append(_equal_error(exact), _equal_error(resampled)))
    estimates["decidability"] = _estimate(_decidability(genuine, impostor, weights))
    estimates["fnir"] = _estimate(_fnir(trial, people, weights, fpir))
    cmc = np.cumsum(np.bincount(ranks)[1:]) / len(ranks)
    return Metrics(estimates, cmc, ErrorRates(exact.false_match[0], exact.false_non_match[0]))


def resample_people(people: Labels, mated: NDArray[np.bool_], seed: int) -> Floats:
    """How often each person is drawn. The enrolled and the strangers are drawn apart."""
    rng = np.random.default_rng(seed)
    weights = np.ones((1 + RESAMPLES, people.max() + 1))
    enrolled = np.isin(np.arange(weights.shape[1]), people[mated])
    for group in (enrolled, ~enrolled):
        if size := np.count_nonzero(group):
            weights[1:, group] = rng.multinomial(size, np.full(size, 1 / size), RESAMPLES)
    return weights


def mean_of(values: np.ndarray, people: Labels, weights: Floats) -> Estimate:
    return _estimate(_weighted_mean(values, people, weights))


class _Scores(NamedTuple):
    values: np.ndarray
    people: Labels
    """Whose probe gave each."""


def _estimate(values: Floats) -> Estimate:
    """From the estimate followed by its resamples."""
    low, high = np.percentile(values[1:], [2.5, 97.5], method="inverted_cdf")
    return Estimate(float(values[0]), float(low), float(high))


def _weighted_mean(values: np.ndarray, people: Labels, weights: Floats) -> Floats:
    count = weights.shape[1]
    sums, sizes = np.bincount(people, values, count), np.bincount(people, minlength=count)
    return np.asarray(weights @ sums / (weights @ sizes))


def _share_below(scores: _Scores, weights: Floats, thresholds: Floats) -> Floats:
    """(resamples, thresholds)"""
    slots = len(thresholds) + 1
    cells = scores.people * slots + np.searchsorted(thresholds, scores.values, "right")
    counts = np.bincount(cells, minlength=weights.shape[1] * slots).reshape(-1, slots)
    below = weights @ counts.cumsum(axis=1).astype(float)
    return np.asarray(below[:, :-1] / np.maximum(below[:, -1:], 1))


def _at_and_above(scores: np.ndarray) -> Floats:
    """Thresholds at each score and just above it, between two that accept all and none."""
    at = scores.astype(float)
    return np.unique(np.concatenate([[-np.inf, np.inf], at, np.nextafter(at, np.inf)]))


def _error_rates(
    genuine: _Scores, impostor: _Scores, weights: Floats, at: np.ndarray
) -> ErrorRates:
    """Between two genuine scores only false matches change, so the curve has no other corner."""
    thresholds = _at_and_above(at)
    return ErrorRates(
        1 - _share_below(impostor, weights, thresholds), _share_below(genuine, weights, thresholds)
    )


def _equal_error(rates: ErrorRates) -> Floats:
    """Where the straight lines between the curve's points cross equality."""
    return np.array(
        [np.interp(0, misses - false, misses) for false, misses in zip(*rates, strict=True)]
    )


def _decidability(genuine: _Scores, impostor: _Scores, weights: Floats) -> Floats:
    """Daugman's d': the gap between the means, in units of the root of the mean variance."""
    means, variances = [], []
    for values, people in (genuine, impostor):
        means.append(_weighted_mean(values, people, weights))
        variances.append(
            _weighted_mean(values.astype(float) ** 2, people, weights) - means[-1] ** 2
        )
    return np.asarray((means[0] - means[1]) / np.sqrt(np.mean(variances, axis=0).clip(1e-18)))


def _fnir(trial: Trial, people: Labels, weights: Floats, fpir: float) -> Floats:
    """The share of mated searches not named, at the lowest threshold that keeps to `fpir`.

    Where the trial has no strangers, each probe stands in for one, with its own ear left out.
    """
    strangers = trial.mated if trial.mated.all() else ~trial.mated
    best = trial.scores[trial.rivals[strangers]]
    order = np.argsort(best)[::-1]
    alarms, alarmed = np.append(best[order], -np.inf), people[strangers][order]
    hits = np.where(trial.ranks == 1, trial.scores[trial.mates], -np.inf)[trial.mated]
    rates = []
    for own in weights:
        raised = own[alarmed].cumsum()
        threshold = alarms[np.searchsorted(raised, fpir * raised[-1] + 1e-9, "right")]
        rates.append(np.average(hits <= threshold, weights=own[people[trial.mated]]))
    return np.array(rates)
