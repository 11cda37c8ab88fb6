"""All that an operator works with at a running gate."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from calibration.band import Band
from drivers.genicam.camera import GenICamCamera
from drivers.genicam.device import Feature
from drivers.genicam.features import write_features
from drivers.genicam.options import is_genicam
from drivers.locator import open_camera
from thermear.service.jobs.job import Jobs
from thermear.service.station import Station
from thermear.service.video import Video
from thermear.service.workspace import Workspace


@dataclass(frozen=True)
class Desk:
    station: Station
    video: Video
    jobs: Jobs
    workspace: Workspace
    locator: str
    cti: Path | None

    @property
    def home(self) -> Path:
        return self.station.gate.policy.home

    @property
    def band(self) -> Band:
        return self.station.gate.policy.band

    @property
    def is_simulated(self) -> bool:
        return self.locator.lower().startswith("sim://")

    @contextmanager
    def simulating(self, locator: str) -> Iterator[None]:
        """Has the simulator begin a scene, as nobody can set one up for it. Others ignore this."""
        if not self.is_simulated:
            yield
            return
        with self.station.hub.replaced(lambda: open_camera(locator)):
            yield

    def features(self) -> list[Feature]:
        """None, unless it is a GenICam camera."""
        camera = self.station.hub.camera
        return camera.features() if isinstance(camera, GenICamCamera) else []

    def set_feature(self, name: str, value: str | None) -> None:
        """With no value, runs a command. The camera is reopened, as its frames may change."""
        if not is_genicam(self.locator):
            raise ValueError("Only a GenICam camera has features.")
        self.jobs.require_free(camera=True)
        values, commands = ({}, [name]) if value is None else ({name: value}, [])
        with self.station.occupied("a change of settings"), self.station.hub.released():
            write_features(self.locator, self.cti, values, commands, [])


@contextmanager
def open_desk(
    station: Station, workspace: Workspace, locator: str, cti: Path | None
) -> Iterator[Desk]:
    with closing(Video(station)) as video, closing(Jobs()) as jobs:
        yield Desk(station, video, jobs, workspace, locator, cti)
