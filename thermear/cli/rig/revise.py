"""The `thermear dataset` commands that look at a rig's takes, or change one."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from thermear.cli.rig import options as rig
from thermear.cli.rig.takes import emit_take
from thermear.cli.session import Session

if TYPE_CHECKING:
    from acquire.rig.dataset import RigDataset
    from acquire.rig.revision import Reviser

FramesOption = Annotated[
    list[int], typer.Option("--frame", min=1, help="As on the contact sheet. Repeat for several.")
]


def takes(context: typer.Context, folder: rig.DatasetArgument) -> None:
    """List every take, with its state and verdict."""
    from acquire.rig.dataset import RigDataset
    from recognize.ears import Side

    records = [
        {"subject": take.subject, "session": take.session, "take": take.number, "date": take.date}
        | {side: len(take.of_side(side)) for side in Side}
        | {"verdict": "good" if take.good else "retake", "state": take.state}
        for take in RigDataset(folder).takes()
    ]
    rows = [{key.title(): str(value) for key, value in record.items()} for record in records]
    Session.of(context).table(records, rows)


def keep(
    context: typer.Context,
    folder: rig.DatasetArgument,
    subject: rig.SubjectArgument,
    number: rig.TakeOption = None,
) -> None:
    """List a take's crops in the manifest."""
    from acquire.rig.dataset import RigDataset

    dataset = RigDataset(folder)
    emit_take(Session.of(context), dataset, dataset.keep(dataset.take(subject, number)))


def set_aside(
    context: typer.Context,
    folder: rig.DatasetArgument,
    subject: rig.SubjectArgument,
    number: rig.TakeOption = None,
) -> None:
    """Leave a take out of the manifest. Its files stay."""
    from acquire.rig.dataset import RigDataset

    dataset = RigDataset(folder)
    emit_take(Session.of(context), dataset, dataset.set_aside(dataset.take(subject, number)))


def discard(
    context: typer.Context,
    folder: rig.DatasetArgument,
    subject: rig.SubjectArgument,
    number: Annotated[int, typer.Option("--take", min=1, help="The take's number.")],
    yes: rig.YesOption = False,
) -> None:
    """Delete one take for good, such as one made under the wrong id."""
    from acquire.rig.dataset import RigDataset
    from acquire.rig.subjects import clean_subject

    dataset = RigDataset(folder)
    which = f"take {number} of subject {clean_subject(subject)}"
    rig.confirm(f"Delete {which} for good?", yes)
    dataset.delete(subject, number)
    Session.of(context).emit({"subject": subject, "take": number}, f"Deleted {which}.")


def correct(
    context: typer.Context,
    folder: rig.DatasetArgument,
    subject: rig.SubjectArgument,
    frame: Annotated[int, typer.Option(min=1, help="As on the contact sheet, or in Fiji.")],
    box: Annotated[
        tuple[float, float, float, float],
        typer.Option(metavar="X Y WIDTH HEIGHT", help="Tight around the ear, in the whole frame."),
    ],
    side: Annotated[
        Literal["left", "right"] | None, typer.Option(help="If the frame is no crop.")
    ] = None,
    number: rig.TakeOption = None,
) -> None:
    """Draw the ear's box on a frame. It is carried through frames where no ear was found."""
    from recognize.ears import Box, Side

    session, dataset, reviser = _open(context, folder)
    ear = Side(side) if side else None  # as the option's type, it would slow --help down
    take = reviser.correct(dataset.take(subject, number), frame, Box(*box), ear)
    emit_take(session, dataset, take)


def reject(
    context: typer.Context,
    folder: rig.DatasetArgument,
    subject: rig.SubjectArgument,
    frames: FramesOption,
    number: rig.TakeOption = None,
) -> None:
    """Reject crops. Other frames take their place if the sweep has distinct ones."""
    session, dataset, reviser = _open(context, folder)
    emit_take(session, dataset, reviser.reject(dataset.take(subject, number), frames))


def undo(
    context: typer.Context,
    folder: rig.DatasetArgument,
    subject: rig.SubjectArgument,
    frames: FramesOption,
    number: rig.TakeOption = None,
) -> None:
    """Forget a frame's drawn box or rejection."""
    session, dataset, reviser = _open(context, folder)
    emit_take(session, dataset, reviser.restore(dataset.take(subject, number), frames))


def note(
    context: typer.Context,
    folder: rig.DatasetArgument,
    subject: rig.SubjectArgument,
    number: rig.TakeOption = None,
    publish: rig.PublishOption = None,
    room_celsius: rig.RoomOption = None,
    hair: rig.HairOption = None,
    earrings: rig.EarringsOption = None,
    spectacles: rig.SpectaclesOption = None,
    remarks: rig.RemarksOption = "",
    sure: Annotated[bool, typer.Option("--sure", help="The id is right after all.")] = False,
) -> None:
    """Change a take's notes or a subject's consent to publish, or settle a doubt."""
    from acquire.rig.takes import Notes

    session, dataset, reviser = _open(context, folder)
    notes = Notes(
        room_celsius=room_celsius,
        hair=hair,
        earrings=earrings,
        spectacles=spectacles,
        remarks=remarks,
    )
    if publish is not None and number is None:
        for each in dataset.takes(subject):
            reviser.annotate(each, Notes(), publish)
    take = reviser.annotate(dataset.take(subject, number), notes, publish, sure)
    emit_take(session, dataset, take)


def extract(
    context: typer.Context,
    folder: rig.DatasetArgument,
    subject: Annotated[str | None, typer.Argument(show_default="everyone")] = None,
    number: rig.TakeOption = None,
    encoder: rig.EncoderOption = None,
) -> None:
    """Cut the crops again from the recordings, keeping all corrections."""
    session, dataset, reviser = _open(context, folder)
    if subject is not None:
        emit_take(session, dataset, reviser.extract(dataset.take(subject, number), encoder))
        return
    if number or encoder:
        raise ValueError("--take and --encoder belong to one take. Name its subject.")
    dataset.settle()
    wanted = [take for take in dataset.takes() if take.state != "set aside"]
    skipped = 0
    for take in wanted:
        try:
            emit_take(session, dataset, reviser.extract(take))
        except (ValueError, FileNotFoundError) as error:
            session.note(f"Skipped {take.place}: {error}")
            skipped += 1
    if skipped:
        raise ValueError(f"{skipped} of {len(wanted)} takes could not be extracted again.")


def _open(context: typer.Context, folder: Path) -> tuple[Session, "RigDataset", "Reviser"]:
    from acquire.rig.dataset import RigDataset
    from acquire.rig.revision import Reviser

    session, dataset = Session.of(context), RigDataset(folder)
    return session, dataset, Reviser(dataset, session.home(band=dataset.band).pipeline)
