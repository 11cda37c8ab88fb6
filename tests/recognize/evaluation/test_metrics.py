"""The measures against scikit-learn's, and against plain loops."""

from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import brentq
from sklearn.metrics import roc_auc_score, roc_curve, top_k_accuracy_score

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


def values(trial, fpir=0.01):
    return {name: own.value for name, own in measure(trial, fpir, 0).estimates.items()}


def random_scores(seed, owners, separation=1.5):
    genuine = owners[:, None] == np.arange(10)
    return np.random.default_rng(seed).normal(separation * genuine).astype(np.float32), genuine


@settings(max_examples=15)
@given(st.integers(0, 1000), st.floats(0, 3))
def test_ranks_agree_with_scikit_learn(seed, separation):
    owners = np.arange(40) % 10
    scores, _ = random_scores(seed, owners, separation)
    metrics = measure(trial_of(scores, owners), 0.01, 0)
    cmc = [top_k_accuracy_score(owners, scores, k=rank) for rank in range(1, 10)] + [1]
    assert [metrics.estimates[f"rank{n}"].value for n in range(1, 6)] == pytest.approx(cmc[:5])
    assert metrics.estimates["perfect_rank"].value == cmc.index(1) + 1
    assert metrics.cmc == pytest.approx(cmc[: cmc.index(1) + 1])


@settings(max_examples=15)
@given(st.integers(0, 1000), st.sampled_from([0, 1, 5]))
def test_verification_agrees_with_scikit_learn_even_among_ties(seed, decimals):
    owners = np.arange(40) % 10
    scores, genuine = random_scores(seed, owners)
    scores = scores.round(decimals)
    metrics = measure(trial_of(scores, owners), 0.01, 0)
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
    assert (found["rank5"], found["perfect_rank"], found["eer"], found["fnir"]) == (0, 10, 0.5, 1)


def test_intervals_resample_people_so_repeated_probes_do_not_narrow_them():
    scores, _ = random_scores(1, np.arange(10))
    once, often = (
        measure(trial_of(np.tile(scores, (copies, 1)), [*range(10)] * copies), 0.01, 0).estimates
        for copies in (1, 20)
    )
    assert once["rank1"] == pytest.approx(often["rank1"])
    assert once["rank1"].high - once["rank1"].low == pytest.approx(0.6, abs=0.11)
