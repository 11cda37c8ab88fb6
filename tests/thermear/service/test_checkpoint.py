import itertools
import time
from dataclasses import replace
from functools import cache
from threading import current_thread

import pytest

from acquire.operator import Operator
from acquire.pipeline import freshness
from drivers.camera import Camera, CameraError, CameraInfo, EndOfStream, Frame, Origin
from drivers.simulator.camera import SimulatedCamera
from drivers.simulator.scenes.moving import GateWalk
from drivers.simulator.scenes.still import Room
from drivers.stream import FrameStream, Overflow
from recognize.decision.collector import CohortCollector
from recognize.decision.passages import Passage
from recognize.decision.verdict import Decision, Verdict
from recognize.detection.tracking import Tracker
from tests.ears import MATCHER, frame, view, views
from tests.gates import gate_at, named
from tests.waiting import eventually
from thermear.service import checkpoint, learning
from thermear.site.store.people import NotEnrolled

RATE_HZ = 25
MEMBER, STRANGER = 1, 2


@cache
def walk(person, seed=0):
    scene = GateWalk(person, 0, Room(0))
    camera = SimulatedCamera([scene], seed=seed, live=False, rate_hz=RATE_HZ)
    return [frame.counts for frame in FrameStream(camera).good()]


class ScriptedCamera(Camera):
    """Live. A step is a frame's counts, seconds to skip, or something to do."""

    def __init__(self, *scripts, origin=Origin.DEVICE):
        super().__init__(CameraInfo("Scripted", "1", 640, 480, 16, RATE_HZ, True, origin=origin))
        self._steps, self._id = itertools.chain(*scripts), 0

    def read(self, timeout_s=1.0):
        if (step := next(self._steps, None)) is None:
            raise EndOfStream
        if callable(step):
            step()
            return None
        if isinstance(step, float):
            self._id += round(step * RATE_HZ)
            return None
        self._id += 1
        return Frame(step, self._id, self._id / RATE_HZ, time.time())

    def close(self):
        pass


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """However busy the machine is, no frame is skipped and the camera is not taken for lost."""
    polled = FrameStream.polled
    monkeypatch.setattr(FrameStream, "polled", lambda *given: polled(*given, 1, Overflow.WAIT))
    monkeypatch.setattr(checkpoint, "LOST_S", 60.0)
    monkeypatch.setattr(checkpoint, "_SHOWN_S", 60.0)


def enrol(gate, name="Ada", person=MEMBER, badge="7"):
    enrolled = gate.people.enrol(name, views(person), MATCHER, badge)
    gate.gallery.refresh()
    return enrolled


def watch(gate, *scripts, **camera):
    return [*gate.watch(ScriptedCamera(*scripts, **camera), Operator())]


def reasons(results):
    return [result.access_reason for result in results]


def test_a_member_is_granted_and_a_stranger_is_not(home, receiver):
    with gate_at(home, webhook=receiver.url) as gate:
        enrol(gate)
        in_view, camera = [], ScriptedCamera(walk(MEMBER), walk(STRANGER, seed=2))
        results = [in_view.append(gate.in_view()) or r for r in gate.watch(camera, Operator())]
        assert reasons(results) == ["ear", "not recognised"]
        assert (in_view[0], results[0] in in_view[1], gate.in_view()) == ([results[0]], False, [])
        eventually(lambda: len(receiver.taken) == 3)
    assert [grant["data"]["id"] for grant in receiver.messages("grant")] == [results[0].event.id]


def test_a_file_is_named_but_reaches_no_log_and_no_output(home, receiver):
    with gate_at(home, webhook=receiver.url) as gate:
        enrol(gate)
        [result] = watch(gate, walk(MEMBER), origin=Origin.FILE)
        assert (result.person, result.access, result.is_replay) == ("Ada", "denied", True)
        assert result.event.liveness == "not judged"
    with gate_at(home) as gate:
        assert (gate.logged(), receiver.taken) == ([], [])


def test_one_repeated_frame_decides_nothing_and_is_a_fault(home, monkeypatch):
    monkeypatch.setattr(freshness, "FROZEN_S", 0)
    with gate_at(home) as gate:
        enrol(gate)
        assert watch(gate, [lambda: gate.claim("7")], [frame(MEMBER)] * 50) == []
        assert "frozen" in gate.freshness.fault
    with gate_at(home) as gate:
        assert [(e.kind, e.access_reason) for e in gate.logged()] == [("claim", "not watching")]


def test_a_looped_walk_is_a_fault_from_its_second_showing_until_new_frames_come(home, monkeypatch):
    monkeypatch.setattr(freshness, "_DISTRUSTED_FRAMES", 5)
    with gate_at(home) as gate:
        enrol(gate)
        assert reasons(watch(gate, walk(MEMBER) * 2)) == ["ear"]
        assert watch(gate, walk(MEMBER)) == []
        assert "sent before" in gate.freshness.fault
        results = watch(gate, walk(STRANGER, seed=2)[-8:], walk(MEMBER, seed=1))
        assert (reasons(results), gate.freshness.fault) == (["ear"], None)


