"""Planck's law over 8-14 µm, and what emissivity and reflection do to it."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

SECOND_RADIATION_CONSTANT_UM_K = 14387.77
CELSIUS = np.arange(-100, 1000.25, 0.25)
"""Fine enough that interpolating between its steps errs by under a millikelvin."""

_um = np.arange(8.05, 14, 0.1)
_exponent = SECOND_RADIATION_CONSTANT_UM_K / np.outer(CELSIUS + 273.15, _um)
_RADIANCE = (_um**-5 / np.expm1(_exponent)).sum(axis=1)
_RADIANCE /= np.interp(30, CELSIUS, _RADIANCE)


def radiance(celsius: ArrayLike) -> NDArray[np.float64]:
    """A blackbody's radiance in the band, as a multiple of that at 30 °C."""
    return np.asarray(np.interp(np.asarray(celsius, float), CELSIUS, _RADIANCE, np.nan, np.nan))


def blackbody_celsius(radiance: ArrayLike) -> NDArray[np.float64]:
    return np.asarray(np.interp(np.asarray(radiance, float), _RADIANCE, CELSIUS, np.nan, np.nan))


def require_celsius(*temperatures: float) -> None:
    for celsius in temperatures:
        if not CELSIUS[0] <= celsius <= CELSIUS[-1]:
            raise ValueError(f"{celsius:g} °C lies outside {CELSIUS[0]:g} to {CELSIUS[-1]:g} °C.")


@dataclass(frozen=True)
class Surface:
    """A grey body: it emits a share of a blackbody's radiance, and reflects the room for the rest.

    Its apparent temperature is that of the blackbody that looks the same. The air is taken to be
    clear, as it nearly is over a few metres.
    """

    emissivity: float = 1.0
    reflected_celsius: float = 22.0

    def __post_init__(self) -> None:
        if not 0.1 <= self.emissivity <= 1:
            raise ValueError(f"Emissivity runs from 0.1 to 1, not {self.emissivity:g}.")
        require_celsius(self.reflected_celsius)

    def apparent_celsius(self, true_celsius: ArrayLike) -> NDArray[np.float64]:
        return blackbody_celsius(self.emissivity * radiance(true_celsius) + self._reflection())

    def true_celsius(self, apparent_celsius: ArrayLike) -> NDArray[np.float64]:
        if self.emissivity == 1:
            return np.asarray(apparent_celsius, float)
        emitted = radiance(apparent_celsius) - self._reflection()
        return blackbody_celsius(emitted / self.emissivity)

    def _reflection(self) -> float:
        return (1 - self.emissivity) * float(radiance(self.reflected_celsius))


BLACKBODY = Surface()
