"""Similarities, their fusion, and thresholds."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from scipy.stats import norm
from sklearn.metrics.pairwise import additive_chi2_kernel

from recognize.matching.similarities import SIMILARITIES
from recognize.matching.tail import fit_thresholds, look_up_threshold
from recognize.training.fusion import learnt_fusion, min_max_fusion


@pytest.mark.parametrize(
    ("name", "reference"),
    [
        ("euclidean", lambda a, b: -cdist(a, b)),
        ("chi-square", additive_chi2_kernel),
        ("intersection", lambda a, b: np.minimum(a[:, None], b).sum(axis=2)),
    ],
)
def test_similarities_agree_with_their_references(name, reference):
    rows = np.random.default_rng(0).poisson(0.7, (7, 40)).astype(np.float32)
    found = SIMILARITIES[name](rows[:3], rows[3:])
    np.testing.assert_allclose(found, reference(rows[:3], rows[3:]), rtol=1e-5)


def test_min_max_fusion_spans_the_training_pairs():
    gains, offset = min_max_fusion(np.array([[-1, 30]]), np.array([[-5, 10]]), [0.75, 0.25])
    pairs = np.array([[-1, 30], [-5, 10], [-1, 10]])
    assert pairs @ gains + offset == pytest.approx([1, 0, 0.75])


def test_learnt_fusion_favours_the_telling_channel_and_standardises_strangers():
    rng = np.random.default_rng(0)
    impostor = rng.normal(5, 2, (5000, 2))
    gains, offset = learnt_fusion(rng.normal((11, 5), 2, (500, 2)), impostor)
    scores = impostor @ gains + offset
    assert gains[0] > 10 * gains[1] > 0
    assert (scores.mean(), scores.std()) == pytest.approx((0, 1), abs=1e-6)


@pytest.mark.parametrize("count", [1000, 200_000])
@pytest.mark.parametrize("rate", [0.1, 1e-3, 1e-6])
def test_thresholds_find_a_gaussians_tail_beyond_the_evidence(count, rate):
    thresholds = fit_thresholds(np.random.default_rng(0).normal(size=count))
    assert (np.diff(thresholds) >= 0).all()
    assert -0.15 < look_up_threshold(thresholds, rate) - norm.isf(rate) < 0.5


def test_look_alikes_raise_the_threshold():
    scores = np.random.default_rng(0).normal(size=100_000)
    scores[:1000] *= 2
    assert look_up_threshold(fit_thresholds(scores), 1e-5) > norm.isf(1e-5) + 0.8


@pytest.mark.parametrize("rate", [0, 2, float("nan")])
def test_impossible_rates_are_refused(rate):
    with pytest.raises(ValueError, match="false match rate"):
        look_up_threshold(fit_thresholds(np.arange(10.0)), rate)
