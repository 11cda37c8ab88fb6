"""Reads temperatures from a calibrated camera."""

from itertools import islice

import numpy as np
from numpy.typing import NDArray

from calibration.correction import Calibration
from calibration.planck import Surface
from drivers.camera import Camera
from drivers.stream import FrameStream


def measure_celsius(
    camera: Camera, calibration: Calibration | None, surface: Surface, frame_count: int
) -> NDArray[np.float32]:
    """Each pixel's temperature over the next frames. NaN where the scale ends."""
    if calibration is None or calibration.thermometer is None:
        remedy = "Run `thermear calibrate blackbody` or `thermear calibrate table` first."
        if "recording" in camera.info.settings:
            remedy = "The recording names no scale: pass --calibration with one for its camera."
        raise ValueError(f"Counts are not temperatures until they are calibrated. {remedy}")
    total, seen = np.zeros((camera.info.height, camera.info.width)), 0
    for frame in islice(FrameStream(camera).good(), frame_count):
        total += calibration.correct(frame.counts)
        seen += 1
    if not seen:
        raise ValueError("The source ended before its first usable frame.")
    return calibration.thermometer.celsius(total / seen, surface).astype(np.float32)


def summarise_celsius(celsius: NDArray[np.float32]) -> dict[str, float | int]:
    known = celsius[np.isfinite(celsius)]
    if not known.size:
        raise ValueError("Every pixel lies beyond the ends of the temperature scale.")
    return {
        "mean_celsius": float(known.mean(dtype=float)),
        "min_celsius": float(known.min()),
        "max_celsius": float(known.max()),
        "pixels_off_scale": celsius.size - known.size,
    }
