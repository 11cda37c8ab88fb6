"""The `thermear dataset` commands that look at a rig's takes, or change one."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from thermear.cli.rig import options as rig
from thermear.cli.rig.takes import emit_take, verdict
from thermear.cli.session import Session

if TYPE_CHECKING:
    from acquire.rig.takes import Take

FramesOption = Annotated[
    list[int], typer.Option("--frame", min=1, help="As on the contact sheet. Repeat for several.")
]


def takes(context: typer.Context, folder: rig.DatasetArgument) -> None:
    """List every take, with its state and verdict."""
    from acquire.rig.dataset import RigDataset

    records = [
        {"subject": take.subject, "session": take.session, "take": take.number, "date": take.date}
        | take.crop_counts()
        | {"verdict": verdict(take), "state": take.state, "doubted": take.doubted}
        for take in RigDataset(folder).takes()
    ]
    rows = [{key.title(): str(value or "-") for key, value in record.items()} for record in records]
    Session.of(context).table(records, rows)


def keep(
    context: typer.Context,
    folder: rig.DatasetArgument,
    subject: rig.SubjectArgument,
    number: rig.TakeOption = None,
) -> None:
    """Check whom a take shows, and list its crops in the manifest."""
    from thermear.jobs.takes import keep_take

    _change(context, folder, subject, number, keep_take)


def set_aside(
    context: typer.Context,
    folder: rig.DatasetArgument,
    subject: rig.SubjectArgument,
    number: rig.TakeOption = None,
) -> None:
    """Leave a take out of the manifest. Its files stay."""
    from acquire.rig.dataset import RigDataset
    from acquire.rig.takes import TakeState

    dataset = RigDataset(folder)
    take = dataset.decide(dataset.take(subject, number), TakeState.SET_ASIDE)
    emit_take(Session.of(context), dataset, take)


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
    from thermear.jobs.takes import draw_box

    ear = Side(side) if side else None  # as the option's type, it would slow --help down
    _change(context, folder, subject, number, draw_box, frame, Box(*box), ear)


def reject(
    context: typer.Context,
    folder: rig.DatasetArgument,
    subject: rig.SubjectArgument,
    frames: FramesOption,
    number: rig.TakeOption = None,
) -> None:
    """Reject crops. Other frames take their place if the sweep has distinct ones."""
    from thermear.jobs.takes import reject_frames

    _change(context, folder, subject, number, reject_frames, frames)


def undo(
    context: typer.Context,
    folder: rig.DatasetArgument,
    subject: rig.SubjectArgument,
    frames: FramesOption,
    number: rig.TakeOption = None,
) -> None:
    """Forget a frame's drawn box or rejection."""
    from thermear.jobs.takes import undo_corrections

    _change(context, folder, subject, number, undo_corrections, frames)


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
    from acquire.rig.dataset import RigDataset
    from acquire.rig.takes import Consent

    dataset, notes = (
        RigDataset(folder),
        rig.notes(room_celsius, hair, earrings, spectacles, remarks),
    )
    take = dataset.annotate(dataset.take(subject, number), notes)
    if sure:
        take = dataset.settle_doubts(take)
    if publish is not None:
        dataset.record_consent([subject], Consent(publish=publish))
    emit_take(Session.of(context), dataset, take)


def extract(
    context: typer.Context,
    folder: rig.DatasetArgument,
    subject: Annotated[str | None, typer.Argument(show_default="everyone")] = None,
    number: rig.TakeOption = None,
    encoder: rig.EncoderOption = None,
) -> None:
    """Cut the crops again from the recordings, keeping all corrections."""
    from acquire.rig.dataset import RigDataset
    from acquire.rig.takes import TakeState
    from thermear.jobs.takes import extract_again

    if subject is not None:
        _change(context, folder, subject, number, extract_again, encoder)
        return
    if number or encoder:
        raise ValueError("--take and --encoder belong to one take. Name its subject.")
    wanted = [take for take in RigDataset(folder).takes() if take.state is not TakeState.SET_ASIDE]
    skipped = 0
    for take in wanted:
        try:
            _change(context, folder, take.subject, take.number, extract_again)
        except (ValueError, FileNotFoundError) as error:
            Session.of(context).note(f"Skipped {take.place}: {error}")
            skipped += 1
    if skipped:
        raise ValueError(f"{skipped} of {len(wanted)} takes could not be extracted again.")


def _change(
    context: typer.Context,
    folder: Path,
    subject: str,
    number: int | None,
    job: Callable[..., "Take"],
    *arguments: object,
) -> None:
    from acquire.rig.dataset import RigDataset

    session, dataset = Session.of(context), RigDataset(folder)
    with session.home() as home:
        emit_take(session, dataset, job(home, dataset, dataset.take(subject, number), *arguments))
