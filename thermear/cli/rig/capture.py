"""`thermear capture` and `thermear dataset import`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from thermear.cli.options import BandOption, CameraOption, CtiOption
from thermear.cli.rig import options as rig
from thermear.cli.rig.takes import describe, emit_take
from thermear.cli.session import Session

if TYPE_CHECKING:
    from acquire.rig.takes import Notes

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
    import thermear.jobs.capture as job
    from acquire.rig.dataset import RigDataset, Supersede
    from acquire.rig.takes import SHEET_FILE, Consent, TakeState
    from thermear.jobs.cameras import NamedCamera
    from thermear.jobs.takes import keep_take

    session = Session.of(context)
    session.unattended, session.describe = yes, _status_line
    supersede = Supersede.NO_FULLER if retake else Supersede.FAULTY
    notes = rig.notes(room_celsius, hair, earrings, spectacles, remarks)
    with session.home(camera=camera, band=band, cti=cti) as home:
        subject, source = job.admit(home, folder, subject), NamedCamera.of(home.settings)
        rig.confirm(f"Has subject {subject} consented to being recorded?", yes)
        if not yes:
            publish = _ask("And to publication under a pseudonym?") if publish is None else publish
            notes = _completed(notes)
        about = Consent(name=name, reference=consent, publish=publish), notes, number, encoder
        while True:
            keep = supersede if yes else None
            take = job.capture(home, source, folder, subject, session, *about, seconds, keep)
            dataset = RigDataset(folder)
            if yes:
                break
            session.note(describe(dataset, take))
            typer.launch(str(dataset.path(take).resolve() / SHEET_FILE))
            if _ask("Keep this take?", default=take.good and not take.doubted):
                take = keep_take(home, dataset, take, supersede)
                break
            take = dataset.decide(take, TakeState.SET_ASIDE)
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
    import thermear.jobs.capture as job
    from acquire.rig.dataset import RigDataset
    from acquire.rig.takes import Consent
    from thermear.jobs.cameras import NamedCamera

    session, skipped = Session.of(context), 0
    if encoder and len(files) > 1:
        raise ValueError("An encoder's log belongs to one sweep. Import one file with it.")
    rig.confirm("Have these subjects consented to being recorded?", yes)
    about = Consent(reference=consent, publish=publish), None, number, encoder, seconds
    with session.home(band=band) as home:
        for file in files:
            source = NamedCamera.of(home.settings, str(file))
            try:
                take = job.capture(home, source, folder, subject or file.stem, session, *about)
                emit_take(session, RigDataset(folder), take)
            except (ValueError, FileNotFoundError) as error:
                session.note(f"Skipped {file}: {error}")
                skipped += 1
    if skipped:
        raise ValueError(f"{skipped} of {len(files)} files could not be imported.")


def _ask(question: str, default: bool = False) -> bool:
    return typer.confirm(question, default, err=True)


def _completed(notes: "Notes") -> "Notes":
    """Asks for what the flags left open. An empty answer notes nothing."""
    from acquire.rig.hair import HairNote
    from acquire.rig.takes import Notes

    questions = {
        "room_celsius": "Room temperature in °C",
        "hair": f"Hair ({', '.join(HairNote)})",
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


def _status_line(**status: Any) -> str:
    parts = []
    if status.get("angle_deg") is not None:
        parts.append("{angle_deg:4.0f}°  left {left:2}  right {right:2}".format(**status))
    if status.get("box"):
        parts.append("ear {box.height:3.0f} px  quality {quality:.2f}".format(**status))
    return "  ".join([*parts, status.get("advice") or ""])
