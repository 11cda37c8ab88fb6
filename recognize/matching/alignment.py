"""Brings every ear to one position, size, tilt and width, and gives the views that channels see.

A network may find the first warp. Then each of a few linear regressions reads the remaining change
off a coarse HOG (supervised descent: Xiong and De la Torre, 2013).
"""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from recognize.arrays import Crops, Labels, Vectors
from recognize.descriptors.hog import signed_hog
from recognize.descriptors.network import Network
from recognize.ears import CROP_SHAPE
from recognize.matching.warps import CLOSE_UP, SPREAD, Warps, to_warps, warp_crops

BATCH = 16
"""Crops described at once. The views of more would not fit in the cache."""

_STEPS = 0.7 * SPREAD * np.array([[1, 1, 1, -1, 1, -1], [1, -1, -1, 1, 1, 1]])
NUDGES = to_warps(np.vstack([np.zeros(len(SPREAD)), _STEPS, -_STEPS]))
"""Features that are averaged over these five views forgive what alignment leaves."""
_LARGEST_STEP = 6 * SPREAD
"""Keeps the warp finite and invertible on a crop that shows no ear."""


class Views(NamedTuple):
    images: Crops
    """(N, views, 80, 60). A crop's features are the mean of its views'."""
    embeddings: Vectors
    """(N, D), from the network. With no network, D is 0."""

    def take(self, rows: Labels | slice) -> "Views":
        return Views(self.images[rows], self.embeddings[rows])


@dataclass(frozen=True, eq=False)
class Aligner:
    network: Network | None
    stages: Vectors
    """(stages, features + 1, 6); the last row of each is its intercept."""
    nudges: Warps
    """From the aligned view to each that is described."""
    start: Warps = field(default_factory=CLOSE_UP.copy)
    """The first warp, where no network finds one."""

    def find(self, crops: Crops) -> tuple[Vectors, Warps]:
        """The embeddings, and the warps that align the crops."""
        if self.network:
            embeddings, warps = self.network.run(crops)
        else:
            embeddings, warps = _no_embeddings(crops), self.start.repeat(len(crops), axis=0)
        for stage in self.stages:
            warps = improve(crops, warps, stage)
        return embeddings, warps

    def nudged(self, crops: Crops, warps: Warps) -> Crops:
        """(N, views, 80, 60)"""
        each = (warps[:, None] @ self.nudges).reshape(-1, 3, 3)
        views = warp_crops(crops.repeat(len(self.nudges), axis=0), each)
        return views.reshape(len(crops), len(self.nudges), *CROP_SHAPE)


def view_crops(crops: Crops, aligner: Aligner | None) -> Views:
    if aligner is None:
        return Views(crops[:, None], _no_embeddings(crops))
    embeddings, warps = aligner.find(crops)
    return Views(aligner.nudged(crops, warps), embeddings)


def coarse_shape(crops: Crops, warps: Warps) -> Vectors:
    return signed_hog(warp_crops(crops, warps), cell_px=10)


def improve(crops: Crops, warps: Warps, stage: Vectors) -> Warps:
    change = coarse_shape(crops, warps) @ stage[:-1] + stage[-1]
    return warps @ to_warps(np.clip(change, -_LARGEST_STEP, _LARGEST_STEP))


def _no_embeddings(crops: Crops) -> Vectors:
    return np.empty((len(crops), 0), np.float32)
