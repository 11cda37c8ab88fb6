"""Follows the sensor's drift on a steady reference source that stays in view."""

from dataclasses import dataclass

import numpy as np

from calibration.average import Image
from calibration.region import Region

# In multiples of the temporal noise, which is about 50 mK.
MAX_DRIFT_NOISES = 60
STEP_NOISES = 3
STEP_NOISES_PER_HIDDEN_FRAME = 0.005
MAX_ROUGHNESS_NOISES = 2


@dataclass(frozen=True)
class Patch:
    region: Region
    counts: float
    """What it reads when nothing has drifted."""
    apparent_celsius: float | None = None


class DriftTracker:
    """Keeps the last believable drift while someone stands in front of the patch."""

    def __init__(self, patch: Patch, noise_counts: float) -> None:
        self.drift_counts = 0.0
        self.sees_patch = False
        self._patch, self._noise = patch, noise_counts
        self._hidden_frames = np.inf

    def update(self, image: Image) -> float:
        pixels = self._patch.region.of(image)
        level = float(pixels.mean())
        drift = level - self._patch.counts
        # Drift creeps away from zero and jumps back when the shutter closes; a passer-by jumps.
        step = STEP_NOISES + STEP_NOISES_PER_HIDDEN_FRAME * self._hidden_frames
        limit = min(abs(self.drift_counts) + step * self._noise, MAX_DRIFT_NOISES * self._noise)
        self.sees_patch = (
            abs(drift) <= limit
            and is_smooth(pixels, self._noise)
            and not fills_view(level, image, self._noise)
        )
        if self.sees_patch:
            self.drift_counts, self._hidden_frames = drift, 0
        else:
            self._hidden_frames += 1
        return self.drift_counts


def is_smooth(pixels: Image, noise_counts: float) -> bool:
    return bool(pixels.std() <= MAX_ROUGHNESS_NOISES * noise_counts)


def fills_view(level: float, image: Image, noise_counts: float) -> bool:
    """As a lens cap or a large blackbody does, which is smooth but is not the patch."""
    return bool(np.mean(np.abs(image[::16, ::16] - level) < 3 * noise_counts) > 0.9)
