from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from calibration.band import Band
from recognize.descriptors.catalogue import DESCRIPTORS, Descriptor, register_descriptor
from recognize.matching.methods import find_method, find_methods
from recognize.samples import Samples
from recognize.training.matcher import Trainer
from tests.recognize.patterns import pattern_samples


def parts(name):
    return [(own.descriptor, own.subspace, own.distance) for own in find_method(name).recipes]


def rank1(matcher):
    strangers = pattern_samples(6, 2, seed=1)
    templates = np.array([matcher.enrol(crop[None]) for crop in strangers.crops[::2]])
    scores = matcher.compare(matcher.describe(strangers.crops[1::2]), templates)
    return np.mean(scores.argmax(axis=1) == np.arange(6))


@pytest.fixture(scope="module")
def trainer():
    return Trainer(pattern_samples(12), Band.THERMAL)


def test_the_lwir_papers_methods_are_as_it_describes_them():
    assert len(find_methods(["lwir", "paper"])) == 16
    assert parts("PCA") == [("pixels", "pca", "euclidean")]
    assert parts("uLBP (16,2)") == [("ulbp16", None, "chi-square")]
    assert parts("banana") == [("banana", None, "intersection")]
    assert parts("paper") == parts("hog+dcva") + parts("ulbp8+lda") + parts("lpq+lda")
    assert find_method("paper").weights == pytest.approx((0.63, 0.12, 0.25))
    assert parts("paper2") == parts("paper")[:2]
    assert find_method("paper2").weights == pytest.approx((0.75, 0.25))


def test_own_weights_are_shares_and_absent_ones_are_learnt():
    assert find_method("hog+lda=3, lpq=1").weights == (0.75, 0.25)
    assert find_method("hog+lda,lpq").weights is None


@pytest.mark.parametrize(
    "name", ["", "sift", "hog+ica", "hog=1,lpq", "hog=0", "hog=-1", "lpq+lda/chi-square", "hog,"]
)
def test_a_bad_method_is_refused_with_the_choices(name):
    with pytest.raises(ValueError, match="Named methods"):
        find_method(name)


@pytest.mark.parametrize("method", find_methods(["lwir", "hog+lda,lpq"]), ids=lambda own: own.name)
def test_each_method_recognises_people_it_never_saw(trainer, method):
    assert rank1(trainer.train(method)) >= 5 / 6


def test_a_descriptor_of_ones_own_joins_a_fusion(trainer, request):
    register_descriptor("thumbnail", Descriptor(lambda crops: crops[:, ::4, ::4]))
    request.addfinalizer(lambda: DESCRIPTORS.pop("thumbnail"))
    assert rank1(trainer.train(find_method("thumbnail+pca=0.9,lpq=0.1"))) == 1
    with pytest.raises(ValueError, match="unused name"):
        register_descriptor("hog", DESCRIPTORS["thumbnail"])


def test_a_method_does_not_depend_on_those_trained_before_it(trainer):
    trainer.train(find_method("pca"))
    alone = Trainer(trainer.samples, Band.THERMAL).train(find_method("paper"))
    assert trainer.train(find_method("paper")).id == alone.id


def test_too_few_people_are_refused():
    with pytest.raises(ValueError, match="at least 4 people"):
        Trainer(pattern_samples(10, images=1), Band.THERMAL)


def test_strangers_do_not_match_for_sharing_a_dataset():
    def two_cameras(seed):
        samples = pattern_samples(16, seed=seed)
        second = samples.people >= 8
        samples.crops[second, :40] //= 2
        folders = [Path("second" if own else "first") for own in second]
        records = [
            replace(own, dataset=at) for own, at in zip(samples.records, folders, strict=True)
        ]
        return Samples(records, samples.crops)

    matcher = Trainer(two_cameras(0), Band.THERMAL).train(find_method("pixels+pca/cosine"))
    vectors = matcher.describe(two_cameras(1).crops)
    scores = matcher.compare(vectors, vectors)
    assert scores[:16, 16:32].mean() - scores[:16, 32:].mean() < scores[:16, 16:].std()


def test_a_dataset_for_each_person_trains_as_one_would(trainer):
    records = [replace(own, dataset=Path(own.subject)) for own in trainer.samples.records]
    apart = Trainer(Samples(records, trainer.samples.crops), Band.THERMAL)
    method = find_method("lpq+lda")
    np.testing.assert_array_equal(apart.train(method).thresholds, trainer.train(method).thresholds)
