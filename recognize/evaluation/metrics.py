"""The field's measures, each with an interval from resampling people."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.special import stdtrit

from recognize.arrays import Labels
from recognize.evaluation.intervals import TAIL, Estimate, Floats, Resampled, Weights
from recognize.evaluation.trial import Trial

RANKS = 5
_RESAMPLED_THRESHOLDS = 100
"""Error rates are resampled at this many quantiles of each kind of score. The value uses all."""
_TAIL_SCORES = 10


class ErrorRates(NamedTuple):
    """At rising thresholds. A score equal to the threshold is a match."""

    thresholds: Floats
    false_match: Floats
    false_non_match: Floats


@dataclass(frozen=True)
class Metrics:
    estimates: dict[str, Estimate]
    """rank1 to rank5, eer, decidability and fnir."""
    cmc: Floats
    """The share of probes whose mate is within each rank, up to the perfect rank."""
    error_rates: ErrorRates
    resampled: dict[str, Resampled]
    """The rates, for paired differences between methods."""

    @property
    def perfect_rank(self) -> int:
        """It can only grow with more probes, and so has no interval."""
        return len(self.cmc)


class _Scores(NamedTuple):
    values: np.ndarray
    people: Labels
    """Whose probe gave each."""


def measure(trial: Trial, fpir: float, weights: Weights) -> Metrics:
    people = trial.samples.people[trial.probes]
    mated, ranks = people[trial.mated], trial.ranks[trial.mated]
    genuine, impostor = (
        _Scores(trial.scores[pairs].astype(float), people[trial.searches[pairs]])
        for pairs in (trial.genuine, ~trial.genuine)
    )
    rates = error_rates(genuine.values, impostor.values)
    resampled = {f"rank{n}": weights.share(ranks <= n, mated) for n in range(1, RANKS + 1)} | {
        "eer": _eer(rates, genuine, impostor, weights),
        "fnir": _fnir(trial, people, weights, fpir),
    }
    estimates = {name: own.estimate for name, own in resampled.items()}
    estimates["decidability"] = _decidability(genuine, impostor, weights)
    return Metrics(estimates, np.cumsum(np.bincount(ranks)[1:]) / len(ranks), rates, resampled)


def error_rates(genuine: Floats, impostor: Floats) -> ErrorRates:
    """Between two genuine scores only false matches change, so the curve has no other corner."""
    thresholds = _at_and_above(genuine)
    rejected, missed = (
        np.searchsorted(np.sort(scores), thresholds) / len(scores) for scores in (impostor, genuine)
    )
    return ErrorRates(thresholds, 1 - rejected, missed)


def _at_and_above(scores: Floats) -> Floats:
    """Thresholds at each score and just above it, between two that accept all and none."""
    return np.unique(np.concatenate([[-np.inf, np.inf], scores, np.nextafter(scores, np.inf)]))


def _eer(rates: ErrorRates, genuine: _Scores, impostor: _Scores, weights: Weights) -> Resampled:
    quantiles = np.linspace(0, 1, _RESAMPLED_THRESHOLDS)
    marks = [np.quantile(own.values, quantiles, method="nearest") for own in (genuine, impostor)]
    thresholds = _at_and_above(np.concatenate(marks))

    def below(scores: _Scores, unmet: float) -> tuple[Floats, Floats]:
        slots = len(thresholds) + 1
        cells = scores.people * slots + np.searchsorted(thresholds, scores.values, "right")
        counts = np.bincount(cells, minlength=weights.met.shape[1] * slots).reshape(-1, slots)
        cumulative = counts.cumsum(axis=1, dtype=float)
        return weights.shares(cumulative[:, :-1], cumulative[:, -1], unmet)

    fewest_missed, most_missed = below(genuine, 1)
    # Someone may never match themselves, but nobody matches everybody else: only one in a gallery.
    fewest_rejected, most_rejected = below(impostor, len(genuine.values) / len(impostor.values))
    return Resampled(
        float(_equal_error(rates.false_match[None], rates.false_non_match[None])[0]),
        _equal_error(1 - most_rejected, fewest_missed),
        _equal_error(1 - fewest_rejected, most_missed),
    )


def _equal_error(false_match: Floats, false_non_match: Floats) -> Floats:
    """For each row, where the straight lines between its points cross equality."""
    gaps, rows = false_non_match - false_match, np.arange(len(false_match))
    after = (gaps < 0).sum(axis=1).clip(1, gaps.shape[1] - 1)
    short, past = -gaps[rows, after - 1], gaps[rows, after]
    first, second = false_non_match[rows, after - 1], false_non_match[rows, after]
    return np.asarray(first + (second - first) * (short / (short + past).clip(1e-12)).clip(0, 1))


def _decidability(genuine: _Scores, impostor: _Scores, weights: Weights) -> Estimate:
    """Daugman's d': the gap between the means, in units of the root of the mean variance.

    It has no bounds, so its interval is Student's, from leaving out each person. The lower end also
    allows for a person not met, whose own ear scores like anyone else's.
    """
    same, other = (
        np.column_stack([weights.sums(values**power, owners) for power in range(3)])
        for values, owners in (genuine, impostor)
    )
    value = float(_gap(same.sum(axis=0), other.sum(axis=0)))
    met, freedom = other[:, 0] > 0, max(np.count_nonzero(same[:, 0]) - 1, 1)
    without = _gap(same.sum(axis=0) - same[met], other.sum(axis=0) - other[met])
    reach = float(stdtrit(freedom, 1 - TAIL) * without.std() * np.sqrt(met.sum() + 1))
    unmet = other.sum(axis=0) * same[same[:, 0] > 0, 0].mean() / other[:, 0].sum()
    least = _gap(weights.met @ same + weights.unmet * unmet, weights.met @ other)
    return Estimate(value, min(value - reach, float(np.quantile(least, TAIL))), value + reach)


def _gap(*sums: Floats) -> Floats:
    """From the genuine and the impostor scores' count, sum and sum of squares, in the last axis."""
    means, squares = ([own[..., n] / own[..., 0].clip(1e-12) for own in sums] for n in (1, 2))
    variance = np.mean(squares - np.square(means), axis=0)
    return np.asarray((means[0] - means[1]) / np.sqrt(variance.clip(1e-18)))


