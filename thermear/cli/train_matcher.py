"""`thermear train matcher`."""

from pathlib import Path
from typing import Annotated

import typer

from thermear.cli.options import BandOption, SeedOption
from thermear.cli.session import Session


def train_matcher(
    context: typer.Context,
    datasets: Annotated[list[Path], typer.Argument(help="Dataset folders or manifest CSVs.")],
    method: Annotated[
        str, typer.Option(help="default, paper, banana, hog+lda, hog+dcva=0.7,lpq+lda=0.3, ...")
    ] = "default",
    band: BandOption = None,
    out: Annotated[
        Path | None, typer.Option(help="Write this .npz file, and leave the home alone.")
    ] = None,
    seed: SeedOption = 0,
) -> None:
    """Train a matcher and put it to use. Where a dataset has roles, only its train rows count."""
    from thermear.jobs import training

    session = Session.of(context)
    with session.home(band=band) as home:
        done = training.train_matcher(home, datasets, method, session, out, seed)
    matcher, path = done.matcher, done.path
    trained_on = matcher.trained_on
    session.emit(
        {"path": path, "id": matcher.id, "method": matcher.method, "band": matcher.band}
        | {"people": trained_on.people, "ears": trained_on.ears, "crops": trained_on.crops}
        | {"template_bytes": 4 * matcher.dimensions},
        f"Trained {matcher.method} on {trained_on.crops} {matcher.band} crops of "
        f"{trained_on.people} people, and saved it as {path}."
        + " This home now uses it. `thermear models use` goes back."
        * done.in_use,
    )
