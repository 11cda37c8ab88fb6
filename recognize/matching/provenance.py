"""Whose ears a matcher learnt from, so that a subject who withdraws can be traced to it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from recognize.samples import Samples


@dataclass(frozen=True)
class TrainingSet:
    people: int
    ears: int
    crops: int
    subjects: dict[str, list[str]]
    """Their ids, by the name of their dataset's folder. Models get shared, so no path is kept."""

    @classmethod
    def of(cls, samples: Samples) -> Self:
        subjects: dict[str, set[str]] = {}
        for record in samples.records:
            subjects.setdefault(record.dataset.name, set()).add(record.subject)
        listed = {name: sorted(ids) for name, ids in subjects.items()}
        return cls(len(set(samples.people)), len(set(samples.ears)), len(samples), listed)

    def includes(self, dataset: Path, subject: str) -> bool:
        """`dataset` is the folder, as in `Record.dataset`."""
        return subject in self.subjects.get(dataset.name, ())
