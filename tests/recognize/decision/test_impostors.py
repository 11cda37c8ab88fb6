"""The threshold holds at a site whose ears the model finds all somewhat alike."""

import numpy as np
import pytest

from recognize.decision.enrolled import EnrolledEars
from recognize.decision.impostors import MOST_REFERENCES, ImpostorModel
from recognize.decision.verdict import Enrollee
from tests.ears import MATCHER

_SHAPE_AXES = 80


class Site:
    """Ears that differ in 80 ways, and of whose energy the camera accounts for `shift`."""

    def __init__(self, shift):
        self._rng = np.random.default_rng(0)
        self._axes = self._rng.normal(size=(_SHAPE_AXES + 1, MATCHER.dimensions))
        self._shift = shift

    def people(self, count):
        return self._rng.normal(size=(count, _SHAPE_AXES))

    def seen(self, people):
        shapes = people + self._rng.normal(0, 0.4, people.shape)
        camera = np.sqrt(self._shift / (1 - self._shift) * shapes.var() * _SHAPE_AXES)
        vectors = np.column_stack([shapes, np.full(len(shapes), camera)]) @ self._axes
        gains = np.repeat([*MATCHER.gains, 0], [*MATCHER.widths, 1])
        vectors *= np.sqrt(9 / (vectors**2 @ gains))[:, None]
        vectors[:, -1] = 0.9 / (1 - self._shift)
        return vectors.astype(np.float32)


@pytest.mark.parametrize("shift", [0, 0.4])
@pytest.mark.parametrize("enrolled", [1, 2, 10, 100, 2000])
def test_strangers_are_named_no_more_often_than_promised_and_the_enrolled_are(shift, enrolled):
    site, named, missed = Site(shift), [], []
    for _ in range(max(40 // enrolled, 2)):
        people = site.people(enrolled)
        strangers = ImpostorModel(MATCHER, site.seen(people))
        threshold = strangers.threshold(0.02 / enrolled)
        for probe in site.seen(site.people(min(20 * enrolled, 300))):
            named.append(strangers.search(probe[None]).max() > threshold)
        for row, probe in list(enumerate(site.seen(people)))[-20:]:
            missed.append(strangers.search(probe[None])[row] <= threshold)
    assert np.mean(named) <= 0.03
    assert np.mean(missed) <= 0.1


def test_a_wanted_row_is_scored_however_unlike():
    site = Site(0)
    templates = site.seen(site.people(MOST_REFERENCES + 500))
    strangers, probe = ImpostorModel(MATCHER, templates), site.seen(site.people(1))
    unscored = int(strangers.search(probe).argmin())
    assert strangers.search(probe)[unscored] == -np.inf
    assert strangers.search(probe, unscored)[unscored] == pytest.approx(
        strangers.compare(probe, templates[unscored][None]), abs=1e-3
    )


def test_blocks_score_as_one_array_does():
    site = Site(0)
    templates, probe = site.seen(site.people(400)), site.seen(site.people(1))
    in_blocks = ImpostorModel(MATCHER, *np.split(templates, [1, 200, 300, 399]))
    whole = ImpostorModel(MATCHER, templates)
    assert in_blocks.search(probe, 399) == pytest.approx(whole.search(probe, 399), abs=1e-3)


def test_a_very_large_gallery_is_held_in_fewer_bytes_and_scores_the_same():
    site = Site(0.3)
    people = site.people(10_000)
    templates, names = site.seen(people), [Enrollee(str(n), "") for n in range(10_000)]
    ears = EnrolledEars.gathered(
        (names[at : at + 1000], templates[at : at + 1000]) for at in range(0, 10_000, 1000)
    )
    ears += EnrolledEars(names[:1], templates[:1])  # exact rows, after the halved ones
    assert sum(block.nbytes for block in ears.blocks) < 0.96 * templates.nbytes
    held = ImpostorModel(MATCHER, *ears.blocks)
    exact = ImpostorModel(MATCHER, templates, templates[:1])
    for row in (0, 9000, 9999):
        probe = site.seen(people[row : row + 1])
        assert held.search(probe).argmax() == exact.search(probe).argmax()
        assert held.search(probe)[row] == pytest.approx(exact.search(probe)[row], abs=0.01)


def test_a_reference_scores_as_it_would_outside_the_gallery():
    site = Site(0.3)
    people = site.people(150)
    templates, probes = site.seen(people), site.seen(people[:5])
    inside = ImpostorModel(MATCHER, templates)
    for row, probe in enumerate(probes):
        outside = ImpostorModel(MATCHER, np.delete(templates, row, axis=0))
        assert inside.search(probe[None])[row] == pytest.approx(
            outside.compare(probe[None], templates[row][None]), rel=0.03
        )


def test_one_person_enrolled_twice_shows_and_locks_nobody_out():
    site = Site(0)
    people = site.people(100)
    clean = ImpostorModel(MATCHER, site.seen(people))
    doubled = ImpostorModel(MATCHER, site.seen(np.vstack([people, people[:1]])))
    assert doubled.threshold(1e-5) < clean.threshold(1e-5) + 0.6
    assert [own.pairs_above(own.threshold(1e-5)) for own in (clean, doubled)] == [0, 1]


@pytest.mark.parametrize("before", [5, MOST_REFERENCES + 50])
def test_the_first_person_from_a_new_camera_attracts_no_strangers(before):
    old, new = Site(0), Site(0.4)
    people = old.people(before + 301)
    strangers = ImpostorModel(MATCHER, old.seen(people[:before]), new.seen(people[before:][:1]))
    threshold = strangers.threshold(1e-3 / (before + 1))
    own, *others = (strangers.search(probe[None])[-1] for probe in new.seen(people[before:]))
    assert max(others) < threshold
    assert abs(np.mean(others)) < 0.5
    assert own > max(others)


def test_templates_unlike_any_ear_do_not_lower_the_threshold():
    site = Site(0)
    templates = site.seen(site.people(100))
    templates[1:, :-1] = np.random.default_rng(0).permuted(templates[1:, :-1], axis=1)
    strangers = ImpostorModel(MATCHER, templates)
    scores = [strangers.search(probe[None])[0] for probe in site.seen(site.people(1000))]
    assert max(scores) < strangers.threshold(1e-5)