def _fnir(trial: Trial, people: Labels, weights: Weights, fpir: float) -> Resampled:
    """The share of mated searches not named, at the lowest threshold that keeps to `fpir`.

    Where the trial has no strangers, each probe stands in for one, with its own ear left out.
    """
    strangers = trial.mated if trial.mated.all() else ~trial.mated
    best = trial.scores[trial.rivals[strangers]].astype(float)
    order = np.argsort(-best)
    alarms, alarmed = np.append(best[order], -np.inf), people[strangers][order]
    hits = np.where(trial.ranks == 1, trial.scores[trial.mates], -np.inf)[trial.mated]
    value = np.mean(hits <= alarms[int(fpir * len(best) + 1e-9)])

    # The stranger not met outscores all the others. Where they alone exceed the allowance, the
    # threshold lies among scores not seen, and the tail is continued as an exponential.
    highest = best[order][: _TAIL_SCORES + 1]
    decay = (highest - highest[-1]).sum() / max(len(highest) - 1, 1)
    unmet = weights.unmet[:, 0] * len(best) / len(np.unique(alarmed))
    whole = weights.met @ weights.sums(np.ones(len(best)), alarmed) + unmet
    allowed = max(fpir, 1e-12) * whole
    raised = weights.met[:, alarmed[: int(4 * fpir * len(best)) + 1000]].cumsum(axis=1)
    lowest, strictest = (
        alarms[(raised <= left[:, None]).sum(axis=1)] for left in (allowed, allowed - unmet)
    )
    strictest += decay * np.log(unmet / allowed).clip(0)

    mated = people[trial.mated]
    unknown = weights.unmet[:, 0] * len(mated) / len(np.unique(mated))
    total = weights.met @ weights.sums(np.ones(len(mated)), mated) + unknown
    least, most = (
        np.array([own[mated[hits <= at]].sum() for own, at in zip(weights.met, ats, strict=True)])
        for ats in (lowest, strictest)
    )
    return Resampled(float(value), least / total, (most + unknown) / total)
