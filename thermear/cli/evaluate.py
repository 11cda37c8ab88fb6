"""`thermear evaluate`."""

from pathlib import Path
from typing import Annotated

import typer

from recognize.evaluation.protocols import Protocol
from thermear.cli.options import BandOption, SeedOption
from thermear.cli.session import Session


def evaluate(
    context: typer.Context,
    dataset: Annotated[Path, typer.Argument(help="A dataset folder or manifest CSV.")],
    method: Annotated[
        list[str] | None,
        typer.Option(
            help="A method to train and test; repeat it for several. default, paper, banana, "
            "hog+lda, a fusion such as hog+dcva=0.7,lpq+lda=0.3, lwir (the paper's 16) or all."
        ),
    ] = None,
    model: Annotated[
        str | None,
        typer.Option(help="Test a trained model as it is: its file, or `active` for the home's."),
    ] = None,
    protocol: Annotated[
        Protocol | None,
        typer.Option(
            help="Who trains, enrols and probes.",
            show_default="roles if there are any, else subject-disjoint",
        ),
    ] = None,
    gallery_images: Annotated[
        int | None,
        typer.Option(min=1, help="Enrolled for each ear.", show_default="the protocol's"),
    ] = None,
    fpir: Annotated[
        float, typer.Option(help="The share of strangers named, at which FNIR is given.")
    ] = 0.01,
    out: Annotated[
        Path | None, typer.Option(help="A folder for scores.csv and report.html.")
    ] = None,
    band: BandOption = None,
    seed: SeedOption = 0,
) -> None:
    """Train on one part of a dataset, and measure recognition on the rest."""
    import thermear.jobs.evaluation
    from recognize.evaluation.results import breakdown_tables
    from recognize.matching.methods import find_methods
    from recognize.matching.model_file import load_matcher
    from thermear.jobs.evaluation import write_report, write_scores

    session = Session.of(context)
    settings = session.settings(band=band)
    methods = find_methods(method or ([] if model else ["default"]))
    if model == "active":
        models = [session.home(band=band).models().matcher()]
    else:
        models = [load_matcher(Path(model))] if model else []
    if out:
        out.mkdir(parents=True, exist_ok=True)  # fail now, and not after the work
    evaluation, results = thermear.jobs.evaluation.evaluate(
        dataset,
        methods,
        models,
        settings.band,
        protocol=protocol,
        gallery_images=gallery_images,
        fpir=fpir,
        seed=seed,
        progress=session.progress,
        note=session.note,
    )
    if not session.as_json:
        session.emit({}, evaluation.summary(results[0].trial) + " Brackets hold 95% intervals.\n")
    session.table([evaluation.record(result) for result in results], evaluation.table(results))
    if not session.as_json:
        for title, rows in breakdown_tables(results).items():
            session.emit({}, f"\n{title}")
            session.table([], rows)
    if out:
        write_scores(out / "scores.csv", results)
        write_report(out / "report.html", evaluation, results)
        session.note(f"Wrote scores.csv and report.html to {out}.")
    else:
        session.note("Pass --out FOLDER for every score as CSV and a report with plots.")
