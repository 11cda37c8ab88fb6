import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import pdist
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline

from recognize.matching.methods import Recipe
from recognize.samples import group_means
from recognize.training.subspaces import DCVA, fit_basis


@given(st.lists(st.integers(1, 5), min_size=2, max_size=8), st.integers(0, 100))
def test_dcva_maps_each_training_class_to_one_point(sizes, seed):
    classes = np.arange(len(sizes)).repeat(sizes)
    features = np.random.default_rng(seed).normal(size=(len(classes), 50))
    dcva = DCVA().fit(features, classes)
    points, residuals = group_means(dcva.transform(features), classes)
    assert dcva.exact_
    assert points.shape[1] == len(sizes) - 1
    assert np.abs(residuals).max() < 1e-9
    assert pdist(points).min() > 0.1


def test_dcva_with_more_samples_than_features_says_so_and_still_classifies():
    rng = np.random.default_rng(0)
    classes = np.arange(3).repeat(30)
    features = rng.normal(size=(3, 10))[classes] + rng.normal(0, np.linspace(0.01, 1, 10), (90, 10))
    names = np.array(["a", "b", "c"])[classes]
    pipeline = make_pipeline(DCVA(), KNeighborsClassifier(1)).fit(features[::2], names[::2])
    assert not pipeline[0].exact_
    assert pipeline.score(features[1::2], names[1::2]) > 0.9


@pytest.mark.parametrize("subspace", ["lda", "dcva", "rlda"])
def test_discriminant_subspaces_ignore_a_strong_nuisance(subspace):
    rng = np.random.default_rng(0)
    ears = np.arange(10).repeat(6)
    features = rng.normal(size=(10, 80))[ears] + rng.normal(0, 0.1, (60, 80))
    features += rng.normal(0, 3, (60, 1))
    features -= features.mean(axis=0)
    basis = fit_basis(Recipe("pixels", subspace, "euclidean", 20), (1, 1), features, ears, ears)
    means, residuals = group_means(features @ basis, ears)
    assert residuals.std() < 0.5 * means.std()


def test_identical_images_are_refused():
    ears = np.arange(4).repeat(2)
    with pytest.raises(ValueError, match="nothing to learn"):
        fit_basis(Recipe("pixels", "lda", "euclidean"), (1, 1), np.eye(4)[ears], ears, ears)
