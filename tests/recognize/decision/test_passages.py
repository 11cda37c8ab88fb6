"""One decision a passage, from simulated frames through the live stages."""

import cv2
import numpy as np
import pytest

from recognize.decision.gallery import Gallery
from recognize.decision.passages import Passages
from recognize.decision.verdict import Liveness, Reason
from recognize.detection.tracking import Track
from recognize.ears import Side
from tests.ears import frame, view
from tests.recognize.decision.gates import Gate, empty_room, gallery, side_by_side, walk

WALKERS = pytest.mark.parametrize(("person", "answer"), [(3, "P3"), (4, "unknown")])


@WALKERS
def test_each_of_two_walks_gets_one_decision(person, answer):
    gate = Gate().play(walk(person) * 2)
    assert gate.answers() == [answer] * 2
    assert {passage.verdict.liveness for passage in gate.found} == {Liveness.LIVE}


def test_a_file_proves_no_presence():
    gate = Gate(live=False).hold(frame(1), 0.5)
    assert gate.answers() == ["P1"]
    assert gate.found[0].verdict.liveness is Liveness.NOT_JUDGED


@WALKERS
@pytest.mark.parametrize("start", [6, 12, 20])
def test_a_gap_in_the_frames_decides_no_walk_twice(person, answer, start):
    frames = walk(person)
    assert Gate().play(frames[:start]).skip(0.52).play(frames[start + 13 :]).answers() == [answer]


@WALKERS
@pytest.mark.parametrize("step", [5, 10])
@pytest.mark.parametrize("start", [0, 3])
def test_nor_does_skipping_most_of_them(person, answer, step, start):
    assert Gate().play(walk(person)[start::step], step * 0.04).answers() == [answer]


def test_lingering_buys_a_stranger_no_more_attempts(monkeypatch):
    shares, identify = [], Gallery.identify

    def counted(self, views, claim, share, live):
        shares.append(share)
        return identify(self, views, claim, share=share, live=live)

    monkeypatch.setattr(Gallery, "identify", counted)
    monkeypatch.setattr(Gallery, "rules_out", lambda *_: False)
    assert Gate().hold(frame(4), 4).answers() == ["unknown"]
    assert len(shares) == 4
    assert sum(shares) <= 1


def test_someone_who_takes_anothers_place_gets_their_own_decision():
    gate = Gate().hold(frame(1), 0.5).hold(frame(4), 1).hold(frame(2), 1)
    assert gate.answers() == ["P1", "unknown", "P2"]
    assert [passage.verdict.person for passage in gate.passages.in_view] == ["P2"]


@pytest.mark.parametrize("gap_s", [0, 0.1])
def test_so_does_a_stranger_who_shows_the_other_ear(gap_s):
    gate = Gate().hold(frame(1), 0.5).skip(gap_s).hold(frame(4, 170), 1)
    assert gate.answers() == ["P1", "unknown"]


@pytest.mark.parametrize(
    ("person", "sides", "answers"),
    [(1, tuple(Side), ["P1"]), (1, (Side.LEFT,), ["P1"]), (4, tuple(Side), ["unknown"])],
)
def test_turning_to_the_other_ear_is_the_same_passage(person, sides, answers):
    gate = Gate(gallery(sides=sides)).hold(frame(person), 0.8).hold(frame(person, 90), 1)
    assert gate.hold(frame(person, 170), 0.8).answers() == answers


def test_two_people_side_by_side_are_each_named():
    assert sorted(Gate().hold(side_by_side(1, 2), 1).answers()) == ["P1", "P2"]


@pytest.mark.parametrize(("interval_s", "decisions"), [(0.02, 0), (0.11, 1)])
def test_a_glimpse_in_a_film_is_not_judged_but_a_still_is(interval_s, decisions):
    passages, track = Passages(gallery), Track(1, view(1), interval_s)
    for time_s, seen in ((0, []), (interval_s, [track])):
        assert not [*passages.step(frame(1), time_s, seen, seen, frame(1))]
    assert len([*passages.close()]) == decisions


def test_a_decided_person_is_in_view_until_they_leave():
    gate = Gate().hold(frame(1), 0.5).hold(frame(1, 90), 1)
    assert gate.passages.in_view == gate.found != []
    assert gate.hold(empty_room(), 0.5).passages.in_view == []


def test_after_a_long_break_the_same_person_is_a_new_passage():
    assert Gate().hold(frame(1), 0.5).skip(60).hold(frame(1), 0.5).answers() == ["P1", "P1"]


def earless_head(column):
    return cv2.ellipse(empty_room().copy(), ((column, 240), (180, 240), 0), int(frame(1).max()), -1)


@pytest.mark.parametrize("stands_s", [0, 2])
def test_someone_whose_ear_is_never_found_leaves_one_passage(stands_s):
    gate = Gate().hold(empty_room(), 0.6).play(map(earless_head, range(0, 320, 16)))
    gate.hold(earless_head(320), stands_s).play(map(earless_head, range(320, 640, 16)))
    [passage] = gate.hold(empty_room(), 0.6).found
    assert (passage.verdict.reason, passage.view) == (Reason.NO_EAR, None)
    assert gate.answers() == ["retry"]


def test_drift_noise_and_a_shutter_are_nobody():
    rng, room = np.random.default_rng(0), empty_room()
    frames = [room + 5 * step + rng.integers(0, 8, room.shape, np.uint16) for step in range(30)]
    gate = Gate().play(frames).hold(np.full_like(room, 9000), 0.5).play(frames)
    assert gate.answers() == []
