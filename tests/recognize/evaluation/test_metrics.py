"""The measures against scikit-learn's and pyeer's, and against plain loops."""

from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pyeer import cmc_stats, eer_stats
from scipy.optimize import brentq
from scipy.stats import binomtest
from sklearn.metrics import roc_auc_score, roc_curve, top_k_accuracy_score

from benchmarks.intervals import POPULATIONS, coverage
from recognize.evaluation.intervals import Weights
from recognize.evaluation.metrics import measure
from recognize.evaluation.trial import Trial
from recognize.samples import Record, Samples


def trial_of(scores, owners):
    """Column n is person n's template. An owner past the last column is a stranger."""
    probes, enrolled = scores.shape
    records = [Record(Path(), str(person)) for person in (*range(enrolled), *owners)]
    return Trial(
        Samples(records, np.empty(0)),
        enrolled + np.arange(probes),
        np.arange(probes).repeat(enrolled),
        np.tile(np.arange(enrolled), probes),
        scores.astype(np.float32).ravel(),
    )


def measured(trial, fpir=0.01):
    return measure(trial, fpir, Weights.draw(trial.samples.people.max() + 1, 0))


def values(trial, fpir=0.01):
    return {name: own.value for name, own in measured(trial, fpir).estimates.items()}


def random_scores(seed, owners, separation=1.5):
    genuine = owners[:, None] == np.arange(10)
    return np.random.default_rng(seed).normal(separation * genuine).astype(np.float32), genuine


@settings(max_examples=15)
@given(st.integers(0, 1000), st.floats(0, 3))
def test_ranks_agree_with_scikit_learn(seed, separation):
    owners = np.arange(40) % 10
    scores, _ = random_scores(seed, owners, separation)
    metrics = measured(trial_of(scores, owners))
    cmc = [top_k_accuracy_score(owners, scores, k=rank) for rank in range(1, 10)] + [1]
    assert [metrics.estimates[f"rank{n}"].value for n in range(1, 6)] == pytest.approx(cmc[:5])
    assert metrics.perfect_rank == cmc.index(1) + 1
    assert metrics.cmc == pytest.approx(cmc[: cmc.index(1) + 1])


@settings(max_examples=15)
@given(st.integers(0, 1000), st.sampled_from([0, 1, 5]))
def test_verification_agrees_with_scikit_learn_even_among_ties(seed, decimals):
    owners = np.arange(40) % 10
    scores, genuine = random_scores(seed, owners)
    scores = scores.round(decimals)
    metrics = measured(trial_of(scores, owners))
    false, true, _ = roc_curve(genuine.ravel(), scores.ravel())
    eer = brentq(lambda rate: 1 - rate - np.interp(rate, false, true), 0, 1)
    same, different = scores[genuine], scores[~genuine]
    gap = (same.mean() - different.mean()) / np.sqrt((same.var() + different.var()) / 2)
    area = -np.trapezoid(1 - metrics.error_rates.false_non_match, metrics.error_rates.false_match)
    assert metrics.estimates["eer"].value == pytest.approx(eer, abs=1e-6)
    assert metrics.estimates["decidability"].value == pytest.approx(gap, abs=1e-4)
    assert area == pytest.approx(roc_auc_score(genuine.ravel(), scores.ravel()))


@pytest.mark.parametrize("people", [10, 20], ids=["own ear left out", "true strangers"])
@pytest.mark.parametrize("fpir", [0, 0.1, 0.33, 1])
def test_fnir_agrees_with_trying_every_threshold(people, fpir):
    owners = np.arange(80) % people
    scores, genuine = random_scores(0, owners, 2.5)
    mated, rivals = owners < 10, np.where(genuine, -np.inf, scores).max(axis=1)
    alarms = rivals if mated.all() else rivals[~mated]
    lowest = min(at for at in (-np.inf, *alarms) if np.mean(alarms > at) <= fpir)
    expected = np.mean(scores[genuine] <= np.maximum(rivals[mated], lowest))
    assert values(trial_of(scores, owners), fpir)["fnir"] == pytest.approx(expected)


def test_a_matcher_that_always_ties_gets_nothing_right():
    found = values(trial_of(np.ones((10, 10)), range(10)))
    assert (found["rank5"], found["eer"], found["fnir"]) == (0, 0.5, 1)


def test_intervals_resample_people_so_repeated_probes_do_not_narrow_them():
    scores, _ = random_scores(1, np.arange(10))
    once, often = (
        measured(trial_of(np.tile(scores, (copies, 1)), [*range(10)] * copies)).estimates
        for copies in (1, 20)
    )
    assert once["rank1"] == pytest.approx(often["rank1"])
    assert once["rank1"].high - once["rank1"].low == pytest.approx(0.6, abs=0.11)


@pytest.mark.parametrize("seed", range(5))
def test_error_rates_agree_with_pyeer(seed):
    owners = np.arange(200) % 10
    scores, genuine = random_scores(seed, owners)
    metrics = measured(trial_of(scores, owners))
    thresholds, fmr, fnmr = eer_stats.calculate_roc(scores[genuine], scores[~genuine])
    ours = metrics.error_rates
    shared, at_theirs, at_ours = np.intersect1d(thresholds, ours.thresholds, return_indices=True)
    assert len(shared) == 200
    assert ours.false_match[at_ours] == pytest.approx(fmr[at_theirs])
    assert ours.false_non_match[at_ours] == pytest.approx(fnmr[at_theirs])
    # It gives the steps on either side of the crossing, and we the point between them.
    _, low, high, _ = eer_stats.get_eer_values(fmr, fnmr)
    assert low - 1e-9 <= metrics.estimates["eer"].value <= high + 1e-9
    searches = {
        probe: ([owner], [(other, own[other]) for other in np.argsort(-own)])
        for probe, (owner, own) in enumerate(zip(owners, scores, strict=True))
    }
    assert metrics.cmc == pytest.approx(cmc_stats.get_cmc_curve(searches, metrics.perfect_rank))


@pytest.mark.parametrize("right", [0, 3, 27, 28])
def test_with_one_probe_a_person_the_interval_is_clopper_and_pearsons(right):
    share = Weights.draw(28, 0).share(np.arange(28) < right, np.arange(28))
    assert share.estimate[1:] == pytest.approx(binomtest(right, 28).proportion_ci(), abs=0.012)


def test_pairing_shows_a_gain_that_two_intervals_hide():
    weights, people = Weights.draw(100, 0), np.arange(100)
    worse, better = (weights.share(people < right, people) for right in (50, 60))
    assert worse.estimate.high > better.estimate.low
    assert (better - worse).estimate.low > 0


def test_intervals_cover_the_truth_with_ten_people_of_whom_few_are_hard():
    assert min(coverage(10, POPULATIONS["hard people"], 60, resamples=200).values()) >= 0.93
