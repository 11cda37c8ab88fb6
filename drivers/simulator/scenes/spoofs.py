"""Attempts to pass a gate as somebody else."""

from enum import StrEnum

import numpy as np

from drivers.simulator.people.ears import Ears
from drivers.simulator.people.head import HeadSource, generate_head
from drivers.simulator.portrait import FOCAL_LENGTH_PX
from drivers.simulator.radiance import radiance
from drivers.simulator.raster import Image
from drivers.simulator.scenes.moving import GateWalk
from drivers.simulator.scenes.scene import Scene
from drivers.simulator.scenes.still import Room
from drivers.simulator.sensor import SHAPE

_BOARD_WIDTH_CM = 26


class Spoof(StrEnum):
    PRINT = "print"
    SCREEN = "screen"
    SILICONE = "silicone"
    WARMED_SILICONE = "warmed"

    def of(self, person: int, visit: int, room: Room, heads: HeadSource = generate_head) -> Scene:
        """A perfect likeness of `person`, carried through the gate."""
        if self in (Spoof.PRINT, Spoof.SCREEN):
            return _Board(self, person, visit, room, heads)
        return GateWalk(person, visit, room, heads, Ears[self.name])


class _Board(GateWalk):
    """A thermogram on paper or glass.

    At room temperature it would show nothing. So a lamp warms the print and a backlight the screen,
    and the darker parts, which are the skin's, grow somewhat warmer than the rest.
    """

    def __init__(self, kind: Spoof, person: int, visit: int, room: Room, heads: HeadSource) -> None:
        super().__init__(person, visit, room, heads)
        rng = np.random.default_rng([6, person, visit])
        rises_k, contrasts = (
            ((1, 12), (0.05, 0.25)) if kind is Spoof.PRINT else ((6, 14), (0.03, 0.12))
        )
        rise_k = rng.uniform(*rises_k)
        self._blank = radiance(room.celsius + rise_k)
        inked = radiance(room.celsius + rise_k * (1 + rng.uniform(*contrasts)))
        self._gain = (inked - self._blank) / (radiance(36) - radiance(room.celsius))

    def radiance(self, time_s: float) -> Image:
        image = self._room.radiance(time_s)
        if time_s < self._present_s:
            pose = self.pose(time_s)
            edges_cm = pose.right_cm + np.array([-0.5, 0.5]) * _BOARD_WIDTH_CM
            edges = SHAPE[1] / 2 + edges_cm * FOCAL_LENGTH_PX / pose.distance_cm
            board = np.s_[:, slice(*edges.clip(0).astype(int))]
            image[board] = self._blank + self._gain * (super().radiance(time_s) - image)[board]
        return image