def test_a_walk_is_logged_once_across_a_gap_in_the_frames(home):
    with gate_at(home) as gate:
        enrol(gate)
        assert reasons(watch(gate, walk(MEMBER)[:18], [0.5], walk(MEMBER)[30:])) == ["ear"]


def test_someone_whose_ear_is_never_found_leaves_an_event(home, monkeypatch):
    monkeypatch.setattr(Tracker, "update", lambda *_: [])
    with gate_at(home) as gate:
        assert reasons(watch(gate, walk(MEMBER)[-10:], walk(STRANGER, seed=2))) == ["no usable ear"]
        [event] = eventually(gate.logged)
    assert (event.decision, event.cause, event.has_picture) == ("retry", "no ear", False)


def test_only_a_granted_passage_teaches_and_never_on_the_recognition_thread(home, monkeypatch):
    taught, counted = [], []
    monkeypatch.setattr(learning, "learn_view", lambda *a: taught.append((a[2], current_thread())))
    monkeypatch.setattr(CohortCollector, "add", lambda *_: "a complete group")
    monkeypatch.setattr(learning, "merge_cohort", lambda *given: counted.append(given[2]))
    with gate_at(home, require_badge=True) as gate:
        ada = gate.add("Ada")
        spoof = Passage(Verdict(Decision.SPOOF))
        for passage in (spoof, named(ada), granted := named(ada, claim=ada)):
            gate.decide(passage)
        eventually(lambda: taught and len(counted) == 2)
    [(passage, thread)] = taught
    assert (passage, thread is current_thread(), len(counted)) == (granted, False, 2)


def test_badge_and_ear(home):
    with gate_at(home, require_badge=True) as gate:
        enrol(gate)
        badge = [lambda: gate.claim("7")]
        assert reasons(watch(gate, walk(MEMBER))) == ["no badge"]
        assert reasons(watch(gate, badge, walk(MEMBER, seed=1))) == ["badge and ear"]
        assert "granted" not in [
            result.access for result in watch(gate, badge, walk(STRANGER, seed=2))
        ]


def test_every_claim_leaves_one_event_however_the_watch_ends(home):
    def fail():
        raise CameraError("It is gone.")

    with gate_at(home) as gate:
        enrol(gate)
        with pytest.raises(NotEnrolled):
            gate.claim("8")
        gate.claim("7")
        with pytest.raises(CameraError):
            watch(gate, walk(MEMBER)[-3:], [fail])
        gate.claim("Ada")
    with gate_at(home) as gate:
        assert [(e.kind, e.access_reason, e.person) for e in gate.logged()] == [
            ("claim", "unknown badge", None),
            ("claim", "claim expired", "Ada"),
            ("claim", "not watching", "Ada"),
        ]


def test_a_lost_camera_ends_the_claims_that_wait(home, monkeypatch):
    def lose_camera():
        eventually(lambda: not gate._claims)
        monkeypatch.setattr(checkpoint, "LOST_S", 0.0)
        eventually(gate.logged)

    with gate_at(home) as gate:
        enrol(gate)
        gate.claim("7")
        assert reasons(watch(gate, walk(MEMBER)[-3:], [lose_camera])) == ["claim expired"]


def test_gates_share_people_and_events(tmp_path, postgres):
    def name_at(gate):
        return gate.gallery.now().identify([view(MEMBER)]).person

    url = postgres.new_database()
    with gate_at(tmp_path / "a", url, gate="desk") as desk, gate_at(tmp_path / "b", url) as north:
        ada = enrol(desk)
        eventually(lambda: name_at(north) == "Ada")
        north.decide(replace(named(ada), view=view(MEMBER)))
        [event] = eventually(desk.logged)
        assert (event.source, event.person, event.has_picture) == ("north", "Ada", True)
        desk.people.erase(ada.id)
        eventually(lambda: name_at(north) is None)


def test_a_gate_outlasts_its_database_for_a_while_and_loses_nothing(home, postgres, receiver):
    with gate_at(home, postgres.new_database(), webhook=receiver.url) as gate:
        enrol(gate)
        postgres.stop()
        try:
            gate.claim("7")
            assert reasons(watch(gate, walk(MEMBER))) == ["badge and ear"]
            eventually(lambda: receiver.taken and gate.journal.fault and gate.gallery.fault)
            gate.home.settings.offline_s = 0
            assert reasons(watch(gate, walk(MEMBER, seed=1))) == ["database away"]
            gate.home.settings.offline_s = 300
        finally:
            postgres.start()
        eventually(lambda: len(gate.logged()) == 2 and not gate.journal.fault)
