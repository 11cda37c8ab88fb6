"""`thermear capture` and `thermear dataset import`."""

import sys
import threading
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from thermear.cli.options import BandOption, CameraOption, CtiOption
from thermear.cli.rig import options as rig
from thermear.cli.rig.takes import describe, emit_take
from thermear.cli.session import Session

if TYPE_CHECKING:
    from acquire.rig.dataset import RigDataset
    from acquire.rig.filming import SweepStatus
    from acquire.rig.sitting import Sitting
    from acquire.rig.takes import Consent, Notes, Take
    from drivers.camera import Camera

SecondsOption = Annotated[float, typer.Option(min=1, max=3600, help="The longest take.")]


def capture(
    context: typer.Context,
    folder: Annotated[Path, typer.Option("--dataset", help="The dataset's folder, new or not.")],
    subject: Annotated[str, typer.Option(help="The subject's id.")],
    camera: CameraOption = None,
    yes: Annotated[
        bool,
        typer.Option("--yes", help="Ask nothing: consent is given, and the take is kept."),
    ] = False,
    retake: Annotated[
        bool, typer.Option("--retake", help="Set this session's earlier takes aside.")
    ] = False,
    number: rig.SessionOption = None,
    encoder: rig.EncoderOption = None,
    name: Annotated[str, typer.Option(help="For the consent record. Kept private.")] = "",
    consent: rig.ConsentOption = "",
    publish: rig.PublishOption = None,
    room_celsius: rig.RoomOption = None,
    hair: rig.HairOption = None,
    earrings: rig.EarringsOption = None,
    spectacles: rig.SpectaclesOption = None,
    remarks: rig.RemarksOption = "",
    seconds: SecondsOption = 60,
    band: BandOption = None,
    cti: CtiOption = None,
) -> None:
    """Record one subject's sweep on the swivel chair, and keep 15 crops of each ear."""
    import drivers.stream
    from acquire.rig.dataset import RigDataset
    from acquire.rig.sitting import Sitting
    from acquire.rig.subjects import clean_subject
    from acquire.rig.takes import Notes
    from thermear.jobs.cameras import NamedCamera
    from thermear.site.home import Home

    session = Session.of(context)
    settings = session.settings(camera=camera, band=band, cti=cti)
    subject = clean_subject(subject)
    home, named = Home(settings), NamedCamera.of(settings)
    rig.confirm(f"Has subject {subject} consented to being recorded?", yes)
    notes = Notes(
        room_celsius=room_celsius,
        hair=hair,
        earrings=earrings,
        spectacles=spectacles,
        remarks=remarks,
    )
    if not yes:
        publish = _ask("And to publication under a pseudonym?") if publish is None else publish
        notes = _completed(notes)

    dataset = None
    while True:
        with named.open() as source:
            dataset = dataset or RigDataset.open_or_create(folder, settings.band)
            sitting = Sitting(
                dataset,
                home.pipeline(source.info),
                home.models().matcher(),
                source.info,
                subject,
                number,
                encoder,
            )
            agreed = _consent(dataset, subject, name, consent, publish)
            if source.info.live and not yes:
                _frame_and_focus(session, sitting, source)
            with drivers.stream.take(source) as frames:
                if source.info.live:
                    session.note("Turn slowly from one profile, past the camera, to the other.")
                take = sitting.capture(frames, agreed, notes, _show, seconds=seconds)
        _show(None)
        if yes or _is_accepted(session, dataset, take):
            take = dataset.keep(take, instead=retake)
            break
        take = dataset.set_aside(take)
        if not _ask("Take it again?", default=True):
            break
    emit_take(session, dataset, take)


