"""`thermear train matcher`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from thermear.cli.options import BandOption, SeedOption
from thermear.cli.session import Session

if TYPE_CHECKING:
    from recognize.training.comparison import Comparison
    from thermear.jobs.training import TrainedMatcher


def train_matcher(
    context: typer.Context,
    datasets: Annotated[
        list[Path] | None, typer.Argument(help="Dataset folders or manifest CSVs.")
    ] = None,
    adapt: Annotated[
        bool,
        typer.Option(
            "--adapt", help="Start from the shipped matcher. With no dataset, use the enrolled."
        ),
    ] = False,
    method: Annotated[
        str, typer.Option(help="default, paper, banana, hog+lda, hog+dcva=0.7,lpq+lda=0.3, ...")
    ] = "default",
    simulated: Annotated[
        int, typer.Option(min=0, max=2000, help="Also train on so many simulated people.")
    ] = 0,
    network: Annotated[
        Path | None, typer.Option(help="From `train network`.", show_default="the shipped one")
    ] = None,
    band: BandOption = None,
    out: Annotated[
        Path | None, typer.Option(help="Write this .npz file, and leave the home alone.")
    ] = None,
    seed: SeedOption = 0,
) -> None:
    """Train or adapt a matcher, and put it to use if it is better on people held out.

    Where a dataset has train rows, only those count.
    """
    from thermear.jobs import training

    if adapt and (method != "default" or simulated or network):
        raise ValueError("--adapt keeps the shipped method. Drop --method, --simulated, --network.")
    session, datasets = Session.of(context), datasets or []
    with session.home(band=band) as home:
        if adapt:
            done = training.adapt_matcher(home, datasets, session, out, seed)
        else:
            done = training.train_matcher(
                home, datasets, method, session, out, seed, simulated, network
            )
    matcher, trained_on = done.matcher, done.matcher.trained_on
    crops = f"{trained_on.crops} {matcher.band} crops of {trained_on.people} people"
    what = "Adapted the shipped matcher" if adapt else f"Trained {matcher.method} on {crops}"
    lines = [
        f"{what}, and saved it as {done.path}.",
        _misses("held out of training", done.held_out),
        _misses("who are enrolled", done.enrolled),
        _outcome(done),
    ]
    session.emit(
        {"path": done.path, "id": matcher.id, "method": matcher.method, "band": matcher.band}
        | {"people": trained_on.people, "ears": trained_on.ears, "crops": trained_on.crops}
        | {"template_bytes": 4 * matcher.dimensions, "model": done.name, "in_use": done.in_use}
        | {"held_out": done.held_out and done.held_out.figures()}
        | {"enrolled": done.enrolled and done.enrolled.figures()},
        "\n".join(filter(None, lines)),
    )


def _misses(whom: str, comparison: "Comparison | None") -> str:
    if comparison is None:
        return ""
    return (
        "On {people} people {whom}, it misses {missed_after} of {probes} images, "
        "against {missed_before} before."
    ).format(whom=whom, **comparison.figures())


def _outcome(done: "TrainedMatcher") -> str:
    from recognize.training.comparison import MIN_PEOPLE_TO_COMPARE

    if done.name is None:
        return ""
    if done.in_use:
        return "This home now uses it. `thermear models list` shows the earlier ones."
    if done.held_out is None:
        reason = f"It takes {MIN_PEOPLE_TO_COMPARE} people to tell whether it is better"
    elif done.held_out.is_better:
        reason = "It suits the enrolled people less well"
    else:
        reason = "It is not clearly better"
    return f"{reason}, so it is not in use. `thermear models use {done.name}` overrules that."
