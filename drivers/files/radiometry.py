"""The temperature scales that files carry. They travel in a camera's settings."""

import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from enum import StrEnum
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

ZERO_CELSIUS_K = 273.15
KELVIN_PER_COUNT = "kelvin_per_count"
"""The setting of a source whose counts are temperatures, from absolute zero up."""
_WATER_IN_AIR = (6.8455e-7, -2.7816e-4, 0.06939, 1.5587)
"""The logarithm of what saturated air holds, as a polynomial in °C."""


class Unit(StrEnum):
    CELSIUS = "C"
    FAHRENHEIT = "F"
    KELVIN = "K"

    @property
    def kelvin_per_degree(self) -> float:
        return 5 / 9 if self is Unit.FAHRENHEIT else 1.0

    @property
    def zero_k(self) -> float:
        return {"C": ZERO_CELSIUS_K, "F": 459.67 * 5 / 9, "K": 0.0}[self]


@dataclass(frozen=True)
class FlirScale:
    """A FLIR camera's factory calibration, and the conditions that its user entered.

    A blackbody at T gives the signal r1 / (r2 (exp(b / T) - f)) - o. On its way from a surface, the
    signal crosses half the air, a window and the other half, and each adds a glow of its own.
    """

    planck_r1: float
    planck_r2: float
    planck_b: float
    planck_f: float
    planck_o: float
    emissivity: float = 1.0
    reflected_k: float = 293.15
    distance_m: float = 0.0
    air_k: float = 293.15
    humidity: float = 0.5
    window_k: float = 293.15
    window_transmission: float = 1.0
    air_alpha1: float = 0.006569
    air_alpha2: float = 0.01262
    air_beta1: float = -0.002276
    air_beta2: float = -0.00667
    air_x: float = 1.9

    @classmethod
    def among(cls, settings: Mapping[str, Any]) -> Self | None:
        named = {field.name: settings.get(f"flir_{field.name}") for field in fields(cls)}
        return None if None in named.values() else cls(**named)  # type: ignore[arg-type]

    def settings(self) -> dict[str, float]:
        return {f"flir_{name}": value for name, value in asdict(self).items()}

    @property
    def planck(self) -> tuple[float, ...]:
        return self.planck_r1, self.planck_r2, self.planck_b, self.planck_f, self.planck_o

    @property
    def is_sound(self) -> bool:
        """Cameras that were never calibrated leave these fields empty."""
        with np.errstate(all="ignore"):
            cold, warm = self.counts([ZERO_CELSIUS_K, 310.0]).tolist()
        return 0 < self.emissivity <= 1 and -math.inf < cold < warm < math.inf

    def counts(self, kelvin: ArrayLike) -> NDArray[np.float64]:
        """What a surface at that temperature gives."""
        share, glow = self._path()
        return share * self._signal(kelvin) + glow

    def kelvin(self, counts: ArrayLike) -> NDArray[np.float64]:
        """NaN for counts that no temperature gives."""
        share, glow = self._path()
        radiance = self.planck_r2 * ((np.asarray(counts, float) - glow) / share + self.planck_o)
        with np.errstate(all="ignore"):
            kelvin = self.planck_b / np.log(self.planck_r1 / radiance + self.planck_f)
        return np.where((radiance > 0) & (kelvin > 0), kelvin, np.nan)

    def _signal(self, kelvin: ArrayLike) -> NDArray[np.float64]:
        planck = np.exp(self.planck_b / np.asarray(kelvin, float)) - self.planck_f
        return np.asarray(self.planck_r1 / (self.planck_r2 * planck) - self.planck_o)

    def _path(self) -> tuple[float, float]:
        """The share of a surface's own signal that arrives, and what is added to it."""
        air = self._half_air_transmission()
        share, glow = 1.0, 0.0
        for passed, kelvin in (
            (self.emissivity, self.reflected_k),
            (air, self.air_k),
            (self.window_transmission, self.window_k),
            (air, self.air_k),
        ):
            share, glow = passed * share, passed * glow + (1 - passed) * self._signal(kelvin).item()
        return share, glow

    def _half_air_transmission(self) -> float:
        saturation = np.exp(np.polyval(_WATER_IN_AIR, self.air_k - ZERO_CELSIUS_K))
        water, path = np.sqrt(self.humidity * saturation), np.sqrt(self.distance_m / 2)
        first = np.exp(-path * (self.air_alpha1 + self.air_beta1 * water))
        second = np.exp(-path * (self.air_alpha2 + self.air_beta2 * water))
        return float(self.air_x * first + (1 - self.air_x) * second)
