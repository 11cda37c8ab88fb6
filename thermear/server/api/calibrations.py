"""The camera's calibration, and the steps that make one."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Body
from pydantic import BaseModel, Field

import thermear.service.jobs.calibration
from calibration.library import find_calibration
from calibration.planck import Surface
from calibration.procedures import Calibrator
from calibration.region import Region
from thermear.server.api.jobs import job_record
from thermear.server.context import AdminDesk, Desk, Events
from thermear.server.guard import Admin
from thermear.site.store.events import Kind

router = APIRouter(prefix="/calibration", tags=["camera"])


class _Step(BaseModel, extra="forbid", allow_inf_nan=False):
    trust_source: bool = False

    @property
    def takes(self) -> int:
        return 1


class _WithSource(_Step):
    emissivity: float = 1.0
    reflected: float = 22.0

    @property
    def source(self) -> Surface:
        return Surface(self.emissivity, self.reflected)


class Flat(_Step):
    step: Literal["flat"]
    points: Literal[1, 2] = 1

    @property
    def takes(self) -> int:
        return self.points

    def measure(self, calibrator: Calibrator) -> dict[str, Any]:
        return calibrator.flat_field(self.points).summary()


class Blackbody(_WithSource):
    step: Literal["blackbody"]
    celsius: list[float] = Field(max_length=20)
    box: Region | None = None

    @property
    def takes(self) -> int:
        return len(self.celsius)

    def measure(self, calibrator: Calibrator) -> dict[str, Any]:
        return calibrator.blackbody(self.celsius, self.source, self.box).summary()


class Patch(_WithSource):
    step: Literal["patch"]
    box: Region
    celsius: float | None = None

    def measure(self, calibrator: Calibrator) -> dict[str, Any]:
        return calibrator.patch(self.box, self.celsius, self.source).summary()


class Check(_WithSource):
    step: Literal["check"]
    celsius: float | None = None

    def measure(self, calibrator: Calibrator) -> dict[str, Any]:
        return calibrator.check(self.celsius, self.source)


@router.get("")
def get_calibration(desk: Desk) -> dict[str, Any] | None:
    """The one in use, if any."""
    info = desk.station.hub.info
    found = find_calibration(desk.home, info) if info else None
    return found.summary() if found else None


@router.post("", status_code=202)
def start_calibration(
    desk: AdminDesk,
    events: Events,
    admin: Admin,
    step: Annotated[Flat | Blackbody | Patch | Check, Body(discriminator="step")],
) -> dict[str, Any]:
    """A job that does as `thermear calibrate STEP` does. It prompts before each take."""
    job = thermear.service.jobs.calibration.start_calibration(
        desk, step.measure, step.takes, step.trust_source
    )
    events.log(Kind.CAMERA, admin.name, detail=f"calibration: {step.step}")
    return job_record(job)
