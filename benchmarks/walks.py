"""Simulated sweeps and walks, filmed and tracked once so that many gates can decide on them."""

import math
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from acquire.pipeline.finder import EarFinder
from acquire.pipeline.presence import collect_views
from acquire.pipeline.stages import Pipeline
from calibration.band import Band
from drivers.simulator.camera import SimulatedCamera
from drivers.simulator.scenes.moving import GateWalk, Sweep
from drivers.simulator.scenes.still import Room
from drivers.stream import FrameStream
from recognize.detection.tracking import Track
from thermear.site.models import Models

NO_HOME = Path("no such home")
WALK_HZ, SWEEP_HZ = 10, 3
_FILMED_S = 0.75
_EMPTY_ROOM = np.zeros((480, 640), np.uint16)


@dataclass(frozen=True)
class Walk:
    frames: list
    """Each one's time, its views by track, and the tracks that had not ended."""

    def replay(self, gate, start_s=0.0):
        """The gate sees the ears alone, and so takes someone whose track ends to have left."""
        tracks, passages = {}, []
        for time_s, views, alive in self.frames:
            for number, view in views.items():
                track = tracks.setdefault(number, Track(number, view, time_s))
                track.view, track.seen_s = view, start_s + time_s
            seen, going_on = ([tracks[n] for n in numbers] for numbers in (views, alive))
            passages += gate.step(_EMPTY_ROOM, start_s + time_s, seen, going_on, _EMPTY_ROOM)
        return passages


def film(scene, rate_hz):
    """Its frames, and a finder for them."""
    seed = int(1e6 * scene.duration_s)
    camera = SimulatedCamera([scene], seed=seed, live=False, rate_hz=rate_hz)
    return FrameStream(camera).good(), EarFinder(_pipeline(), camera.info)


def sweep(person, day):
    """The views that `enroll` would take, or none if it would refuse."""
    try:
        return collect_views(*film(Sweep(person, day, Room(person + day)), SWEEP_HZ))
    except ValueError as refusal:
        print(f"An enrolment failed: {refusal}", flush=True)
        return []


def walk(person, day, rate_hz=WALK_HZ):
    """Filming is slow, so it stops a little after the last early attempt is due."""
    frames, finder = film(GateWalk(person, day, Room(person + day)), rate_hz)
    tracked, stop_s = [], math.inf
    for frame in frames:
        time_s, views = finder.time_s(frame), {one.id: one.view for one in finder.look(frame)[1]}
        tracked.append((time_s, views, [track.id for track in finder.tracks]))
        if any(view.quality.usable for view in views.values()):
            stop_s = min(stop_s, time_s + _FILMED_S)
        if time_s >= stop_s:
            break
    return Walk(tracked)


@cache
def _pipeline():
    return Pipeline(Models(NO_HOME, Band.THERMAL).detector())
