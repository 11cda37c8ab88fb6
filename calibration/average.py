"""What many frames of one steady scene tell about each pixel."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

Image = NDArray[np.float32]

MIN_FRAMES = 16
BLOCK_PX = 16


@dataclass(frozen=True, eq=False)
class Average:
    mean: Image
    noise: Image
    """Each pixel's standard deviation over time, apart from what the whole frame did."""
    still: NDArray[np.bool_]
    """Pixels that never changed."""
    frames: int

    @cached_property
    def typical_noise(self) -> float:
        return float(np.median(self.noise))


def average_frames(frames: Iterable[NDArray[np.uint16]]) -> Average:
    """In one pass, holding no frame but the first."""
    count, total_shift = 0, 0.0
    for counts in frames:
        if count == 0:
            first = counts.astype(np.float32)
            total, squares = np.zeros((2, *first.shape))
            moved = np.zeros(first.shape, bool)
        change = counts - first
        moved |= change != 0
        shift = float(change.mean())
        change -= shift
        cv2.accumulate(change, total)
        cv2.accumulateSquare(change, squares)
        total_shift += shift
        count += 1
    if count < MIN_FRAMES:
        raise ValueError(f"A take needs at least {MIN_FRAMES} frames, and this one has {count}.")
    if moved.mean() < 0.5:
        raise ValueError(
            "Most pixels never changed during the take. The sensor is saturated, its shutter is "
            "stuck, or these are not raw counts. Run `thermear doctor`."
        )
    variance = np.maximum(squares - total**2 / count, 0) / (count - 1)
    mean = first + (total + total_shift) / count
    return Average(mean.astype(np.float32), np.sqrt(variance).astype(np.float32), ~moved, count)


def local_median(image: Image) -> Image:
    # A mirrored border keeps a bad edge column from being its own majority.
    return np.asarray(cv2.medianBlur(np.pad(image, 2, "reflect"), 5)[2:-2, 2:-2], np.float32)


def robust_deviation(values: NDArray[np.floating]) -> float:
    """The standard deviation that the bulk of the values have, whatever the outliers do."""
    return 1.4826 * float(np.median(np.abs(values - np.median(values))))


def is_uniform(take: Average) -> bool:
    """Whether nothing shows but a sensor's own pattern: speckle, stripes and smooth shading."""
    rows, columns = (size // BLOCK_PX for size in take.mean.shape)
    if min(rows, columns) < 4:
        return True  # too few blocks to tell shading from a scene
    smooth = local_median(take.mean)
    blocks = cv2.resize(smooth, (columns, rows), interpolation=cv2.INTER_AREA).ravel()
    y, x = np.mgrid[-1 : 1 : rows * 1j, -1 : 1 : columns * 1j].reshape(2, -1)
    shading = np.column_stack([x**i * y**j for i in range(5) for j in range(5 - i)])
    rest = (blocks - shading @ np.linalg.lstsq(shading, blocks)[0]).reshape(rows, columns)
    rest -= np.median(rest, axis=0)
    speckle = robust_deviation(take.mean - smooth)
    return bool(np.abs(rest).max() < max(4 * take.typical_noise, speckle / 2))
