"""A claim belongs to one passage, and never to one that is already decided."""

from recognize.decision.verdict import Reason
from recognize.ears import Side
from tests.ears import frame
from tests.recognize.decision.gates import Gate, empty_room, gallery, side_by_side, walk


def test_a_claim_names_its_holder_and_nobody_after_them():
    gate = Gate().claim(3).play(walk(3)).play(walk(4))
    assert gate.close() == [("P3", "P3"), ("unknown", None)]


def test_anothers_claim_is_spent_and_refused():
    gate = Gate().claim(1).hold(frame(2), 1).hold(empty_room(), 0.6).hold(frame(1), 0.5)
    assert gate.close() == [("unknown", "P1"), ("P1", None)]


def test_someone_already_named_takes_no_claim_even_if_their_track_breaks():
    gate = Gate().hold(frame(1), 0.5).claim(1).hold(frame(1), 0.5).skip(0.5).hold(frame(1), 0.5)
    assert gate.hold(frame(4), 1).close() == [("P1", None), ("unknown", "P1")]


def test_a_holder_may_badge_behind_someone():
    gate = Gate().hold(frame(1), 0.5).claim(2).hold(frame(1), 0.5).hold(frame(2), 0.5)
    assert gate.close() == [("P1", None), ("P2", "P2")]


def test_of_two_people_the_claim_goes_to_its_holder():
    gate = Gate(awaits_claims=True).hold(side_by_side(4, 2), 1).claim(2)
    assert set(gate.hold(side_by_side(4, 2), 1).close()) == {("unknown", None), ("P2", "P2")}


def test_waiting_claims_go_to_their_holders_in_any_order():
    gate = Gate().claim(1).claim(2).hold(frame(2), 0.5).hold(frame(1), 0.5)
    assert gate.close() == [("P2", "P2"), ("P1", "P1")]


def test_a_claim_outlasts_a_glimpse_and_a_retry():
    gate = Gate(gallery(sides=(Side.LEFT,))).hold(empty_room(), 0.2).claim(1)
    gate.play([frame(4)]).hold(empty_room(), 1).hold(frame(1, 170), 0.8).hold(frame(1, 90), 1)
    assert gate.hold(frame(1), 0.5).close() == [("retry", None), ("P1", "P1")]
    assert gate.found[0].verdict.reason is Reason.EAR_NOT_ENROLLED


def test_every_claim_comes_back_once():
    gate = Gate().claim(1).play([empty_room()] * 12, interval_s=1)
    assert [passage.verdict.reason for passage in gate.found] == [Reason.CLAIM_EXPIRED]
    gate.claim(2).claim(2).hold(frame(2), 0.5).claim(3)
    assert gate.close()[1:] == [("retry", "P2"), ("P2", "P2"), ("retry", "P3")]


def test_a_gate_that_needs_a_claim_gives_time_to_make_one():
    gate = Gate(awaits_claims=True).hold(frame(1), 2.5)
    assert not gate.found
    assert gate.claim(1).hold(frame(1), 0.1).found
    assert gate.play(walk(3)).close() == [("P1", "P1"), ("P3", None)]


def test_a_claim_is_not_met_by_an_ear_that_has_gone():
    gate = Gate(awaits_claims=True).hold(frame(1), 0.5).hold(frame(4, 90), 0.2).claim(1)
    assert gate.hold(frame(4), 1).close() == [("P1", None), ("unknown", "P1")]
