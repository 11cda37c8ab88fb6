"""The scale from corrected counts to °C."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from calibration.planck import BLACKBODY, CELSIUS, Surface, radiance, require_celsius

MIN_SPAN_K = 2.0
MAX_MISFIT_K = 1.0


@dataclass(frozen=True, eq=False)
class Thermometer:
    """A rising curve. Counts beyond its ends read as NaN, never as the end's temperature."""

    counts: NDArray[np.float64]
    apparent_celsius: NDArray[np.float64]
    origin: str
    """How it was made, in words."""
    misfit_k: float | None = None
    """The worst reading's distance from the fit. Two readings always fit, so they give None."""

    def celsius(self, counts: ArrayLike, surface: Surface = BLACKBODY) -> NDArray[np.float64]:
        levels = np.asarray(counts, float)
        apparent = np.interp(levels, self.counts, self.apparent_celsius, np.nan, np.nan)
        return surface.true_celsius(apparent)

    def counts_at(self, apparent_celsius: float) -> float:
        if not self.apparent_celsius[0] <= apparent_celsius <= self.apparent_celsius[-1]:
            raise ValueError(f"{apparent_celsius:g} °C lies beyond the temperature scale's ends.")
        return float(np.interp(apparent_celsius, self.apparent_celsius, self.counts))

    def counts_per_k(self) -> float:
        """The slope at 30 °C, where NETD is quoted, or as near it as the scale goes."""
        low, high = self.apparent_celsius[[0, -1]]
        middle = min(max(30, low), high)
        cold, warm = max(middle - 1, low), min(middle + 1, high)
        return float((self.counts_at(warm) - self.counts_at(cold)) / (warm - cold))


def fit_planck(
    counts: Sequence[float], celsius: Sequence[float], source: Surface = BLACKBODY
) -> Thermometer:
    """Counts as a straight line in the band's radiance, by least squares."""
    require_fit_temperatures(celsius)
    apparent = source.apparent_celsius(celsius)
    slope, intercept = np.polyfit(radiance(apparent), counts, 1)
    readings = ", ".join(
        f"{level:.0f} counts at {value:g} °C" for level, value in zip(counts, celsius, strict=True)
    )
    if slope * np.ptp(radiance(apparent)) < 1:
        raise ValueError(
            f"Counts do not rise with temperature: {readings}. Check the order of the "
            "temperatures, and that gain and offset are manual."
        )
    curve = slope * radiance(CELSIUS) + intercept
    misfit_k = float(np.abs(np.interp(counts, curve, CELSIUS) - apparent).max())
    if misfit_k > MAX_MISFIT_K:
        raise ValueError(
            f"A reading lies {misfit_k:.1f} K off Planck's law: {readings}. Check each "
            "temperature, and let the source settle before its take."
        )
    origin = f"Planck fit at {', '.join(f'{value:g}' for value in celsius)} °C"
    # A pixel at either end of the range is clipped: its temperature is not known.
    unclipped = (curve > 0) & (curve < 65535)
    return Thermometer(
        curve[unclipped], CELSIUS[unclipped], origin, misfit_k if len(counts) > 2 else None
    )


def require_fit_temperatures(celsius: Sequence[float]) -> None:
    require_celsius(*celsius)
    if len(celsius) < 2 or max(celsius) - min(celsius) < MIN_SPAN_K:
        raise ValueError(
            f"A fit needs two or more temperatures, at least {MIN_SPAN_K:g} K apart. "
            "20, 31 and 42 °C span a room and a fever."
        )


def from_table(counts: Sequence[float], celsius: Sequence[float], origin: str) -> Thermometer:
    """Straight lines between the rows, which may come in any order."""
    rows = np.unique(np.column_stack([counts, celsius]), axis=0)
    steps = np.diff(rows, axis=0)
    if (wrong := np.flatnonzero((steps[:, 0] == 0) | (steps[:, 1] < 0))).size:
        before, after = (f"{row[0]:g} counts are {row[1]:g} °C" for row in rows[wrong[0] :][:2])
        raise ValueError(f"Temperature must rise with counts, but {before} and {after}.")
    if not (rising := np.flatnonzero(steps[:, 1])).size:
        raise ValueError("A table needs rows for at least two temperatures.")
    # A table that lists every count repeats its last temperature where the sensor saturates.
    rows = rows[rising[0] : rising[-1] + 2]
    if rows[0, 0] < 0 or rows[-1, 0] > 65535:
        raise ValueError("Counts run from 0 to 65535.")
    if rows[0, 1] < -273.15 or rows[0, 1] > 200:
        raise ValueError(f"The table begins at {rows[0, 1]:g}, which is not °C. Is it in kelvin?")
    return Thermometer(rows[:, 0].copy(), rows[:, 1].copy(), origin)
