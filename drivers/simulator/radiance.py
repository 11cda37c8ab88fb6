"""Planck's law over the sensor's band."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

_WAVELENGTHS_UM = np.linspace(8, 14, 61)
_CELSIUS = np.linspace(-50, 250, 1201)
_FIRST_CONSTANT, _SECOND_CONSTANT = 1.191042972e8, 14387.76877  # W µm⁴/m²/sr, µm K
_RADIANCE = np.trapezoid(
    _FIRST_CONSTANT
    / _WAVELENGTHS_UM**5
    / np.expm1(_SECOND_CONSTANT / np.outer(_CELSIUS + 273.15, _WAVELENGTHS_UM)),
    _WAVELENGTHS_UM,
)


def radiance(celsius: ArrayLike) -> NDArray[np.float32]:
    """A blackbody's radiance over 8-14 µm, in W/m²/sr, from -50 to 250 °C."""
    return np.asarray(np.interp(np.asarray(celsius, np.float64), _CELSIUS, _RADIANCE), np.float32)
