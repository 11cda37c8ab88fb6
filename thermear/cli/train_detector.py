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
    import acquire.training.train
    from acquire.training.adapt import adapt_detector
    from acquire.training.train import DetectorSources
    from thermear.site.home import make_private
    from thermear.site.models import model_folder, save_detector

    session = Session.of(context)
    settings = session.settings(band=band)
    if out is None:
        make_private(settings.home)
    out = out or model_folder(settings.home, settings.band)
    out.mkdir(parents=True, exist_ok=True)
    sources = DetectorSources(datasets or [], photos, heads, scenes, people)
    if marks is None:
        detector = acquire.training.train.train_detector(
            sources, settings.band, steps, seed, session.progress
        )
        save_detector(detector, out)
        session.emit({"path": out}, f"Saved the detector in {out}.")
        return

    trial = adapt_detector(settings.home, settings.band, marks, sources, seed, session.progress)
    if trial.improved:
        save_detector(trial.detector, out)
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


def _words(score: "DetectionScore") -> str:
    return (
        f"found {score.found_share:.1%} of {score.ears} ears, "
        f"with {score.false_boxes_a_frame:.3f} false boxes a frame"
    )
