"""Checks any dataset: who is incomplete, and which files are missing, altered or the same."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from acquire.datasets.manifest import read_dataset
from acquire.rig.dataset import RigDataset, rig_folder
from acquire.rig.takes import State, Take, digest
from drivers.files.images import read_image
from recognize.ears import Side
from recognize.progress import Progress, unwatched
from recognize.samples import Record
from recognize.sweep.selection import CROPS_AN_EAR


class Kind(StrEnum):
    MISSING = "missing"
    ALTERED = "altered"
    DUPLICATE = "duplicate"
    INCOMPLETE = "incomplete"
    UNDECIDED = "undecided"
    IDENTITY = "identity"

    @property
    def is_damage(self) -> bool:
        """The others are work still to do."""
        return self in (Kind.MISSING, Kind.ALTERED, Kind.DUPLICATE)


@dataclass(frozen=True)
class Problem:
    kind: Kind
    subject: str | None
    file: Path | None
    message: str


@dataclass(frozen=True)
class Checked:
    subjects: int
    crops: int
    problems: list[Problem]

    @property
    def damaged(self) -> bool:
        return any(problem.kind.is_damage for problem in self.problems)


def check_dataset(path: Path, progress: Progress = unwatched) -> Checked:
    """Reads every file, a rig's recordings included."""
    if not RigDataset.is_at(rig_folder(path)):
        records = read_dataset(path)
        problems = [*check_images(records, progress), *_short_of_crops(records)]
        return Checked(len({record.subject for record in records}), len(records), problems)
    dataset = RigDataset(path)
    try:
        takes = dataset.takes()
    except ValueError as error:
        return Checked(0, 0, [Problem(Kind.ALTERED, None, None, f"{error} Then check again.")])
    kept = [take for take in takes if take.state is State.KEPT]
    records = [
        Record(dataset.path(take) / crop.file, take.subject, other={"sha256": crop.sha256})
        for take in kept
        for crop in take.crops
    ]
    problems = [Problem(Kind.ALTERED, None, dataset.manifest, edit) for edit in dataset.edits()]
    problems += check_images(records, progress)
    for take in progress(takes, "Checking recordings"):
        unlisted = [] if take.state is State.KEPT else take.crops
        for name, expected in (take.files | {c.file: c.sha256 for c in unlisted}).items():
            problems += _changed(dataset.path(take) / name, take.subject, expected)
    problems += _left_to_do(takes)
    return Checked(len({take.subject for take in takes}), len(records), problems)


def check_images(records: Sequence[Record], progress: Progress) -> Iterator[Problem]:
    """Duplicates are found by their pixels, so that saving again does not hide one."""
    first_with: dict[object, Record] = {}
    for record in progress(records, "Checking images"):
        file, subject = record.file, record.subject
        if changed := _changed(file, subject, record.other.get("sha256")):
            yield from changed
        if not file.is_file():
            continue
        try:
            pixels = read_image(file)
        except (ValueError, OSError) as error:
            yield from [] if changed else [Problem(Kind.ALTERED, subject, file, str(error))]
            continue
        first = first_with.setdefault(
            (hashlib.sha256(pixels.tobytes()).digest(), record.box), record
        )
        if first is not record:
            same = "is listed twice" if first.file == file else f"is the same image as {first.file}"
            yield Problem(Kind.DUPLICATE, subject, file, f"{file} {same}.")


def _changed(file: Path, subject: str, expected: str | None) -> list[Problem]:
    if not file.is_file():
        return [Problem(Kind.MISSING, subject, file, f"{file} is missing.")]
    if expected and digest(file) != expected.lower():
        return [Problem(Kind.ALTERED, subject, file, f"{file} no longer matches its checksum.")]
    return []


def _short_of_crops(records: Sequence[Record]) -> Iterator[Problem]:
    """With no takes to go by, an ear is incomplete when it has fewer crops than most, up to 15."""
    counts = Counter((record.subject, record.side) for record in records)
    usual = min(Counter(counts.values()).most_common(1)[0][0], CROPS_AN_EAR)
    sides = [side for side in (*Side, None) if any(record.side is side for record in records)]
    for subject in dict.fromkeys(record.subject for record in records):
        for side in sides:
            if (count := counts[subject, side]) < usual:
                what = f"crops of the {side} ear" if side else "images"
                message = f"Subject {subject} has {count} {what}, not {usual}."
                yield Problem(Kind.INCOMPLETE, subject, None, message)


def _left_to_do(takes: Sequence[Take]) -> Iterator[Problem]:
    sessions: dict[tuple[str, int], list[Take]] = {}
    for take in takes:
        sessions.setdefault((take.subject, take.session), []).append(take)
        name = f"Subject {take.subject}, take {take.number}"
        if take.state is State.UNDECIDED:
            message = f"{name} is finished. Use `thermear dataset keep` or `set-aside`."
            yield Problem(Kind.UNDECIDED, take.subject, None, message)
        for doubt in take.doubts if take.state is State.KEPT else ():
            yield Problem(Kind.IDENTITY, take.subject, None, f"{name}: {doubt}")
    for (subject, session), own in sessions.items():
        kept = [take for take in own if take.state is State.KEPT]
        if not any(take.good for take in kept):
            why = " ".join(kept[-1].faults) if kept else "No take is kept."
            message = f"Subject {subject}, session {session}: {why}"
            yield Problem(Kind.INCOMPLETE, subject, None, message)
