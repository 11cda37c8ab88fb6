"""How a take is told of."""

from typing import TYPE_CHECKING

from thermear.cli.session import Session

if TYPE_CHECKING:
    from acquire.rig.dataset import RigDataset
    from acquire.rig.takes import Take


def describe(dataset: "RigDataset", take: "Take") -> str:
    from recognize.ears import Side

    left, right = (len(take.of_side(side)) for side in Side)
    head = (
        f"Subject {take.subject}, session {take.session}, take {take.number} ({take.state}): "
        f"{left} left and {right} right crops. {'Good.' if take.good else 'Retake.'}"
    )
    warnings = [f"Warning: {text}" for text in take.doubts + take.warnings]
    return "\n".join([head, *take.faults, *warnings, f"Contact sheet: {dataset.sheet(take)}"])


def emit_take(session: Session, dataset: "RigDataset", take: "Take") -> None:
    from recognize.ears import Side

    record = {"subject": take.subject, "session": take.session, "take": take.number}
    record |= {side: len(take.of_side(side)) for side in Side}
    session.emit(
        record
        | take.model_dump(include={"state", "faults", "doubts", "frames", "frames_lost"})
        | {"verdict": "good" if take.good else "retake", "warnings": take.doubts + take.warnings}
        | {"path": dataset.path(take), "sheet": dataset.sheet(take)},
        describe(dataset, take),
    )
