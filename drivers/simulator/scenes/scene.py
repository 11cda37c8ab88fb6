"""What every scene gives the sensor."""

from typing import Protocol

from drivers.simulator.raster import Image


class Scene(Protocol):
    @property
    def duration_s(self) -> float:
        """Infinite for a scene in which nothing happens."""

    def radiance(self, time_s: float) -> Image:
        """What reaches the lens, as an array that the caller may change."""
