"""The threshold holds at a site whose ears the model finds all somewhat alike."""

from dataclasses import replace
from statistics import NormalDist

import numpy as np
import pytest

from recognize.decision.cohort import GROUP_PEOPLE, Cohort
from recognize.decision.collector import CohortCollector
from recognize.decision.enrolled import EnrolledEars
from recognize.decision.gallery import Gallery
from recognize.decision.impostors import MOST_REFERENCES, ImpostorModel
from recognize.decision.verdict import Enrollee
from recognize.ears import Side
from recognize.matching.halves import products
from tests.ears import view

AXES = 70


class Matcher:
    """Inner products of unit vectors, whose last number is what it takes the camera's share for."""

    dimensions, channels = 2 * AXES + 1, ()

    def compare(self, probes, templates):
        return products(probes * (np.arange(self.dimensions) < 2 * AXES).astype("f4"), templates)

    def threshold(self, rate):
        return -NormalDist().inv_cdf(rate) / AXES**0.5

    def novelty(self, vectors):
        return vectors[:, -1]


class Site:
    """Of whose ears' energy the camera accounts for `share`, and the matcher notices `noticed`."""

    def __init__(self, share, noticed=None, seed=0):
        self._rng = np.random.default_rng(seed)
        camera = self._rng.normal(size=2 * AXES)
        self._camera = camera * share**0.5 / np.linalg.norm(camera)
        self._share, self._noticed = share, share if noticed is None else noticed

    def people(self, count):
        return self._rng.normal(size=(count, AXES))

    def seen(self, people):
        own = np.pad(people + self._rng.normal(0, 0.4, people.shape), ((0, 0), (0, AXES)))
        own *= (1 - self._share) ** 0.5 / np.linalg.norm(own, axis=1, keepdims=True)
        return np.column_stack([own + self._camera, np.full(len(own), self._noticed)]).astype("f4")

    def strangers(self, count):
        return self.seen(self.people(count))


class VectorGallery(Gallery):
    """Takes views that carry their vector in place of a crop."""

    def probe(self, views):
        return views[0].crop[None]


def as_views(vector):
    return [replace(view(1), crop=vector)]


