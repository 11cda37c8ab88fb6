"""How often the 95% intervals hold the true value, in trials of simulated scores.

    python -m benchmarks.intervals [TRIALS]

People differ in how well they match themselves and others, and pairs differ in their likeness. In
one population, one person in twenty can hardly be matched at all.
"""

import sys
from collections import Counter
from pathlib import Path

import numpy as np

from recognize.evaluation.gate import Attempt, GateCounts, Outcome
from recognize.evaluation.intervals import Weights
from recognize.evaluation.metrics import measure
from recognize.evaluation.trial import Trial
from recognize.samples import Record, Samples

PROBES, FPIR = 3, 0.01
POPULATIONS = {"many errors": (2, 0), "few errors": (5, 0), "hard people": (6, 0.05)}
"""The gap between genuine and impostor scores, and the share of people who have none."""
OUTCOMES = [Outcome.UNKNOWN, Outcome.MISNAMED]
MEASURES = ["rank1", "eer", "fnir", "decidability"]


def draw_scores(rng, people, gap, hard_share):
    """Of a method, and of a slightly worse one: (2, people, PROBES, people)."""
    wolves, lambs = rng.normal(0, 0.3, (2, people))
    likeness = wolves[:, None] + lambs + rng.normal(0, 0.5, (people, people))
    own = gap * (rng.random(people) >= hard_share) + rng.normal(0, 0.7, people)
    scores = (likeness + np.diag(own))[:, None] + rng.normal(0, 0.7, (people, PROBES, people))
    return np.array([scores, scores + rng.normal(0, 0.6, scores.shape)])


def as_trial(galleries):
    """One method's scores in several galleries, each of its own people."""
    count, people = galleries.shape[:2]
    rows = np.arange(count * people).reshape(count, people)
    probes = rows.repeat(PROBES)
    return Trial(
        Samples([Record(Path(), str(row)) for row in range(rows.size)], np.empty(0)),
        probes,
        np.arange(len(probes)).repeat(people),
        rows.repeat(people * PROBES, axis=0).ravel(),
        galleries.ravel(),
    )


def estimates(scores, weights):
    first, second = (measure(as_trial(own), FPIR, weights) for own in scores.swapaxes(0, 1))
    return {name: first.estimates[name] for name in MEASURES} | {
        f"{name} difference": (first.resampled[name] - second.resampled[name]).estimate
        for name in ("rank1", "eer")
    }


def coverage(people, population, trials, resamples=400):
    """By measure. The true values are those of 20,000 people, in galleries of the same size."""

    def weights(count, resamples):
        drawn = rng.standard_exponential((resamples, count + 1))
        return Weights(drawn[:, 1:], drawn[:, :1])

    rng, held = np.random.default_rng(people), Counter()
    many = np.array([draw_scores(rng, people, *population) for _ in range(20_000 // people)])
    truth = estimates(many, weights(20_000, 1))
    for _ in range(trials):
        found = estimates(draw_scores(rng, people, *population)[None], weights(people, resamples))
        held.update(
            {name: int(own.low <= truth[name].value <= own.high) for name, own in found.items()}
        )
    return {name: count / trials for name, count in held.items()}


def stranger_coverage(people, threshold, trials):
    """Of the share of strangers named, when each person in turn is the only one enrolled."""

    def named(people):
        return draw_scores(rng, people, -np.inf, 0)[0].reshape(-1, people) > threshold

    rng, held = np.random.default_rng(people), 0
    truth = named(2000).mean()
    for seed in range(trials):
        attempts = [
            Attempt(
                probe, str(probe // PROBES), enrolled, is_stranger, OUTCOMES[int(is_named)], None
            )
            for (probe, enrolled), is_named in np.ndenumerate(named(people))
            for is_stranger in [probe // PROBES != enrolled]
        ]
        _, low, high = GateCounts.of(1, attempts, seed).rates["strangers_named"]
        held += low <= truth <= high
    return held / trials


if __name__ == "__main__":
    trials = int(sys.argv[1]) if sys.argv[1:] else 400
    for people in (10, 100):
        for title, population in POPULATIONS.items():
            shares = coverage(people, population, trials)
            print(f"{people} people, {title}:", *(f"{n} {s:.1%};" for n, s in shares.items()))
        for title, threshold in (("3%", 1.8), ("0.1%", 3.0)):
            share = stranger_coverage(people, threshold, trials)
            print(f"{people} people, {title} of strangers named: {share:.1%}", flush=True)
