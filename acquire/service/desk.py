"""All that an operator works with at a running gate."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import drivers
from acquire.service.jobs.job import Jobs
from acquire.service.station import Station
from acquire.service.video import Video
from acquire.service.workspace import Workspace
from calibration import Band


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
        with self.station.hub.replaced(lambda: drivers.open_camera(locator)):
            yield

    def features(self) -> list[drivers.Feature]:
        """None, unless it is a GenICam camera."""
        camera = self.station.hub.camera
        return camera.features() if isinstance(camera, drivers.GenICamCamera) else []

    def set_feature(self, name: str, value: str | None) -> None:
        """With no value, runs a command. The camera is reopened, as its frames may change."""
        if not drivers.is_genicam(self.locator):
            raise ValueError("Only a GenICam camera has features.")
        self.jobs.require_free(camera=True)
        values, commands = ({}, [name]) if value is None else ({name: value}, [])
        with self.station.occupied("a change of settings"), self.station.hub.released():
            drivers.write_features(self.locator, self.cti, values, commands, [])


@contextmanager
def open_desk(
    station: Station, workspace: Workspace, locator: str, cti: Path | None
) -> Iterator[Desk]:
    with closing(Video(station)) as video, closing(Jobs()) as jobs:
        yield Desk(station, video, jobs, workspace, locator, cti)
