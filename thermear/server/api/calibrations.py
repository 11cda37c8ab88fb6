"""The camera's calibration, and the steps that make one."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Body, Path
from pydantic import BaseModel, Field

from acquire.operator import Operator
from calibration import procedures
from calibration.calibration_file import CALIBRATION_ID
from calibration.planck import Surface
from calibration.region import Region
from calibration.setup import Setup
from thermear.jobs.calibration import calibrate, use_calibration
from thermear.server.context import (
    AdminOperator,
    TheService,
)
from thermear.service.background import Facts, JobKind

router = APIRouter(tags=["camera"])


class _Step(BaseModel, extra="forbid", allow_inf_nan=False):
    trust_source: bool = False


class _WithSource(_Step):
    emissivity: float = 1.0
    reflected: float = 22.0

    @property
    def source(self) -> Surface:
        return Surface(self.emissivity, self.reflected)


class FlatStep(_Step):
    step: Literal["flat"]
    points: Literal[1, 2] = 1


class BlackbodyStep(_WithSource):
    step: Literal["blackbody"]
    celsius: list[float] = Field(max_length=20)
    box: Region | None = None


class PatchStep(_WithSource):
    step: Literal["patch"]
    box: Region
    celsius: float | None = None


class CheckStep(_WithSource):
    step: Literal["check"]
    celsius: float | None = None


AnyStep = FlatStep | BlackbodyStep | PatchStep | CheckStep


@router.get("/calibration")
def get_calibration(service: TheService) -> dict[str, Any] | None:
    """The one in use, if any."""
    info = service.camera.info
    found = service.home.calibrations.find(info) if info else None
    return found.summary() if found else None


@router.post("/calibration", status_code=202)
def start_calibration(
    service: TheService, admin: AdminOperator, step: Annotated[AnyStep, Body(discriminator="step")]
) -> dict[str, Any]:
    """A job that does as `thermear calibrate STEP` does. It prompts before each take."""

    def work(operator: Operator) -> Facts:
        home, sources, trust = service.home, [service.camera], step.trust_source
        summary: Facts = calibrate(home, _procedure(step), sources, operator, trust).summary()
        return summary

    return service.start(JobKind.CALIBRATION, admin.name, work).record()


@router.get("/calibrations")
def list_calibrations(service: TheService) -> list[dict[str, Any]]:
    """All that fit the camera as it is set up now, oldest first."""
    if (info := service.camera.info) is None:
        return []
    library = service.home.calibrations
    in_use = library.find(info)
    return [
        each.summary() | {"in_use": bool(in_use and each.id == in_use.id)}
        for each in library.all()
        if not each.setup.differences(Setup.of(info))
    ]


@router.put("/calibrations/{calibration_id}/use", status_code=204)
def use(
    service: TheService,
    admin: AdminOperator,
    calibration_id: Annotated[str, Path(pattern=f"^{CALIBRATION_ID.pattern}$")],
) -> None:
    """Go back to an earlier one."""
    with service.paused("a calibration"), service.camera.tap() as tap:
        use_calibration(service.home, calibration_id, tap, admin)


def _procedure(step: AnyStep) -> procedures.Procedure[Any]:
    match step:
        case FlatStep():
            return procedures.flat_field(step.points)
        case BlackbodyStep():
            return procedures.blackbody(step.celsius, step.source, step.box)
        case PatchStep():
            return procedures.patch(step.box, step.celsius, step.source)
        case CheckStep():
            return procedures.check(step.celsius, step.source)
