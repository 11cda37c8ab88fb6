"""Whose ears a matcher learnt from, so that a subject who withdraws can be traced to it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import numpy as np

from recognize.fingerprints import Fingerprints, find_copies
from recognize.samples import Samples

SIMULATED = Path("(simulated)")
"""The dataset of people who were drawn for one training alone. Nobody need trace them."""
ENROLLED = Path("(enrolled)")
"""The dataset of a home's own people, under their ids."""


def _none() -> Fingerprints:
    return np.empty((0, 3), np.uint64)


@dataclass(frozen=True)
class TrainingSet:
    people: int
    ears: int
    crops: int
    subjects: dict[str, list[str]]
    """Their ids, by the name of their dataset's folder. Models get shared, so no path is kept."""
    fingerprints: Fingerprints = field(
        default_factory=lambda: np.empty((0, 3), "u8"), compare=False
    )
    """Of their images. Model format 1 has none."""

    @classmethod
    def of(cls, samples: Samples) -> Self:
        traced = samples.take(np.flatnonzero([own.dataset != SIMULATED for own in samples.records]))
        subjects: dict[str, set[str]] = {}
        for record in traced.records:
            subjects.setdefault(record.dataset.name, set()).add(record.subject)
        listed = {name: sorted(ids) for name, ids in subjects.items()}
        people, ears = len(set(samples.people)), len(set(samples.ears))
        return cls(people, ears, len(samples), listed, traced.fingerprints)

    def joined(self, other: Self) -> Self:
        subjects = {
            name: sorted({*self.subjects.get(name, ()), *other.subjects.get(name, ())})
            for name in self.subjects | other.subjects
        }
        counts = self.people + other.people, self.ears + other.ears, self.crops + other.crops
        return type(self)(*counts, subjects, np.vstack([self.fingerprints, other.fingerprints]))

    def includes(self, dataset: Path, subject: str) -> bool:
        """`dataset` is the folder, as in `Record.dataset`."""
        return subject in self.subjects.get(dataset.name, ())

    def overlaps(self, samples: Samples) -> bool:
        """By a subject's id or by an image's content."""
        named = any(self.includes(own.dataset, own.subject) for own in samples.records)
        return named or bool((find_copies(samples.fingerprints, self.fingerprints) >= 0).any())
