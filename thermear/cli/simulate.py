"""`thermear dataset simulate`."""

from pathlib import Path
from typing import Annotated

import typer

import acquire
from thermear.cli.options import SeedOption
from thermear.cli.session import Session


def simulate(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(help="A new or empty folder.")],
    subjects: Annotated[int, typer.Option(min=1, max=100_000)] = 81,
    sessions: Annotated[int, typer.Option(min=1, max=1000)] = 1,
    days_apart: Annotated[int, typer.Option(min=0, max=1000, help="Between sessions.")] = 30,
    seed: SeedOption = 0,
) -> None:
    """Make a MIDAS-shaped dataset of simulated people: 15 crops an ear and session."""
    session = Session.of(context)
    crops = acquire.simulate_dataset(folder, subjects, sessions, days_apart, seed, session.progress)
    session.emit(
        {"path": folder, "subjects": subjects, "sessions": sessions, "crops": crops},
        f"Wrote {crops} simulated crops of {subjects} people to {folder}.",
    )
