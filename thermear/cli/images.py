"""`thermear detect`, `identify` and `verify`: a line of result an image."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from thermear.cli.evaluate import PatternOption
from thermear.cli.options import BandOption, FpirOption
from thermear.cli.session import Session
from thermear.verdicts import nobody_enrolled, verdict_record, verdict_text

Images = Annotated[list[Path], typer.Argument(help="Images, or folders of them.")]
Result = tuple[dict[str, Any], str]


def detect(
    context: typer.Context,
    paths: Images,
    manifest: Annotated[
        Path | None,
        typer.Option(
            help="Read the folder as a dataset, and write its boxes and sides to this CSV."
        ),
    ] = None,
    pattern: PatternOption = None,
    band: BandOption = None,
) -> None:
    """Find the ears in images."""
    from acquire.pipeline.stills import as_still

    session = Session.of(context)
    if manifest or pattern:
        if not manifest or len(paths) > 1:
            raise ValueError("Name one folder, and the file to write with --manifest.")
        _write_manifest(session, paths[0], manifest, pattern, band)
        return
    pipeline = session.home(band=band).pipeline()

    def find(file: Path) -> Result:
        ears = [
            {"side": view.ear.side}
            | {name: round(value) for name, value in view.ear.box._asdict().items()}
            | {
                "score": round(view.ear.score, 6),
                "tilt_deg": round(view.ear.tilt_deg, 1),
                "off_profile_deg": round(view.ear.off_profile_deg, 1),
                "quality": round(view.quality.score, 3),
                "advice": None if view.quality.usable else view.quality.advice,
            }
            for view in pipeline.views(as_still(file).read(pipeline.band))
        ]
        line = (
            "{side} ear, {width}x{height} at ({x}, {y}), score {score:.2f}, quality {quality:.2f}"
        )
        return {"ears": ears}, "; ".join(line.format(**ear) for ear in ears) or "no ear"

    _each_image(session, paths, find, unreadable={"ears": []})


def _write_manifest(
    session: Session, folder: Path, out: Path, pattern: str | None, band: BandOption
) -> None:
    from thermear.jobs.manifest import write_manifest

    record = vars(write_manifest(session.home(band=band), folder, out, session, pattern))
    text = (
        "Wrote {path}: {rows} rows of {subjects} subjects. With no ear found: {ears_not_found}. "
        "Left out: {images_left_out}."
    )
    session.emit(record, text.format(**record))


def identify(
    context: typer.Context, paths: Images, fpir: FpirOption = None, band: BandOption = None
) -> None:
    """Name the person in each image."""
    _decide(Session.of(context), paths, None, fpir=fpir, band=band)


def verify(
    context: typer.Context,
    name: Annotated[str, typer.Argument(help="A name or a badge.")],
    paths: Images,
    fpir: FpirOption = None,
    band: BandOption = None,
) -> None:
    """Check whether each image shows the claimed person."""
    _decide(Session.of(context), paths, name, fpir=fpir, band=band)


def _decide(session: Session, paths: list[Path], claimed: str | None, **flags: Any) -> None:
    from acquire.pipeline.stills import as_still
    from recognize.decision.verdict import Decision, Verdict
    from thermear.jobs import identification

    with session.home(**flags) as home:
        claim = None if claimed is None else home.people(session).find(claimed).enrollee
        gallery = home.gallery()
    if not gallery:
        session.note(nobody_enrolled(home.band))

    def name(file: Path) -> Result:
        verdict = identification.identify(home, gallery, as_still(file), claim)
        return verdict_record(verdict), verdict_text(verdict)

    _each_image(session, paths, name, verdict_record(Verdict(Decision.RETRY)))


def _each_image(
    session: Session,
    paths: list[Path],
    work: Callable[[Path], Result],
    unreadable: dict[str, Any],
) -> None:
    """An unreadable file still gets its line of JSON, and makes the exit code 2 at the end."""

    from acquire.pipeline.stills import image_files

    failed = False
    for file in image_files(paths):
        try:
            record, text = work(file)
        except (ValueError, OSError) as error:
            failed = True
            session.note(f"Error: {error}")
            if session.as_json:
                session.emit({"file": file, **unreadable, "error": str(error)}, "")
        else:
            session.emit({"file": file, **record}, f"{file}: {text}")
    if failed:
        raise typer.Exit(2)
