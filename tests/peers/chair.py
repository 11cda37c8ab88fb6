"""Simulated sweeps as people really make them: backwards, with pauses, or cut short."""

from contextlib import nullcontext
from dataclasses import dataclass

import numpy as np

from acquire.rig.dataset import Supersede
from acquire.rig.takes import FindingKind, TakeFinding, TakeState
from drivers.camera import Origin
from drivers.files.replay import FileCamera
from drivers.simulator.camera import SimulatedCamera
from drivers.simulator.scenes.moving import Sweep
from drivers.simulator.scenes.still import Room
from drivers.stream import FrameStream


@dataclass
class Turn:
    """Plays a sweep from stop to stop, each an angle and the seconds of rest there."""

    sweep: Sweep
    stops: list[tuple[float, float]]
    speed: float = 1.0

    def __post_init__(self):
        self._times_s, self._sweep_times_s = [], []
        now_s = 0.0
        for angle_deg, rest_s in self.stops:
            at_s = self.sweep.time_at(angle_deg)
            now_s += abs(at_s - (self._sweep_times_s or [at_s])[-1]) / self.speed
            self._times_s += [now_s, now_s := now_s + rest_s]
            self._sweep_times_s += [at_s, at_s]
        self.duration_s = now_s

    @classmethod
    def of(cls, person, stops, visit=0, speed=1.0):
        return cls(Sweep(person, visit, Room(person + visit)), stops, speed)

    def radiance(self, time_s):
        return self.sweep.radiance(self._sweep_time_s(time_s))

    def angle_deg(self, time_s):
        return self.sweep.pose(self._sweep_time_s(time_s)).angle_deg

    def camera(self, rate_hz=25):
        """Unpaced. At 25 Hz it makes only the frames that the rig would look at."""
        return SimulatedCamera([self], live=False, rate_hz=rate_hz)

    def _sweep_time_s(self, time_s):
        return float(np.interp(time_s, self._times_s, self._sweep_times_s))


class Seated:
    """A camera source: an open camera without its shutter, or other frames in its place."""

    origin, simulated = Origin.FILE, property(lambda _: {})

    def __init__(self, camera, frames=None):
        self._camera = FileCamera(camera.info, frames or FrameStream(camera), lambda: None)

    def open(self, simulated=None):
        return nullcontext(self._camera)


def keep(dataset, take, supersede=Supersede.FAULTY):
    """With no question of whom it shows."""
    return dataset.decide(take, TakeState.KEPT, supersede)


def set_aside(dataset, take):
    return dataset.decide(take, TakeState.SET_ASIDE)


def finding(kind, other=None):
    return TakeFinding(kind=FindingKind(kind), message=f"A finding: {kind}.", other=other)
