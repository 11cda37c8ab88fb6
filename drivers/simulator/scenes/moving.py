"""Scenes with a person in them: a sweep on the swivel chair, and a walk through a gate."""

from abc import ABC, abstractmethod

import cv2
import numpy as np

from drivers.simulator.people.ears import Ears
from drivers.simulator.people.head import HeadSource, generate_head
from drivers.simulator.people.visit import dress
from drivers.simulator.portrait import FOCAL_LENGTH_PX, Portrait, Pose, TrueEar
from drivers.simulator.raster import Image
from drivers.simulator.scenes.still import Room
from drivers.simulator.sensor import SHAPE

_THERMAL_LAG_S = 0.01
"""A microbolometer's time constant, which smears whatever moves."""
_ABSENCE_S = 0.6


class Appearance(ABC):
    """One person's time in view on one visit, and then the empty room for a moment."""

    _present_s: float

    def __init__(
        self,
        person: int,
        visit: int,
        room: Room,
        heads: HeadSource = generate_head,
        ears: Ears = Ears.USUAL,
    ) -> None:
        self._room = room
        self._portrait = Portrait(dress(person, visit, room.celsius, heads, ears))
        rng = np.random.default_rng([5, person, visit])
        self._posture = rng.normal(0, (5, 3, 1.0))
        self._sway_hz, self._sway_phase = rng.uniform(0.1, 0.6, 3), rng.uniform(0, 1, 3)
        self._plan(rng)

    @property
    def duration_s(self) -> float:
        return self._present_s + _ABSENCE_S

    def pose(self, time_s: float) -> Pose:
        sway = np.sin(2 * np.pi * (self._sway_hz * time_s + self._sway_phase)) * (2, 1.2, 0.3)
        nod_deg, roll_deg, up_cm = self._posture + sway
        angle_deg, distance_cm, right_cm = self._place(time_s)
        return Pose(angle_deg, nod_deg, roll_deg, distance_cm, right_cm, up_cm)

    def true_ears(self, time_s: float) -> list[TrueEar]:
        return self._portrait.ears(self.pose(time_s), SHAPE) if time_s < self._present_s else []

    def radiance(self, time_s: float) -> Image:
        image = self._room.radiance(time_s)
        if time_s >= self._present_s:
            return image
        pose = self.pose(time_s)
        self._portrait.draw(pose, image)
        moved_cm = abs(self._place(time_s + _THERMAL_LAG_S)[2] - pose.right_cm)
        if (smear_px := int(moved_cm * FOCAL_LENGTH_PX / pose.distance_cm) | 1) > 1:
            cv2.blur(image, (smear_px, 1), image)
        return image

    @abstractmethod
    def _plan(self, rng: np.random.Generator) -> None:
        """Choose this visit's path, and `_present_s`."""

    @abstractmethod
    def _place(self, time_s: float) -> tuple[float, float, float]:
        """The angle in degrees, and the distance and the offset to the right in centimetres."""


class Sweep(Appearance):
    """The chair turns from 0 to 180° at an uneven speed, resting at both ends."""

    def time_at(self, angle_deg: float) -> float:
        return float(np.interp(angle_deg, self._angles_deg, self._times_s))

    def _plan(self, rng: np.random.Generator) -> None:
        self._present_s = rng.uniform(6, 8)
        self._times_s = np.linspace(0.4, self._present_s - 0.4, 200)
        pushes = np.interp(np.linspace(0, 7, 200), range(8), rng.lognormal(0, 0.4, 8))
        turned = np.cumsum(pushes * np.sin(np.linspace(0, np.pi, 200)) ** 0.4)
        self._angles_deg = 180 * turned / turned[-1]
        self._distance_cm, self._off_axis_cm = rng.uniform(285, 335), rng.normal(0, 1.5, 2)

    def _place(self, time_s: float) -> tuple[float, float, float]:
        angle_deg = float(np.interp(time_s, self._times_s, self._angles_deg))
        right_cm = self._off_axis_cm @ (1, np.cos(np.radians(angle_deg)))
        return angle_deg, self._distance_cm, float(right_cm)


class GateWalk(Appearance):
    """Across the view in either direction, slowing at the gate, with the head a little turned."""

    def _plan(self, rng: np.random.Generator) -> None:
        self._present_s = rng.uniform(1.5, 2.1)
        self._heading = int(rng.choice([-1, 1]))
        self._distance_cm = rng.uniform(290, 400)
        self._glance_deg = rng.uniform(-15, 35, 2)

    def _place(self, time_s: float) -> tuple[float, float, float]:
        along = 2 * time_s / self._present_s - 1
        off_profile_deg = float(np.interp(along, (-1, 1), self._glance_deg))
        right_cm = self._heading * (10 * along + 25 * along**3)
        return 90 + self._heading * (90 - off_profile_deg), self._distance_cm, right_cm
