"""The home's matchers and detectors."""

from typing import Annotated, Any

from fastapi import APIRouter, Body

from acquire.operator import Operator
from thermear.jobs.models import use_model
from thermear.server.context import (
    AdminOperator,
    AdminService,
    TheService,
)
from thermear.service.background import Facts, JobKind
from thermear.site.models import Model, ModelKind

router = APIRouter(prefix="/models", tags=["models"])


@router.get("")
def list_models(service: AdminService) -> list[Model]:
    """The shipped ones, and every one that was trained in this home."""
    return service.home.models().all()


@router.put("/{kind}")
def use(
    service: AdminService,
    admin: AdminOperator,
    kind: ModelKind,
    id: Annotated[str, Body(embed=True)],
) -> list[Model]:
    """Put the model with this `id`, or `shipped`, to use."""
    use_model(service.home, id, admin, kind)
    return service.home.models().all()


@router.post("/matcher/adaptations", status_code=202)
def start_adaptation(service: TheService, admin: AdminOperator) -> dict[str, Any]:
    """A job that adapts the matcher to the enrolled people, and uses it if it does better."""

    def work(operator: Operator) -> Facts:
        from thermear.jobs.training import adapt_matcher  # training is slow to import

        done = adapt_matcher(service.home, [], operator)
        held_out = done.held_out.figures() if done.held_out else None
        return {"id": done.name, "in_use": done.in_use, "held_out": held_out}

    return service.start(JobKind.TRAINING, admin.name, work).record()
