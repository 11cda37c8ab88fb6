"""`thermear dataset simulate`."""

from pathlib import Path
from typing import Annotated

import typer

from thermear.cli.options import SeedOption
from thermear.cli.session import Session


def simulate(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(help="A new or empty folder.")],
    subjects: Annotated[int, typer.Option(min=1, max=100_000)] = 81,
    sessions: Annotated[int, typer.Option(min=1, max=1000, help="Sweeps on the chair.")] = 1,
    walks: Annotated[
        int, typer.Option(min=0, max=1000, help="Later visits: a walk through a gate.")
    ] = 0,
    crops: Annotated[int, typer.Option(min=1, max=99, help="Of each ear on each visit.")] = 15,
    days_apart: Annotated[int, typer.Option(min=0, max=1000, help="Between visits.")] = 30,
    heads: Annotated[
        Path | None,
        typer.Option(exists=True, dir_okay=False, help="A mesh model (.npz) to draw heads from."),
    ] = None,
    seed: SeedOption = 0,
) -> None:
    """Make a MIDAS-shaped dataset of simulated people: 15 crops an ear and session."""
    from acquire.datasets.simulate import Study, simulate_dataset

    session = Session.of(context)
    study = Study(subjects, sessions, walks, crops, days_apart, heads)
    written = simulate_dataset(folder, study, seed, session.progress)
    session.emit(
        {"path": folder, "subjects": subjects, "sessions": sessions + walks, "crops": written},
        f"Wrote {written} simulated crops of {subjects} people to {folder}.",
    )
