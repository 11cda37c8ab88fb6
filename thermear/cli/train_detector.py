"""`thermear train detector`."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from thermear.cli.options import BandOption, SeedOption
from thermear.cli.session import Session

if TYPE_CHECKING:
    from recognize.training.detector.frames import DetectionScore


def train_detector(
    context: typer.Context,
    datasets: Annotated[
        list[Path] | None, typer.Argument(help="Manifests of whole frames with every ear boxed.")
    ] = None,
    marks: Annotated[
        Path | None,
        typer.Option(
            help="Adapt to your own sweeps: a CSV with a box on each, or a rig's dataset."
        ),
    ] = None,
    photos: Annotated[
        Path | None, typer.Option(help="Boxed studio portraits, to be made to look thermal.")
    ] = None,
    heads: Annotated[Path | None, typer.Option(help="A mesh model of heads (npz).")] = None,
    scenes: Annotated[Path | None, typer.Option(help="A folder of images with no ears.")] = None,
    people: Annotated[int, typer.Option(min=2, max=5000, help="How many to simulate.")] = 300,
    steps: Annotated[int, typer.Option(min=1, help="Of the checker's training.")] = 7000,
    out: Annotated[Path | None, typer.Option(help="A folder.", show_default="the home")] = None,
    band: BandOption = None,
    seed: SeedOption = 0,
) -> None:
    """Train an ear detector from nothing or, with --marks, adapt the present one to your site."""
    from acquire.training.train import DetectorSources
    from thermear.jobs import detector_training

    session = Session.of(context)
    sources = DetectorSources(datasets or [], photos, heads, scenes, people)
    with session.home(band=band) as home:
        if marks:
            done = detector_training.adapt(home, marks, session, sources, out, seed)
        else:
            done = detector_training.train(home, sources, steps, session, out, seed)
    record: dict[str, object] = {"path": done.path, "in_use": done.in_use}
    lines = [f"Saved the detector in {done.path}." if done.path else "Kept the present detector."]
    if trial := done.trial:
        record |= {
            "held_out": trial.held_out,
            "before": asdict(trial.before),
            "after": asdict(trial.after),
        }
        lines[:0] = [
            f"Held out: {', '.join(sweep.name for sweep in trial.held_out)}",
            f"Before: {_words(trial.before)}",
            f"After:  {_words(trial.after)}",
        ]
    if done.path and not (out or done.in_use):
        lines.append("It is not in use yet. See `thermear models list` and `thermear models use`.")
    session.emit(record, "\n".join(lines))


def _words(score: "DetectionScore") -> str:
    return (
        f"found {score.found_share:.1%} of {score.ears} ears, "
        f"with {score.false_boxes_a_frame:.3f} false boxes a frame"
    )