def error_rates(site, enrolled, fpir, cohort=None):
    named, missed = [], []
    for _ in range(max(60 // enrolled, 2)):
        people = site.people(enrolled)
        model = ImpostorModel(Matcher(), site.seen(people), cohort)
        threshold = model.threshold(fpir / enrolled)
        named.extend(model.scores(site.strangers(min(50 * enrolled, 400))).max(axis=1) > threshold)
        missed.extend(model.scores(site.seen(people[:50])).diagonal() <= threshold)
    return np.mean(named), np.mean(missed)


@pytest.mark.parametrize(("share", "noticed"), [(0, 0), (0.4, 0.4), (0.3, 0.2)])
@pytest.mark.parametrize("enrolled", [1, 2, 10, 100, 2000])
def test_strangers_are_named_no_more_often_than_promised_and_the_enrolled_are(
    share, noticed, enrolled
):
    named, missed = error_rates(Site(share, noticed), enrolled, fpir=0.02)
    assert named <= 0.025
    assert missed <= 0.05


def test_with_enough_people_the_camera_needs_no_noticing_and_strangers_score_0_and_1():
    site = Site(0.4, noticed=0)
    scores = ImpostorModel(Matcher(), site.strangers(40)).scores(site.strangers(500))
    assert (scores.mean(), scores.std()) == pytest.approx((0, 1), abs=0.2)


def test_with_nobody_enrolled_two_ears_can_still_be_compared():
    site = Site(0.3)
    people, model = site.people(50), ImpostorModel(Matcher(), site.strangers(0))
    scores = model.compare(site.seen(people), site.seen(people))
    assert scores.diagonal().min() > model.threshold(0.01) > np.median(scores)


def test_a_reference_scores_as_it_would_outside_the_gallery():
    site = Site(0.3)
    people = site.people(150)
    templates, probes = site.seen(people), site.seen(people[:5])
    inside = ImpostorModel(Matcher(), templates).scores(probes)
    for row in range(5):
        outside = ImpostorModel(Matcher(), np.delete(templates, row, axis=0))
        assert inside[:, row] == pytest.approx(
            outside.compare(probes, templates[[row]])[:, 0], rel=0.03, abs=0.05
        )


def test_a_large_gallery_in_fewer_bytes_scores_as_an_evaluation_does():
    site = Site(0.3)
    people = site.people(10_000)
    templates, names = site.seen(people), [Enrollee(str(n), "") for n in range(10_000)]
    ears = EnrolledEars.gathered(
        (names[at : at + 1000], templates[at : at + 1000]) for at in range(0, 10_000, 1000)
    )
    assert sum(block.nbytes for block in ears.blocks) < 0.96 * templates.nbytes
    gallery, rows = VectorGallery(Matcher(), {Side.LEFT: ears}), [0, MOST_REFERENCES, 9999]
    probes = site.seen(people[rows])
    exact = ImpostorModel(Matcher(), templates).scores(probes)
    for row, probe, expected in zip(rows, probes, exact, strict=True):
        unlike = int(expected.argmin())
        scores = gallery.scores(as_views(probe), wanted=unlike)
        assert scores.argmax() == row
        assert scores[[row, unlike]] == pytest.approx(expected[[row, unlike]], abs=0.1)


def test_one_person_enrolled_twice_shows_and_locks_nobody_out():
    site = Site(0)
    people = site.people(100)
    clean = ImpostorModel(Matcher(), site.seen(people))
    doubled = ImpostorModel(Matcher(), site.seen(np.vstack([people, people[:1]])))
    assert doubled.threshold(1e-5) < clean.threshold(1e-5) + 0.1
    assert [own.pairs_above(own.threshold(1e-5)) for own in (clean, doubled)] == [0, 1]


@pytest.mark.parametrize("old_share", [0, 0.3])
@pytest.mark.parametrize("before", [5, MOST_REFERENCES + 50])
def test_the_first_person_from_a_new_camera_attracts_no_strangers(before, old_share):
    old, new = Site(old_share), Site(0.4, seed=1)
    people = new.people(500)
    model = ImpostorModel(Matcher(), np.vstack([old.strangers(before), new.seen(people[:1])]))
    own, *others = model.scores(new.seen(people))[:, -1]
    assert max(others) < min(own, model.threshold(1e-3 / (before + 1)))


def collect(vectors):
    gallery, collector = VectorGallery(Matcher()), CohortCollector()
    return [group for vector in vectors if (group := collector.add(gallery, as_views(vector)))]


def test_those_who_pass_teach_the_camera_to_a_gallery_of_one():
    site = Site(0.25, noticed=0)
    first, second, *_ = collect(site.strangers(70))
    cohort = Cohort.from_bytes(first.merged(second).to_bytes())
    assert error_rates(site, 1, fpir=0.02)[0] > 0.1
    assert max(error_rates(site, 1, 0.02, cohort)) <= 0.025


def test_one_lingering_person_counts_once_and_cannot_be_picked_out():
    site = Site(0)
    lingerer = site.people(1)
    assert not collect(site.seen(lingerer.repeat(100, axis=0)))
    queue = np.vstack([np.vstack([lingerer.repeat(5, axis=0), site.people(1)]) for _ in range(25)])
    [cohort] = collect(site.seen(queue))
    cosine = site.seen(lingerer)[0] @ cohort.mean / np.linalg.norm(cohort.mean)
    assert cosine < 2 / GROUP_PEOPLE**0.5


@pytest.mark.parametrize(
    "blob", [b"", b"\x02" + bytes(41), b"\x01" + bytes(40), b"\x01\0" + b"\xff" * 40]
)
def test_damaged_statistics_are_refused(blob):
    with pytest.raises(ValueError, match="statistics"):
        Cohort.from_bytes(blob)
