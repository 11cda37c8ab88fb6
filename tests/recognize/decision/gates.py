"""A gate that tests show frames to, one after another."""

from functools import cache

import numpy as np

from calibration.speckle import despeckle
from drivers.simulator.camera import SimulatedCamera
from drivers.simulator.scenes.moving import GateWalk
from drivers.simulator.scenes.still import Room
from drivers.simulator.sensor import Sensor
from drivers.stream import FrameStream
from recognize.decision.gallery import Gallery
from recognize.decision.passages import Passages
from recognize.decision.verdict import Enrollee
from recognize.detection.tracking import Tracker
from recognize.ears import Side
from tests.ears import DETECTOR, MATCHER, frame, views

NOBODY = Gallery(MATCHER)
FRAME_S = 0.04


def enrollee(person, suspended=False):
    return Enrollee(str(person), f"P{person}", suspended)


@cache
def gallery(people=(1, 2, 3), sides=tuple(Side), suspended=None):
    enrolled = NOBODY
    for person in people:
        own = [view for view in views(person) if view.ear.side in sides]
        enrolled = enrolled.with_person(enrollee(person, person == suspended), own)
    return enrolled


@cache
def empty_room():
    return despeckle(Sensor().expose(Room(0).radiance(0)))


def side_by_side(left, right):
    return np.hstack([frame(left)[:, 160:480], frame(right)[:, 160:480]])


def film(scene, frame_s=FRAME_S):
    camera = SimulatedCamera([scene], live=False, rate_hz=1 / frame_s)
    return [despeckle(frame.counts) for frame in FrameStream(camera).good()]


@cache
def walk(person):
    return film(GateWalk(person, 1, Room(1)))


class Gate:
    def __init__(self, enrolled=None, **options):
        enrolled = gallery() if enrolled is None else enrolled
        self.passages, self._tracker = Passages(lambda: enrolled, **options), Tracker(DETECTOR)
        self.time_s, self.found = 0.0, []

    def play(self, frames, interval_s=FRAME_S):
        for counts in frames:
            self.time_s += interval_s
            is_wanted = self._tracker.wants(counts, self.time_s)
            seen = self._tracker.update(counts, self.time_s) if is_wanted else []
            alive = self._tracker.tracks
            self.found += self.passages.step(counts, self.time_s, seen, alive, counts)
        return self

    def hold(self, counts, seconds):
        return self.play([counts] * round(seconds / FRAME_S))

    def skip(self, seconds):
        self.time_s += seconds
        return self

    def claim(self, person):
        self.passages.claim(enrollee(person))
        return self

    def close(self):
        """Each passage's name, or else its decision, with the name that it claimed."""
        self.found += self.passages.close()
        return [
            (
                passage.verdict.person or passage.verdict.decision,
                passage.claim and passage.claim.name,
            )
            for passage in self.found
        ]

    def answers(self):
        return [answer for answer, _ in self.close()]
