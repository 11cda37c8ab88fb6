from dataclasses import replace

import numpy as np
import pytest

from calibration.band import Band
from recognize.matching.methods import find_method
from recognize.samples import Samples
from recognize.training.comparison import Comparison, compare_matchers, cross_validate
from recognize.training.matcher import Trainer
from tests.recognize.patterns import pattern_samples

SAMPLES = pattern_samples(9, images=3)


def train(samples, method="pixels+pca/cosine"):
    return Trainer(samples, Band.THERMAL).train(find_method(method))


@pytest.fixture(scope="module")
def good():
    return train(pattern_samples(30, seed=1))


@pytest.fixture(scope="module")
def poor():
    """It learnt from crops of which only a corner showed anything."""
    samples = pattern_samples(6, seed=2)
    crops = np.zeros_like(samples.crops)
    crops[:, :5, :5] = samples.crops[:, :5, :5]
    return train(Samples(samples.records, crops))


def test_the_better_of_two_matchers_is_told_either_way_round(good, poor):
    up, down = compare_matchers(poor, good, SAMPLES), compare_matchers(good, poor, SAMPLES)
    assert (up.is_better, up.is_worse, down.is_better, down.is_worse) == (True, False, False, True)
    figures = up.figures()
    assert (figures["people"], figures["probes"]) == (9, 18)
    assert figures["missed_after"] < figures["missed_before"]


def test_a_matcher_is_no_better_than_itself(good):
    same = compare_matchers(good, good, SAMPLES)
    assert not same.is_better
    assert not same.is_worse


def test_a_gain_for_one_person_alone_is_not_enough():
    people, before = np.arange(6).repeat(4), np.full(24, -1.0)
    assert not Comparison(people, before, before + 3 * (people == 0) - 0.1).is_better
    assert Comparison(people, before, before + 3 * (people < 4) - 0.1).is_better


def test_too_low_a_threshold_buys_no_matches(poor):
    lax = replace(poor, thresholds=poor.thresholds / 10)
    assert compare_matchers(poor, lax, SAMPLES).figures()["missed_after"] > 9


def test_later_visits_probe_where_there_are_any(good):
    visits = pattern_samples(3, images=2, visits=3)
    assert compare_matchers(good, good, visits).figures()["probes"] == 3 * 4


def test_everyone_is_tested_once_by_a_matcher_that_never_saw_them(good):
    trained_on = []

    def watched(samples):
        trained_on.append({record.subject for record in samples.records})
        return good

    assert cross_validate(good, watched, SAMPLES).figures()["people"] == 9
    held_out = [{record.subject for record in SAMPLES.records} - own for own in trained_on]
    assert sorted(map(len, held_out)) == [3, 3, 3]
    assert len(set.union(*held_out)) == 9


def test_too_few_people_give_no_verdict(good):
    assert cross_validate(good, train, pattern_samples(5)) is None
    assert compare_matchers(good, good, pattern_samples(5, images=1)) is None
