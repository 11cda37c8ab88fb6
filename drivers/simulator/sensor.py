"""An uncooled microbolometer like the Gobi 640: radiance in, imperfect counts out."""

from dataclasses import dataclass
from typing import Literal

import cv2
import numpy as np
from numba import njit
from numpy.typing import NDArray

from drivers.camera import Counts
from drivers.simulator.radiance import radiance
from drivers.simulator.raster import Image

SHAPE = (480, 640)
"""Of the Gobi's frames, and of every scene."""
NETD_K = 0.05
COUNTS_PER_K = 100.0
"""Near 30 °C; the response follows radiance, not temperature."""
_PIXELS_A_DEFECT = 7680
"""Of each kind."""
_COARSEST_PITCH = 2.5
"""In the Gobi's pixels. A sensor too small to cover the scene at this pitch sees its middle."""
_LEAST_SPAN_K = 8


@dataclass(frozen=True)
class CameraModel:
    width: int = 640
    """The height is three quarters of it."""
    blur_px: float = 0.9
    """The deviation of the lens's Gaussian spot: more for a soft lens or poor focus."""
    bits: Literal[8, 16] = 16
    """An 8-bit camera stretches each frame by automatic gain."""

    @property
    def shape(self) -> tuple[int, int]:
        return self.width * 3 // 4, self.width


GOBI = CameraModel()


class Sensor:
    """`serial` fixes the pattern and the bad pixels; `seed` fixes the noise and the drift.

    The public attributes are ground truth, for tests and benchmarks.
    """

    def __init__(self, serial: int = 1, seed: int = 0, model: CameraModel = GOBI) -> None:
        self.model = model
        made = np.random.default_rng([2, serial])
        self._rng = np.random.default_rng([3, serial, seed])
        rows, columns = model.shape
        y, x = np.ogrid[-1 : 1 : rows * 1j, -1 : 1 : columns * 1j]
        off_axis = (x * x + y * y) / 2

        def pattern(pixel: float, column: float) -> Image:
            stripes = column * made.standard_normal(columns, np.float32)
            return pixel * made.standard_normal(model.shape, np.float32) + stripes

        self.gain = np.asarray(1 + pattern(0.005, 0.003) - 0.03 * off_axis, np.float32)
        self.offset_counts = np.asarray(COUNTS_PER_K * (pattern(0.08, 0.07) + 0.3 * off_axis), "f")
        bad = made.choice(rows * columns, (3, rows * columns // _PIXELS_A_DEFECT), replace=False)
        self.dead, self.stuck, self.flickering = bad
        """Indices into the flattened frame."""
        self._stuck_counts = made.integers(8_000, 65_536, len(self.stuck))

        self._slope = self.gain * COUNTS_PER_K / (radiance(30.5) - radiance(29.5))
        self._intercept = made.uniform(15e3, 18e3) + self.offset_counts - self._slope * radiance(25)
        self.drift_k_per_s = self._rng.choice([-1, 1]) * self._rng.uniform(0.001, 0.003)
        # Drawing fresh normals would cost more than the rest of a frame, so each row of each
        # frame reads from its own random place in one long run of them.
        self._noise = NETD_K * COUNTS_PER_K * self._rng.standard_normal(1 << 20, np.float32)

    def project(self, scene: Image) -> Image:
        """The radiance that falls on each pixel. A scene of the sensor's shape is already that."""
        if scene.shape == self.model.shape:
            return scene
        spare = np.subtract(scene.shape, _COARSEST_PITCH * np.array(self.model.shape))
        top, left = np.maximum(spare // 2, 0).astype(int)
        seen = scene[top : scene.shape[0] - top, left : scene.shape[1] - left]
        return np.asarray(cv2.resize(seen, self.model.shape[::-1], interpolation=cv2.INTER_AREA))

    def expose(self, scene: Image, since_shutter_s: float = 0.0) -> Counts:
        """The offset drifts with the camera's own warmth until the shutter next closes."""
        rows, columns = self.model.shape
        counts = np.empty((rows, columns), np.uint16)
        spot = (2 * round(2.5 * self.model.blur_px) + 1,) * 2
        _digitise(
            np.asarray(cv2.GaussianBlur(self.project(scene), spot, self.model.blur_px), np.float32),
            self._slope,
            self._intercept,
            np.float32(COUNTS_PER_K * self.drift_k_per_s * since_shutter_s),
            self._noise,
            self._rng.integers(len(self._noise) - columns, size=rows),
            counts,
        )
        pixels = counts.reshape(-1)
        pixels[self.dead] = 0
        pixels[self.stuck] = self._stuck_counts
        pixels[self.flickering] -= self._rng.integers(2, size=len(self.flickering), dtype="H") * 150
        return counts if self.model.bits == 16 else _automatic_gain(counts)


def _automatic_gain(counts: Counts) -> Counts:
    black, white = np.quantile(counts[::4, ::4], [0.005, 0.998])
    span = max(1.1 * (white - black), _LEAST_SPAN_K * COUNTS_PER_K)
    levels = (counts - np.float32(black - 0.05 * span)) * np.float32(255 / span)
    return np.asarray(levels.clip(0, 255), np.uint16)


@njit(cache=True, nogil=True, fastmath=True)
def _digitise(
    scene: Image,
    slope: Image,
    intercept: Image,
    drift: np.float32,
    noise: Image,
    noise_starts: NDArray[np.int64],
    counts: Counts,
) -> None:
    for row in range(counts.shape[0]):
        row_noise = noise[noise_starts[row] :]
        for column in range(counts.shape[1]):
            signal = scene[row, column] * slope[row, column] + intercept[row, column]
            level = int(signal + drift + row_noise[column])
            counts[row, column] = min(max(level, 0), 65535)
