"""How a take is told of."""

from typing import TYPE_CHECKING

from thermear.cli.session import Session

if TYPE_CHECKING:
    from acquire.rig.dataset import RigDataset
    from acquire.rig.takes import Take


def verdict(take: "Take") -> str:
    """Of its crops. A doubt about whom it shows is another matter."""
    return "good" if take.good else "retake"


def describe(dataset: "RigDataset", take: "Take") -> str:
    from acquire.rig.takes import SHEET_FILE

    left, right = take.crop_counts().values()
    head = (
        f"Subject {take.subject}, session {take.session}, take {take.number} ({take.state}): "
        f"{left} left and {right} right crops. "
        f"{'Doubted' if take.doubted else verdict(take).title()}."
    )
    warnings = [f"Warning: {text}" for text in take.messages("doubts") + take.messages("warnings")]
    sheet = f"Contact sheet: {dataset.path(take) / SHEET_FILE}"
    return "\n".join([head, *take.messages("faults"), *warnings, sheet])


def emit_take(session: Session, dataset: "RigDataset", take: "Take") -> None:
    from acquire.rig.takes import SHEET_FILE

    doubts, folder = take.messages("doubts"), dataset.path(take)
    session.emit(
        {"subject": take.subject, "session": take.session, "take": take.number}
        | take.crop_counts()
        | take.model_dump(include={"state", "findings", "frames", "frames_lost"})
        | {"verdict": verdict(take), "doubted": take.doubted, "faults": take.messages("faults")}
        | {"doubts": doubts, "warnings": doubts + take.messages("warnings")}
        | {"publish": bool(dataset.consent(take.subject).publish)}
        | {"path": folder, "sheet": folder / SHEET_FILE},
        describe(dataset, take),
    )
