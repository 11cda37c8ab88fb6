"""The `thermear dataset` commands that work on a whole dataset."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from thermear.cli.options import BandOption, SeedOption
from thermear.cli.rig import options as rig
from thermear.cli.session import Session

AnyDataset = Annotated[Path, typer.Argument(help="A dataset folder or manifest CSV.")]


def check(
    context: typer.Context,
    dataset: AnyDataset,
    repair: Annotated[
        bool, typer.Option("--repair", help="First undo edits to a rig's manifest.")
    ] = False,
) -> None:
    """List who is incomplete, and missing, altered or duplicate files. Exits 1 on damage."""
    from acquire.rig.check import check_dataset
    from acquire.rig.dataset import RigDataset

    session = Session.of(context)
    if repair:
        RigDataset(dataset).regenerate_manifest()
    checked = check_dataset(dataset, session.progress)
    for problem in checked.problems:
        session.emit(asdict(problem), f"{problem.kind}: {problem.message}")
    count = len(checked.problems)
    session.emit(
        asdict(checked) | {"problems": count, "damaged": checked.damaged},
        f"Subjects: {checked.subjects}. Crops: {checked.crops}. Problems: {count}.",
    )
    raise typer.Exit(int(checked.damaged))


def export(
    context: typer.Context,
    dataset: AnyDataset,
    out: Annotated[Path, typer.Argument(help="A new or empty folder.")],
    band: BandOption = None,
    seed: SeedOption = 0,
) -> None:
    """Write pseudonymous crops, splits, checksums and a datasheet, ready to publish."""
    from thermear.jobs.export import export_dataset

    session = Session.of(context)
    with session.home(band=band) as home:
        exported = export_dataset(home, dataset, out, session, seed)
    if exported.withheld:
        session.note(f"Withheld, for want of consent to publish: {', '.join(exported.withheld)}.")
    session.emit(
        asdict(exported),
        f"Exported {exported.crops} crops of {exported.subjects} people to {out}. "
        "Complete its DATASHEET.md before you publish it.",
    )


def consent(
    context: typer.Context,
    folder: rig.DatasetArgument,
    subjects: Annotated[list[str] | None, typer.Argument(show_default="everyone")] = None,
    publish: rig.PublishOption = None,
    unanswered: Annotated[
        bool, typer.Option("--unanswered", help="Only those with no answer on record.")
    ] = False,
) -> None:
    """List who has consented to publication, or record their answers."""
    from acquire.rig.dataset import RigDataset
    from acquire.rig.takes import Consent

    dataset = RigDataset(folder)
    if publish and not (subjects or unanswered):
        raise ValueError("Name the subjects who consent, or pass --unanswered.")
    named = subjects or dataset.subjects()
    ids = [s for s in named if dataset.consent(s).publish is None or not unanswered]
    if publish is not None:
        dataset.record_consent(ids, Consent(publish=publish))
    records = [{"subject": s, "publish": dataset.consent(s).publish} for s in ids]
    words = {True: "yes", False: "no", None: "no answer"}
    rows = [{"Subject": s, "Publish": words[dataset.consent(s).publish]} for s in ids]
    Session.of(context).table(records, rows)


def withdraw(
    context: typer.Context,
    folder: rig.DatasetArgument,
    subject: rig.SubjectArgument,
    models: Annotated[
        list[Path] | None, typer.Option(help="Models outside the home to look at: file or folder.")
    ] = None,
    yes: rig.YesOption = False,
) -> None:
    """Delete a subject's recordings, crops and rows, and name what was made from them."""
    import thermear.jobs.withdrawal
    from acquire.rig.subjects import clean_subject

    session = Session.of(context)
    rig.confirm(f"Delete everything of subject {clean_subject(subject)} for good?", yes)
    with session.home() as home:
        gone = thermear.jobs.withdrawal.withdraw(home, folder, subject, session, models or [])
    lines = [f"Withdrew subject {gone.subject}. Takes deleted: {gone.takes}."]
    lines += [f"Trained on them, so train it again: {model}" for model in gone.models]
    lines += [f"Does not say whom it was trained on: {model}" for model in gone.unknown_models]
    lines += [f"Exported as {name} to {out}. Export again." for out, name in gone.exports.items()]
    lines += [f"May show the same person under another id: {take}" for take in gone.lookalikes]
    lines += [f"May be enrolled as {name}. See `thermear people erase`." for name in gone.enrolled]
    session.emit(asdict(gone), "\n".join(lines))


def enroll(
    context: typer.Context,
    dataset: AnyDataset,
    prefix: Annotated[str, typer.Option(help="Put before each id to make the name.")] = "",
    add: Annotated[bool, typer.Option("--add", help="Add to names enrolled already.")] = False,
    force: Annotated[
        bool, typer.Option("--force", help="Even if an ear seems fake, or someone else's.")
    ] = False,
    band: BandOption = None,
) -> None:
    """Enrol every subject of a dataset under their id."""
    from thermear.jobs.datasets import enrol_dataset

    session = Session.of(context)
    with session.home(band=band) as home, session.stopping_gently():
        for one in enrol_dataset(home, dataset, session, prefix, add, force):
            session.emit(asdict(one), f"Enrolled {one.name}: {one.left} left, {one.right} right.")
