"""Scenes in which nothing moves: a room and a blackbody."""

import math

import cv2
import numpy as np

from drivers.simulator.radiance import radiance
from drivers.simulator.raster import Image
from drivers.simulator.sensor import SHAPE


class Blackbody:
    """An ideal source that fills the view."""

    duration_s = math.inf

    def __init__(self, celsius: float) -> None:
        self._radiance = radiance(celsius)

    def radiance(self, time_s: float) -> Image:
        return np.full(SHAPE, self._radiance)


class Room:
    """A wall, warmer toward the ceiling, with furniture and fittings out of focus."""

    duration_s = math.inf

    def __init__(self, seed: int, celsius: float | None = None) -> None:
        rng = np.random.default_rng([4, seed])
        usual_celsius = rng.uniform(18, 26)
        self.celsius = usual_celsius if celsius is None else celsius
        rows, columns = SHAPE
        wall = np.zeros(SHAPE, np.float32) + np.linspace(0.4, -0.4, rows, dtype="f")[:, None]
        for _ in range(rng.integers(2, 7)):
            top, left = rng.integers((0, 0), (rows, columns))
            height, width = rng.integers(15, 300, 2)
            wall[top : top + height, left : left + width] += rng.normal(0, 1.2)
        self._radiance = radiance(self.celsius + cv2.blur(cv2.blur(wall, (13, 13)), (9, 9)))

    def radiance(self, time_s: float) -> Image:
        return self._radiance.copy()
