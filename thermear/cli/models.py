"""`thermear models`."""

from dataclasses import asdict
from typing import Annotated, Literal

import typer

from thermear.cli.options import BandOption
from thermear.cli.session import Session

models = typer.Typer(help="List the home's models, and go back to one.", no_args_is_help=True)


@models.command("list")
def list_models(context: typer.Context, band: BandOption = None) -> None:
    """The shipped matcher and detector, and every one that was trained in this home."""
    session = Session.of(context)
    found = session.home(band=band).models().all()
    rows = [
        {
            "Kind": model.kind,
            "Id": model.id,
            "Saved": f"{model.saved_at.astimezone():%Y-%m-%d %H:%M}" if model.saved_at else "",
            "": "in use" * model.in_use,
        }
        for model in found
    ]
    session.table([*map(asdict, found)], rows)


@models.command()
def use(
    context: typer.Context,
    name: Annotated[str, typer.Argument(help="An id from `models list`, or shipped.")],
    kind: Annotated[
        Literal["matcher", "detector"] | None,
        typer.Option(help="Which of the shipped models.", show_default="both"),
    ] = None,
    band: BandOption = None,
) -> None:
    """Put a model to use. A running checkpoint follows, and nobody needs to enrol again."""
    from thermear.jobs.models import use_model
    from thermear.site.models import ModelKind

    session = Session.of(context)
    with session.home(band=band) as home:
        chosen = use_model(home, name, session, ModelKind(kind) if kind else None)
    for model in chosen:
        session.emit(asdict(model) | {"in_use": True}, f"Using the {model.kind} {model.id}.")
