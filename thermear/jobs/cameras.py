"""Where a job gets its camera, when it may have to open it more than once."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, Self
from urllib.parse import parse_qsl, urlencode, urlsplit

from calibration.band import Band
from drivers.camera import Camera, Origin
from drivers.locator import open_camera, origin_of
from thermear.settings import Settings


class CameraSource(Protocol):
    @property
    def origin(self) -> Origin: ...

    @property
    def simulated(self) -> dict[str, str]:
        """The simulator's options, for a job to build on."""

    def open(self, simulated: Mapping[str, object] | None = None) -> AbstractContextManager[Camera]:
        """Nobody can set a scene up for the simulator, so it is given these options instead."""


@dataclass(frozen=True)
class NamedCamera:
    """The source that a `--camera` value names."""

    locator: str
    cti: Path | None = None
    band: Band = Band.THERMAL

    @classmethod
    def of(cls, settings: Settings, locator: str | None = None) -> Self:
        if (locator := locator or settings.camera) is None:
            raise ValueError("No camera is named. Pass --camera, such as sim:// or gige://.")
        return cls(locator, settings.cti, settings.band)

    @property
    def origin(self) -> Origin:
        return origin_of(self.locator)

    @property
    def simulated(self) -> dict[str, str]:
        is_simulator = self.origin is Origin.SIMULATOR
        return dict(parse_qsl(urlsplit(self.locator).query)) if is_simulator else {}

    def open(self, simulated: Mapping[str, object] | None = None) -> Camera:
        locator = self.locator
        if simulated is not None and self.origin is Origin.SIMULATOR:
            locator = f"sim://?{urlencode(simulated)}"
        return open_camera(locator, self.cti, self.band is Band.THERMAL)
