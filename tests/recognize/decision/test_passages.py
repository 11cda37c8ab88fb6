"""One decision a passage, from simulated frames through the live stages."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

import acquire.pipeline.checkpoint
from acquire.pipeline.finder import EarFinder
from acquire.pipeline.stages import Pipeline
from calibration.band import Band
from calibration.speckle import despeckle
from drivers.simulator.camera import SimulatedCamera
from drivers.simulator.people.ears import Ears
from drivers.simulator.scenes.moving import GateWalk
from drivers.simulator.scenes.spoofs import Spoof
from drivers.simulator.scenes.still import Room
from drivers.stream import FrameStream
from recognize.decision.enrolled import EnrolledEars
from recognize.decision.gallery import Gallery
from recognize.decision.passages import Passages
from recognize.decision.verdict import Decision, Enrollee, Liveness, Reason
from recognize.detection.checker import Ear
from recognize.detection.quality import Advice
from recognize.detection.tracking import Track, Tracker
from recognize.detection.view import View
from recognize.ears import Box, Side, prepare_crop
from tests.ears import DETECTOR, MATCHER, NO_HOME, SENSOR, frame, view, views
from thermear.site.models import Models


@cache
def template(person, side):
    crops = [prepare_crop(v.crop, side, Band.THERMAL) for v in views(person) if v.ear.side is side]
    return MATCHER.enrol(np.array(crops))


def gallery(people=(1, 2, 3), sides=Side, suspended=None):
    enrollees = [Enrollee(str(row), f"P{n}", n == suspended) for row, n in enumerate(people)]
    templates = {side: np.array([template(n, side) for n in people]) for side in sides}
    return Gallery(MATCHER, {side: EnrolledEars(enrollees, templates[side]) for side in sides})


def walk(scene):
    camera, enrolled = SimulatedCamera([scene], live=False, rate_hz=25), gallery()
    finder = EarFinder(Pipeline(Models(NO_HOME, Band.THERMAL).detector()), camera.info)
    found = acquire.pipeline.checkpoint.passages(
        FrameStream(camera).good(), finder, lambda: enrolled
    )
    return [passage.verdict for _, passage in found]


def show(frames, enrolled, interval_s=0.04):
    """The passages of frames that follow one another at once."""
    tracker, passages, found = Tracker(DETECTOR), Passages(lambda: enrolled), []
    for number, counts in enumerate(frames):
        time_s = number * interval_s
        seen = tracker.update(counts, time_s) if tracker.wants(counts, time_s) else []
        found += passages.step(counts, time_s, seen, tracker.tracks, counts)
    return [*found, *passages.close()]


@pytest.mark.parametrize(("person", "name"), [(1, "P1"), (2, "P2"), (4, None)])
def test_a_later_walk_gets_one_decision(person, name):
    [verdict] = walk(GateWalk(person, 1, Room(1)))
    assert (verdict.person, verdict.liveness) == (name, Liveness.LIVE)


def test_cold_ears_are_alive():
    [verdict] = walk(GateWalk(1, 1, Room(1), ears=Ears.COLD))
    assert verdict.liveness is Liveness.LIVE


@pytest.mark.parametrize("spoof", Spoof)
def test_a_perfect_likeness_is_not_named(spoof):
    scene = spoof.of(1, 0, Room(0))
    assert not any(verdict.named for verdict in walk(scene))
    # The detector seldom takes one for an ear. Were it to, liveness must refuse it.
    true = scene.true_ears(0.9)[scene.pose(0.9).angle_deg > 90]
    counts = despeckle(SENSOR.expose(scene.radiance(0.9)))
    boxed = View.of(counts, Ear(Side(true.side), Box(*true.box)))
    assert gallery().liveness([boxed]) is Liveness.SPOOF


def test_lingering_buys_a_stranger_no_more_attempts(monkeypatch):
    shares, identify = [], Gallery.identify

    def counted(self, views, claim=None, share=1, live=False):
        shares.append(share)
        return identify(self, views, claim, share=share, live=live)

    monkeypatch.setattr(Gallery, "identify", counted)
    monkeypatch.setattr(Gallery, "rules_out", lambda *_: False)
    [passage] = show([frame(4)] * 150, gallery())
    assert passage.verdict.decision is Decision.UNKNOWN
    assert len(shares) == 4
    assert sum(shares) <= 1


def test_someone_who_takes_anothers_place_gets_their_own_decision():
    passages = show([frame(1)] * 12 + [frame(4)] * 25 + [frame(2)] * 25, gallery())
    assert [passage.verdict.person for passage in passages] == ["P1", None, "P2"]


def test_two_people_side_by_side_are_each_named():
    both = np.hstack([frame(1)[:, 160:480], frame(2)[:, 160:480]])
    assert {passage.verdict.person for passage in show([both] * 25, gallery())} == {"P1", "P2"}


@pytest.mark.parametrize(("interval_s", "decisions"), [(0.02, 0), (0.11, 1)])
def test_a_glimpse_in_a_film_is_not_judged_but_a_still_is(interval_s, decisions):
    passages, track = Passages(gallery), Track(1, view(1), interval_s)
    for time_s, seen in ((0, []), (interval_s, [track])):
        assert not [*passages.step(frame(1), time_s, seen, seen, frame(1))]
    assert len([*passages.close()]) == decisions


def test_twins_tie_and_the_suspended_stay_unknown():
    assert gallery((1, 1, 2, 3)).identify([view(1)]).reason is Reason.TIE
    assert gallery((1, 1, 2, 3)).identify([view(2)]).person == "P2"
    verdict = gallery(suspended=1).identify([view(1)])
    assert (verdict.person, verdict.reason) == (None, Reason.SUSPENDED)


def test_a_claim_names_the_claimed_or_nobody():
    enrolled = gallery(sides=[Side.LEFT])
    first, second, _ = enrolled.ears[Side.LEFT].people
    assert enrolled.identify([view(1)], claim=first).person == "P1"
    refused = enrolled.identify([view(1)], claim=second)
    assert (refused.person, [own.person for own in refused.candidates]) == (None, ["P2"])
    assert enrolled.identify([view(1, 170)], claim=first).advice is Advice.OTHER_EAR


def test_an_unusable_ear_is_told_what_to_change():
    hidden = replace(view(1), quality=view(1).quality._replace(score=0.1, advice=Advice.MOVE_HAIR))
    verdict = gallery().identify([hidden])
    assert (verdict.decision, verdict.advice) == (Decision.RETRY, Advice.MOVE_HAIR)
