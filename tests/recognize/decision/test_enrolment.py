"""A name holds one person."""

from dataclasses import replace

import pytest

from recognize.decision.enrolment import Finding, Problem, check_enrolment, without_strays
from recognize.decision.passages import Passage
from recognize.decision.templates import make_template, view_to_learn
from recognize.ears import Side
from tests.ears import MATCHER, view, views
from tests.recognize.decision.gates import NOBODY, enrollee, gallery


@pytest.mark.parametrize("enrolled", [(), (1, 2, 3)])
def test_one_persons_views_pass_and_anothers_among_them_are_picked_out(enrolled):
    assert check_enrolment(gallery(enrolled), views(4, (5, 25, 45, 155, 175))) == []
    batch = [view(4, 5), view(5, 5), view(4, 175), view(4, 25), view(4, 45), view(5, 25)]
    assert check_enrolment(gallery(enrolled), batch) == [Finding(Problem.MIXED, Side.LEFT, (1, 5))]


def test_a_few_strays_are_left_out_of_a_presence_and_many_are_not():
    own = views(4, (5, 15, 25, 35))
    assert without_strays(NOBODY, [view(6), *own]) == own
    crowd = own + views(6, (5, 15, 25))
    assert without_strays(NOBODY, crowd) == crowd


def test_more_views_must_be_like_the_names_own():
    assert check_enrolment(gallery(), [view(2, visit=1)], "2") == []
    assert check_enrolment(gallery(), [view(4)], "2") == [Finding(Problem.UNLIKE, Side.LEFT, (0,))]
    outnumbered = [view(4, 5), view(4, 25), view(2)]
    assert check_enrolment(gallery(), outnumbered, "2") == [
        Finding(Problem.MIXED, Side.LEFT, (0, 1))
    ]


def test_an_enrolled_ear_gets_no_second_name():
    duplicate = Finding(Problem.DUPLICATE, Side.LEFT, (0,), enrollee(1))
    assert check_enrolment(gallery(), [view(1)]) == [duplicate]
    assert duplicate in check_enrolment(gallery(), [view(1)], "2")


def test_the_other_ear_alone_cannot_be_checked():
    enrolled = gallery(sides=(Side.LEFT,))
    [finding] = check_enrolment(enrolled, [view(4, 170)], "1")
    assert finding.problem is Problem.UNCHECKED
    assert check_enrolment(enrolled, views(1), "1") == []


class Kept:
    def __init__(self, seen):
        self.counts, self.quality = seen.crop, seen.quality.score


def passage(enrolled, seen, live=True):
    return Passage(enrolled.identify([seen], live=live), seen, views=[seen])


def test_a_template_is_the_same_in_a_store_and_in_memory():
    left = views(1, (5, 25))
    stored = make_template(MATCHER, Side.LEFT, [Kept(seen) for seen in left])
    assert stored == pytest.approx(NOBODY.probe(left)[0], abs=1e-4)


def test_only_a_living_persons_clear_passage_teaches():
    own, enrolled = [Kept(seen) for seen in views(1, (5, 25))], gallery()
    assert view_to_learn(enrolled, passage(enrolled, view(1)), own) is view(1)
    assert view_to_learn(enrolled, passage(enrolled, view(1), live=False), own) is None
    assert view_to_learn(enrolled, passage(enrolled, view(4)), own) is None
    falsely_named = replace(passage(enrolled, view(1)), views=[view(4)])
    assert view_to_learn(enrolled, falsely_named, own) is None


def test_a_template_that_has_drifted_from_its_enrolment_learns_no_more():
    enrolled = gallery()
    assert view_to_learn(enrolled, passage(enrolled, view(1)), [Kept(view(4))]) is None
