"""Reads temperatures from a calibrated camera, or from a file that carries its own scale."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import islice
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from calibration.border import scene_window
from calibration.correction import Calibration
from calibration.planck import BLACKBODY
from drivers.camera import Camera, CameraInfo, Origin
from drivers.files.radiometry import KELVIN_PER_COUNT, ZERO_CELSIUS_K, FlirScale
from drivers.stream import FrameStream


@dataclass(frozen=True)
class Scale:
    """From one source's counts to the °C of a surface."""

    celsius: Callable[[ArrayLike], NDArray[np.float64]]
    origin: str
    emissivity: float
    calibration: Calibration | None = None
    """What must correct the counts first."""

    @classmethod
    def of(
        cls,
        info: CameraInfo,
        calibration: Calibration | None,
        emissivity: float | None = None,
        reflected_celsius: float | None = None,
    ) -> Self | None:
        """A calibration's, or else the source's own. What is not given is as a FLIR file says."""
        given = {"emissivity": emissivity, "reflected_celsius": reflected_celsius}
        changes = {name: value for name, value in given.items() if value is not None}
        surface = replace(BLACKBODY, **changes)
        if calibration and (thermometer := calibration.thermometer):
            return cls(
                lambda counts: thermometer.celsius(counts, surface),
                thermometer.origin,
                surface.emissivity,
                calibration,
            )
        if flir := FlirScale.among(info.settings):
            if emissivity is not None:
                flir = replace(flir, emissivity=emissivity)
            if reflected_celsius is not None:
                flir = replace(flir, reflected_k=reflected_celsius + ZERO_CELSIUS_K)
            return cls(
                lambda counts: flir.kelvin(counts) - ZERO_CELSIUS_K,
                "the FLIR camera's own calibration",
                round(flir.emissivity, 4),
            )
        if step_k := float(info.settings.get(KELVIN_PER_COUNT, 0)):
            return cls(
                lambda counts: surface.true_celsius(step_k * np.asarray(counts) - ZERO_CELSIUS_K),
                "the file's own temperatures",
                surface.emissivity,
            )
        return None


def require_scale(scale: Scale | None, info: CameraInfo) -> Scale:
    if scale:
        return scale
    remedy = "Run `thermear calibrate blackbody` or `thermear calibrate table` first."
    if "recording" in info.settings:
        remedy = "The recording names no scale: pass --calibration with one for its camera."
    elif info.origin is Origin.FILE:
        remedy = "If the file holds temperatures, name their unit: --camera 'FILE?unit=C', F or K."
    raise ValueError(f"Counts are not temperatures until they are calibrated. {remedy}")


def measure_celsius(camera: Camera, scale: Scale, frame_count: int) -> NDArray[np.float32]:
    """Each pixel's temperature over the next frames. NaN where the scale or the scene ends."""
    total, seen = np.zeros((camera.info.height, camera.info.width)), 0
    for frame in islice(FrameStream(camera).good(), frame_count):
        total += scale.calibration.correct(frame.counts) if scale.calibration else frame.counts
        seen += 1
    if not seen:
        raise ValueError("The source ended before its first usable frame.")
    celsius, scene = np.full(total.shape, np.nan, np.float32), scene_window(frame.counts)
    celsius[scene] = scale.celsius(total[scene] / seen)
    return celsius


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
