"""A few seconds of a camera's stream, reduced to what the checks need."""

import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from drivers.camera import Camera, CameraInfo, FrameStatus, Loss
from drivers.stream import FrameStream, SilentCamera

KEPT_IMAGES = 9
TILES = 12


@dataclass
class Sample:
    info: CameraInfo
    frames: int = 0
    frozen: int = 0
    losses: Counter[Loss] = field(default_factory=Counter)
    rate_hz: float | None = None
    """How fast the camera made frames by its own clock, the lost ones included."""
    images: list[NDArray[np.uint16]] = field(default_factory=list)
    """The first good frames."""
    thumbnails: list[NDArray[np.float64]] = field(default_factory=list)
    """Of every good frame, the mean of each tile."""


def take_sample(camera: Camera, seconds: float) -> Sample:
    sample = Sample(camera.info)
    deadline = time.monotonic() + seconds
    first = None
    with suppress(SilentCamera):  # the checks will say why
        for frame in FrameStream(camera, stopped=lambda: time.monotonic() > deadline):
            first = first or frame
            if (elapsed_s := frame.camera_time_s - first.camera_time_s) > 0:
                sample.rate_hz = (frame.id - first.id) / elapsed_s
            sample.frames += 1
            if frame.status is FrameStatus.FROZEN:
                sample.frozen += 1
            elif frame.counts.shape == first.counts.shape:
                sample.thumbnails.append(_thumbnail(frame.counts))
                if len(sample.images) < KEPT_IMAGES:
                    sample.images.append(frame.counts)
    sample.losses = camera.losses.copy()
    return sample


def _thumbnail(counts: NDArray[np.uint16]) -> NDArray[np.float64]:
    down, across = (min(TILES, size) for size in counts.shape)
    height, width = counts.shape[0] // down, counts.shape[1] // across
    tiles = counts[: down * height, : across * width].reshape(down, height, across, width)
    return np.asarray(tiles[:, ::4, :, ::4].mean(axis=(1, 3))).ravel()
