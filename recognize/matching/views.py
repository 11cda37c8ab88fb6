"""The views of a crop that an aligned method describes."""

from collections.abc import Sequence

import numpy as np

from recognize.arrays import Crops, Vectors
from recognize.matching.alignment import Aligner
from recognize.matching.channel import Channel
from recognize.matching.warps import SPREAD, Warps, to_warps, warp_crops

CLOSE_UP = to_warps([0, 0, 0, -0.17, 0, 0])
"""Once the ear is aligned, the margin holds only hair and background."""

_NUDGES = 0.7 * SPREAD * np.array([[1, 1, 1, -1, 1, -1], [1, -1, -1, 1, 1, 1]])
PROBE_VIEWS = CLOSE_UP @ to_warps(np.vstack([np.zeros(len(SPREAD)), _NUDGES, -_NUDGES]))
"""Features are averaged over these, which forgives what alignment leaves."""

BATCH = 16
"""Crops described at once. The views of more would not fit in the cache."""


def extract_features(
    crops: Crops, aligner: Aligner | None, channels: Sequence[Channel]
) -> list[Vectors]:
    """Each channel's features of the crops, before projection."""
    if aligner is None:
        return [channel.extract(crops) for channel in channels]
    return average_views(crops, aligner.find(crops), channels)


def average_views(crops: Crops, warps: Warps, channels: Sequence[Channel]) -> list[Vectors]:
    count = len(PROBE_VIEWS)
    views = warp_crops(
        crops.repeat(count, axis=0), (warps[:, None] @ PROBE_VIEWS).reshape(-1, 3, 3)
    )
    return [
        channel.extract(views).reshape(len(crops), count, -1).mean(axis=1) for channel in channels
    ]
