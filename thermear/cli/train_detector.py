"""`thermear train detector`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

import acquire
import recognize
from thermear.cli.options import BandOption, SeedOption
from thermear.cli.session import Session


def train_detector(
    context: typer.Context,
    datasets: Annotated[
        list[Path] | None, typer.Argument(help="Manifests of whole frames with every ear boxed.")
    ] = None,
    marks: Annotated[
        Path | None,
        typer.Option(help="Adapt to your own sweeps: a CSV with one box on one frame of each."),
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
    session = Session.of(context)
    settings = session.settings(band=band)
    if out is None:
        acquire.make_private(settings.home)
    out = out or acquire.model_folder(settings.home, settings.band)
    out.mkdir(parents=True, exist_ok=True)
    sources = acquire.DetectorSources(datasets or [], photos, heads, scenes, people)
    if marks is None:
        detector = acquire.train_detector(sources, settings.band, steps, seed, session.progress)
        acquire.save_detector(detector, out)
        session.emit({"path": out}, f"Saved the detector in {out}.")
        return

    trial = acquire.adapt_detector(
        settings.home, settings.band, marks, sources, seed, session.progress
    )
    if trial.improved:
        acquire.save_detector(trial.detector, out)
    session.emit(
        {
            "held_out": trial.held_out,
            "before": asdict(trial.before),
            "after": asdict(trial.after),
            "path": out if trial.improved else None,
        },
        f"Held out: {', '.join(sweep.name for sweep in trial.held_out)}\n"
        f"Before: {_words(trial.before)}\nAfter:  {_words(trial.after)}\n"
        + (f"Saved the detector in {out}." if trial.improved else "Kept the present detector."),
    )


def _words(score: "recognize.DetectionScore") -> str:
    return (
        f"found {score.found_share:.1%} of {score.ears} ears, "
        f"with {score.false_boxes_a_frame:.3f} false boxes a frame"
    )
