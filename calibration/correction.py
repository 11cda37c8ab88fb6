"""One camera's calibration: what is known of it, and how each step adds to that."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from calibration.average import Average
from calibration.drift import MAX_DRIFT_NOISES, DriftTracker, Patch, fills_view, is_smooth
from calibration.flat_field import FlatField, fit_flat_field
from calibration.planck import BLACKBODY, Surface
from calibration.region import Region
from calibration.setup import Setup
from calibration.speckle import despeckle
from calibration.thermometer import Thermometer, fit_planck

MIN_SOURCE_PIXELS = 25


def _new_id() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}-{secrets.token_hex(3)}"


@dataclass(frozen=True, eq=False)
class Calibration:
    """Each step gives a new one with a new id, so an id always means the same correction.

    With a patch, `correct` remembers the drift: give each stream a calibration of its own.
    """

    setup: Setup
    flat_field: FlatField | None = None
    thermometer: Thermometer | None = None
    """None until counts have been tied to temperatures. Show °C only if it is there."""
    patch: Patch | None = None
    id: str = field(default_factory=_new_id)

    def correct(self, counts: NDArray[np.uint16]) -> NDArray[np.uint16]:
        """A raw frame without its pattern, bad pixels and drift. The frame is left as it is."""
        if counts.shape != (self.setup.height, self.setup.width):
            raise ValueError(
                f"Calibration {self.id} is for frames of {self.setup.width}x{self.setup.height}, "
                f"not {counts.shape[1]}x{counts.shape[0]}."
            )
        if self.flat_field is None:
            return despeckle(counts)
        image, gain, drift = self.flat_field.apply(counts), self.flat_field.gain, 0.0
        if self.patch and self.tracker:
            # Drift arises behind the lens, alike in every raw count, so the gains have scaled it.
            drift = self.tracker.update(image) / float(self.patch.region.of(gain).mean())
        # One pass that subtracts, rounds and saturates.
        corrected = cv2.addWeighted(image, 1, gain, -drift, 0, dtype=cv2.CV_16U)
        return np.asarray(corrected, np.uint16)

    @cached_property
    def tracker(self) -> DriftTracker | None:
        if self.patch is None or self.flat_field is None:
            return None
        return DriftTracker(self.patch, self.flat_field.noise_counts)

    def netd_k(self, noise_counts: float) -> float | None:
        return noise_counts / self.thermometer.counts_per_k() if self.thermometer else None

    def require_flat_field(self, points: int = 1) -> FlatField:
        if self.flat_field is None or self.flat_field.points < points:
            kind = "a two-point flat field, with gains" if points > 1 else "a flat field"
            raise ValueError(f"This step needs {kind}. Calibrate that first.")
        return self.flat_field

    def with_flat_field(self, takes: Sequence[Average]) -> "Calibration":
        return self._revised(flat_field=fit_flat_field(takes, self.flat_field))

    def with_blackbody(
        self,
        takes: Sequence[Average],
        celsius: Sequence[float],
        source: Surface = BLACKBODY,
        region: Region | None = None,
    ) -> "Calibration":
        """A source that fills the view, with no `region` given, renews the flat field too."""
        flattened = self if region else self.with_flat_field(takes)
        flattened.require_flat_field(points=2)  # Or the scale would hold only inside the box.
        levels = [flattened.source_counts(take, region) for take in takes]
        return flattened.with_thermometer(fit_planck(levels, celsius, source))

    def with_thermometer(self, thermometer: Thermometer) -> "Calibration":
        return self._revised(thermometer=thermometer, patch=_anchored(self.patch, thermometer))

    def with_patch(
        self, take: Average, region: Region, apparent_celsius: float | None = None
    ) -> "Calibration":
        """Of unknown temperature, the patch holds counts to what they are in this take."""
        flat_field, counts = self.require_flat_field(), self.source_counts(take, region)
        if fills_view(counts, flat_field.apply(take.mean), flat_field.noise_counts):
            raise ValueError("The box looks like the rest of the view. Put it on the reference.")
        patch = _anchored(Patch(region, counts, apparent_celsius), self.thermometer)
        assert patch is not None
        if self.thermometer and abs(patch.counts - counts) > (
            MAX_DRIFT_NOISES * flat_field.noise_counts
        ):
            raise ValueError(
                f"The box reads {self.thermometer.celsius(counts):.1f} °C, too far from "
                f"{apparent_celsius:.1f} °C to be drift. Check the box and the temperature."
            )
        return self._revised(patch=patch)

    def without_patch(self) -> "Calibration":
        return self._revised(patch=None)

    def source_counts(self, take: Average, region: Region | None) -> float:
        """The flat-fielded level of a source that must fill the region."""
        flat_field = self.require_flat_field()
        image = flat_field.apply(take.mean)
        if region is None:
            return float(image.mean(dtype=float))
        require_source_box(region, self.setup)
        pixels = region.of(image)
        if not is_smooth(pixels, 0.75 * flat_field.noise_counts):  # leave room for a frame's noise
            raise ValueError(
                "What the box holds is not of one temperature. Keep it inside the source's edges."
            )
        return float(pixels.mean(dtype=float))

    def summary(self) -> dict[str, Any]:
        flat_field, thermometer = self.flat_field, self.thermometer
        return {
            "calibration": self.id,
            **self.setup.traits(),
            "flat_field_points": flat_field.points if flat_field else 0,
            "bad_pixels": flat_field and flat_field.defect_counts(),
            "noise_counts": flat_field and flat_field.noise_counts,
            "netd_k": flat_field and self.netd_k(flat_field.noise_counts),
            "scale": thermometer and thermometer.origin,
            "misfit_k": thermometer and thermometer.misfit_k,
            "patch": self.patch and self.patch.region._asdict(),
        }

    def _revised(self, **changes: Any) -> "Calibration":
        return replace(self, id=_new_id(), **changes)


def require_source_box(region: Region, setup: Setup) -> None:
    if region.of(np.empty((setup.height, setup.width), bool)).size < MIN_SOURCE_PIXELS:
        raise ValueError(f"The box must hold at least {MIN_SOURCE_PIXELS} pixels.")


def _anchored(patch: Patch | None, thermometer: Thermometer | None) -> Patch | None:
    """A patch of known temperature holds counts to the scale."""
    if patch is None or patch.apparent_celsius is None or thermometer is None:
        return patch
    return replace(patch, counts=thermometer.counts_at(patch.apparent_celsius))
