"""Puts a model to use. The one before it stays in the home's history."""

from collections.abc import Mapping

from acquire.operator import Operator
from calibration.band import Band
from thermear.site.home import Home
from thermear.site.models import Model, ModelKind
from thermear.site.store.events import Kind


def use_model(
    home: Home,
    name: str,
    operator: Operator,
    kind: ModelKind | None = None,
    band: Band | None = None,
) -> list[Model]:
    """By its id, or `shipped`, which with no `kind` means both the matcher and the detector."""
    models = home.models(band)
    chosen = [model for model in models.all() if model.id == name and kind in (None, model.kind)]
    if not chosen:
        raise ValueError(
            f"This home has no {kind or 'model'} {name!r}. See `thermear models list`."
        )
    for model in chosen:
        if not model.in_use:
            home.events.log(Kind.MODEL, operator.name, detail=f"{models.band} {model.kind} {name}")
            models.use(model)
    return chosen


def install_model(
    home: Home,
    kind: ModelKind,
    files: Mapping[str, bytes],
    operator: Operator,
    use: bool,
    band: Band | None = None,
) -> Model:
    """Keep a model that was just trained and, with `use`, put it to use."""
    operator.raise_if_stopped()
    models = home.models(band)
    name = models.keep(kind, files)
    if use:
        use_model(home, name, operator, kind, band)
    return next(model for model in models.all() if (model.kind, model.id) == (kind, name))