def import_sweeps(
    context: typer.Context,
    folder: rig.DatasetArgument,
    files: Annotated[list[Path], typer.Argument(help="Recordings, videos or folders of frames.")],
    subject: Annotated[
        str | None, typer.Option(help="Whom all the files show.", show_default="each file's name")
    ] = None,
    yes: rig.YesOption = False,
    number: rig.SessionOption = None,
    encoder: rig.EncoderOption = None,
    consent: rig.ConsentOption = "",
    publish: rig.PublishOption = None,
    seconds: SecondsOption = 60,
    band: BandOption = None,
) -> None:
    """Add sweeps that were filmed before, one a file, as `capture` would have."""
    import drivers.stream
    from acquire.rig.dataset import RigDataset
    from acquire.rig.sitting import Sitting
    from acquire.rig.takes import Notes
    from drivers.locator import open_camera

    session = Session.of(context)
    settings = session.settings(band=band)
    if encoder and len(files) > 1:
        raise ValueError("An encoder's log belongs to one sweep. Import one file with it.")
    rig.confirm("Have these subjects consented to being recorded?", yes)
    dataset = RigDataset.open_or_create(folder, settings.band)
    skipped, home = 0, session.home(band=band)
    for file in files:
        try:
            with closing(open_camera(str(file), thermal=dataset.band == "thermal")) as film:
                whose = subject or file.stem
                sitting = Sitting(
                    dataset,
                    home.pipeline(film.info),
                    home.models().matcher(),
                    film.info,
                    whose,
                    number,
                    encoder,
                )
                agreed = _consent(dataset, whose, "", consent, publish)
                with drivers.stream.take(film) as frames:
                    take = sitting.capture(frames, agreed, Notes(), seconds=seconds)
        except (ValueError, FileNotFoundError) as error:
            session.note(f"Skipped {file}: {error}")
            skipped += 1
        else:
            emit_take(session, dataset, dataset.keep(take))
    if skipped:
        raise ValueError(f"{skipped} of {len(files)} files could not be imported.")


def _consent(
    dataset: "RigDataset", subject: str, name: str, reference: str, publish: bool | None
) -> "Consent":
    from acquire.rig.takes import Consent

    publish = dataset.may_publish(subject) if publish is None else publish
    return Consent(name=name, reference=reference, publish=publish)


def _ask(question: str, default: bool = False) -> bool:
    return typer.confirm(question, default, err=True)


def _completed(notes: "Notes") -> "Notes":
    """Asks for what the flags left open. An empty answer notes nothing."""
    from acquire.rig.hair import Hair
    from acquire.rig.takes import Notes

    questions = {
        "room_celsius": "Room temperature in °C",
        "hair": f"Hair ({', '.join(Hair)})",
        "earrings": "Earrings (y, n)",
        "spectacles": "Spectacles (y, n)",
    }
    for field, question in questions.items():
        while getattr(notes, field) is None:
            if not (answer := typer.prompt(question, "", show_default=False, err=True).strip()):
                break
            try:
                notes = Notes(**dict(notes) | {field: answer.lower().replace(",", ".")})
            except ValueError:
                typer.echo(f"{answer!r} is no answer to that. Enter alone skips it.", err=True)
    return notes


def _frame_and_focus(session: Session, sitting: "Sitting", camera: "Camera") -> None:

    from drivers.stream import FrameStream

    session.note("Seat the subject in profile. Focus for the best quality, then press Enter.")
    enter = threading.Thread(target=sys.stdin.readline, daemon=True)
    enter.start()
    stream = FrameStream(camera, stopped=lambda: not enter.is_alive())
    with closing(stream.buffered(stream.good())) as feed:
        for status in sitting.preview(feed):
            _show(status)
    _show(None)


def _show(status: "SweepStatus | None") -> None:
    """One line that rewrites itself. None clears it."""
    if not sys.stderr.isatty():
        return
    parts = []
    if status and status.angle_deg is not None:
        parts.append(f"{status.angle_deg:4.0f}°  left {status.left:2}  right {status.right:2}")
    if status and status.box:
        parts.append(f"ear {status.box.height:3.0f} px  quality {status.quality:.2f}")
    if status and status.advice:
        parts.append(status.advice)
    print(f"\r{'  '.join(parts):<79.79}\r", end="", file=sys.stderr, flush=True)


def _is_accepted(session: Session, dataset: "RigDataset", take: "Take") -> bool:
    session.note(describe(dataset, take))
    typer.launch(str(dataset.sheet(take).resolve()))
    return _ask("Keep this take?", default=take.good and not take.doubts)
