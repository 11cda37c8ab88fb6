"""`thermear train network`."""

from pathlib import Path
from typing import Annotated

import typer

from thermear.cli.options import BandOption, SeedOption
from thermear.cli.session import Session


def train_network(
    context: typer.Context,
    out: Annotated[Path, typer.Option(help="The .onnx file to write.")],
    work: Annotated[
        Path, typer.Option(help="A folder for drawn ears and the checkpoint. Training resumes.")
    ],
    datasets: Annotated[
        list[Path] | None, typer.Argument(help="Manifests of real frames with boxes, to mix in.")
    ] = None,
    people: Annotated[int, typer.Option(min=1, max=10_000, help="How many to simulate.")] = 1000,
    steps: Annotated[int, typer.Option(min=1, help="Each learns from 96 crops.")] = 10_000,
    start: Annotated[
        Path | None, typer.Option(help="Start from the weights in this earlier work folder.")
    ] = None,
    band: BandOption = None,
    seed: SeedOption = 0,
) -> None:
    """Train the network that aligns and describes ears. It needs the extra `train`."""
    from acquire.training.network import NetworkPlan
    from thermear.jobs import training

    session, plan = Session.of(context), NetworkPlan(people, steps, work, start, seed)
    training.train_network(plan, datasets or [], session.settings(band=band).band, out, session)
    session.emit({"path": out}, f"Saved {out}. Pass it to `thermear train matcher --network`.")
