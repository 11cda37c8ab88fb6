"""`thermear evaluate`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from recognize.evaluation.protocols import ImageKind, Protocol
from thermear.cli.options import BandOption, SeedOption
from thermear.cli.session import Session

_WHAT, _HOW, _READING = "What to evaluate; each may be repeated", "Protocol", "Reading the dataset"


def _option(panel: str, text: str, **more: Any) -> Any:
    return typer.Option(help=text, rich_help_panel=panel, **more)


PatternOption = Annotated[
    str | None, _option(_READING, "How names say who is shown, such as {subject}_{n}.")
]


def evaluate(
    context: typer.Context,
    dataset: Annotated[
        Path | None, typer.Argument(help="A dataset folder, a manifest CSV, or a CSV of scores.")
    ] = None,
    method: Annotated[
        list[str] | None,
        _option(
            _WHAT,
            "A method to train and test: default, paper, banana, hog+lda, a fusion such as "
            "hog+dcva=0.7,lpq+lda=0.3, lwir (the paper's 16) or all.",
        ),
    ] = None,
    model: Annotated[
        list[str] | None,
        _option(_WHAT, "A trained model: shipped, active, an id, a matcher's .npz, or an .onnx."),
    ] = None,
    embeddings: Annotated[
        list[Path] | None, _option(_WHAT, "An .npz or CSV with an embedding for each image.")
    ] = None,
    scores: Annotated[
        list[Path] | None, _option(_WHAT, "A CSV with the columns probe, gallery and score.")
    ] = None,
    gate: Annotated[
        bool,
        typer.Option(
            "--gate", help="Take whole frames or films through the checkpoint's own path."
        ),
    ] = False,
    gallery_size: Annotated[
        list[int] | None,
        _option(_HOW, "With --gate, so many people enrolled, besides all.", show_default="3 and 1"),
    ] = None,
    protocol: Annotated[
        Protocol | None,
        _option(
            _HOW,
            "Who trains, enrols and probes.",
            show_default="roles if there are any, else subject-disjoint",
        ),
    ] = None,
    gallery_images: Annotated[
        int | None, _option(_HOW, "Enrolled for each ear.", show_default="the protocol's")
    ] = None,
    folds: Annotated[
        int | None, _option(_HOW, "Test each of so many groups of people, while the others train.")
    ] = None,
    repeats: Annotated[int, _option(_HOW, "Draw the groups and galleries so many times.")] = 1,
    fpir: Annotated[
        float | None,
        _option(_HOW, "The share of strangers named.", show_default="0.01, or the gate's own"),
    ] = None,
    pattern: PatternOption = None,
    boxes: Annotated[
        Path | None,
        _option(_READING, "COCO or Label Studio JSON, or a folder of VOC or YOLO files."),
    ] = None,
    images: Annotated[
        ImageKind | None,
        _option(_READING, "What images with no box show.", show_default="as the detector sees"),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(help="A folder for the report, figures, tables and scores.")
    ] = None,
    band: BandOption = None,
    seed: SeedOption = 0,
) -> None:
    """Measure recognition on a dataset: the matcher alone, or the whole gate."""
    from thermear.jobs import evaluation

    session = Session.of(context)
    results = evaluation.evaluate(
        dataset,
        method=method or (),
        model=model or (),
        embeddings=embeddings or (),
        scores=scores or (),
        gate=gate,
        gallery_size=gallery_size or (),
        protocol=protocol,
        gallery_images=gallery_images,
        folds=folds,
        repeats=repeats,
        fpir=fpir,
        seed=seed,
        pattern=pattern,
        boxes=boxes,
        images=images,
        out=out,
        home=session.home(band=band),
        operator=session,
    )
    if session.as_json:
        session.table(results.records(), [])
    else:
        session.emit({}, str(results))
    session.note(
        f"Open {out / 'report.html'}. The figures, tables and scores are beside it."
        if out
        else "Pass --out FOLDER for a report, with figures and tables for a paper."
    )
