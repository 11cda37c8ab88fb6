"""The home's matchers and detectors."""

from typing import Annotated

from fastapi import APIRouter, Body

from thermear.jobs.models import use_model
from thermear.server.context import (
    AdminOperator,
    AdminService,
)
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
