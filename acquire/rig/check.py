"""Checks any dataset: who is incomplete, and which files are missing, altered or the same."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from pathlib import Path

from acquire.datasets.manifest import read_dataset
from acquire.rig.dataset import RigDataset
from acquire.rig.takes import Take, TakeState, digest, read_intact_crop
from calibration.band import Band
from drivers.camera import Counts
from drivers.files.images import read_image
from recognize.ears import Side
from recognize.fingerprints import image_digest
from recognize.progress import Progress, unwatched
from recognize.samples import Record
from recognize.sweep.selection import CROPS_AN_EAR


class ProblemKind(StrEnum):
    MISSING = "missing"
    ALTERED = "altered"
    DUPLICATE = "duplicate"
    INCOMPLETE = "incomplete"
    UNDECIDED = "undecided"
    IDENTITY = "identity"

    @property
    def is_damage(self) -> bool:
        """The others are work still to do."""
        return self in (ProblemKind.MISSING, ProblemKind.ALTERED, ProblemKind.DUPLICATE)


@dataclass(frozen=True)
class DatasetProblem:
    kind: ProblemKind
    subject: str | None
    file: Path | None
    message: str


@dataclass(frozen=True)
class DatasetCheck:
    subjects: int
    crops: int
    problems: list[DatasetProblem]

    @property
    def damaged(self) -> bool:
        return any(problem.kind.is_damage for problem in self.problems)


_altered = partial(DatasetProblem, ProblemKind.ALTERED)


def check_dataset(path: Path, progress: Progress = unwatched) -> DatasetCheck:
    """Reads every file, a rig's recordings included."""
    if not RigDataset.is_at(path):
        records = read_dataset(path)
        problems = [*_image_problems(records, progress), *_short_of_crops(records)]
        return DatasetCheck(len({record.subject for record in records}), len(records), problems)
    dataset = RigDataset(path)
    try:
        takes = dataset.takes()
    except ValueError as error:
        return DatasetCheck(0, 0, [_altered(None, None, f"{error} Then check again.")])
    kept = [take for take in takes if take.state is TakeState.KEPT]
    records = [
        Record(dataset.path(take) / crop.file, take.subject, other={"sha256": crop.sha256})
        for take in kept
        for crop in take.crops
    ]
    problems = [_altered(None, dataset.manifest, edit) for edit in dataset.edits()]
    problems += _image_problems(records, progress)
    for take in progress(takes, "Checking recordings"):
        unlisted = [] if take.state is TakeState.KEPT else take.crops
        for name, expected in (take.files | {c.file: c.sha256 for c in unlisted}).items():
            problems += _changed(dataset.path(take) / name, take.subject, expected)
    problems += _left_to_do(takes)
    return DatasetCheck(len({take.subject for take in takes}), len(records), problems)


def checked_images(
    records: Iterable[Record], band: Band | None = None
) -> Iterator[Counts | DatasetProblem]:
    """Each one's pixels, or its problem. Duplicates are found by their pixels."""
    first_with: dict[object, Record] = {}
    for record in records:
        file, subject = record.file, record.subject
        pixels = read_intact_crop(file, checksum := record.other.get("sha256"))
        if pixels is None and (changed := _changed(file, subject, checksum)):
            yield from changed
            continue
        try:
            pixels = read_image(file, band is Band.THERMAL) if pixels is None else pixels
        except (ValueError, OSError) as error:
            yield _altered(subject, file, str(error))
            continue
        if (first := first_with.setdefault((image_digest(pixels), record.box), record)) is record:
            yield pixels
        else:
            same = "is listed twice" if first.file == file else f"is the same image as {first.file}"
            yield DatasetProblem(ProblemKind.DUPLICATE, subject, file, f"{file} {same}.")


def _image_problems(records: Sequence[Record], progress: Progress) -> list[DatasetProblem]:
    images = checked_images(progress(records, "Checking images"))
    return [each for each in images if isinstance(each, DatasetProblem)]


def _changed(file: Path, subject: str, expected: str | None) -> list[DatasetProblem]:
    if not file.is_file():
        return [DatasetProblem(ProblemKind.MISSING, subject, file, f"{file} is missing.")]
    if expected and digest(file) != expected.lower():
        return [_altered(subject, file, f"{file} no longer matches its checksum.")]
    return []


def _short_of_crops(records: Sequence[Record]) -> Iterator[DatasetProblem]:
    """With no takes to go by, an ear is incomplete when it has fewer crops than most, up to 15."""
    counts = Counter((record.subject, record.side) for record in records)
    usual = min(Counter(counts.values()).most_common(1)[0][0], CROPS_AN_EAR)
    sides = [side for side in (*Side, None) if any(record.side is side for record in records)]
    for subject in dict.fromkeys(record.subject for record in records):
        for side in sides:
            if (count := counts[subject, side]) < usual:
                what = f"crops of the {side} ear" if side else "images"
                message = f"Subject {subject} has {count} {what}, not {usual}."
                yield DatasetProblem(ProblemKind.INCOMPLETE, subject, None, message)


def _left_to_do(takes: Sequence[Take]) -> Iterator[DatasetProblem]:
    sessions: dict[tuple[str, int], list[Take]] = {}
    for take in takes:
        sessions.setdefault((take.subject, take.session), []).append(take)
        name = f"Subject {take.subject}, take {take.number}"
        if take.state is TakeState.UNDECIDED:
            message = f"{name} is finished. Use `thermear dataset keep` or `set-aside`."
            yield DatasetProblem(ProblemKind.UNDECIDED, take.subject, None, message)
        for doubt in take.messages("doubts") if take.state is TakeState.KEPT else ():
            yield DatasetProblem(ProblemKind.IDENTITY, take.subject, None, f"{name}: {doubt}")
    for (subject, session), own in sessions.items():
        kept = [take for take in own if take.state is TakeState.KEPT]
        if not any(take.good for take in kept):
            why = " ".join(kept[-1].messages("faults")) if kept else "No take is kept."
            message = f"Subject {subject}, session {session}: {why}"
            yield DatasetProblem(ProblemKind.INCOMPLETE, subject, None, message)
