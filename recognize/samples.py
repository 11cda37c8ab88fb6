"""Labelled crops, as training and evaluation take them."""

import datetime
import os
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from pathlib import Path, PureWindowsPath

import numpy as np
from numpy.typing import NDArray

from recognize.arrays import Crops, Labels
from recognize.ears import Box, Side
from recognize.fingerprints import Fingerprints, fingerprint


class Role(StrEnum):
    TRAIN = "train"
    GALLERY = "gallery"
    PROBE = "probe"


@dataclass(frozen=True, slots=True)
class Record:
    """One ear in one image. What the dataset does not say is None."""

    file: Path
    subject: str
    side: Side | None = None
    role: Role | None = None
    session: str | None = None
    date: datetime.date | None = None
    angle: float | None = None
    box: Box | None = None
    other: Mapping[str, str] = field(default_factory=dict)
    dataset: Path = Path()
    """The dataset's folder. Subjects of different datasets differ, whatever their ids."""


@dataclass(frozen=True, eq=False)
class Samples:
    """A prepared crop for each record. A row is a position in both."""

    records: Sequence[Record]
    crops: Crops
    digests: NDArray[np.uint64] | None = None
    """Of the images that the crops were cut from."""

    @classmethod
    def without_crops(cls, records: Sequence[Record]) -> "Samples":
        """Their labels alone."""
        return cls(records, np.empty((len(records), 0, 0), np.uint8))

    def __len__(self) -> int:
        return len(self.records)

    def take(self, rows: Labels) -> "Samples":
        digests = None if self.digests is None else self.digests[rows]
        return Samples([self.records[row] for row in rows], self.crops[rows], digests)

    @cached_property
    def fingerprints(self) -> Fingerprints:
        return fingerprint(self.crops, self.digests)

    @cached_property
    def people(self) -> Labels:
        return number((record.dataset, record.subject) for record in self.records)

    @cached_property
    def sides(self) -> Labels:
        return number(record.side for record in self.records)

    @cached_property
    def ears(self) -> Labels:
        """The identities: a subject's two ears are two."""
        return number(zip(self.people, self.sides, strict=True))

    @cached_property
    def visits(self) -> Labels:
        """Each ear's each visit."""
        times = ((record.session, record.date) for record in self.records)
        return number(zip(self.ears, times, strict=True))


class FileIndex:
    """Finds the image that another tool's file means, from whichever folder that was written."""

    def __init__(self, files: Sequence[Path]) -> None:
        files = [file.absolute() for file in files]
        root = len(Path(os.path.commonpath([file.parent for file in files])).parts)
        self._by_end: dict[tuple[str, ...], set[int]] = defaultdict(set)
        self._by_place: dict[tuple[str, ...], set[int]] = defaultdict(set)
        for row, file in enumerate(files):
            for parts in (file.parts, file.with_suffix("").parts):
                self._by_place[parts[root:]].add(row)
                for start in range(root + 1, len(parts)):
                    self._by_end[parts[start:]].add(row)

    def find(self, name: str) -> int | None:
        """The one file that this name ends in, or that ends in it, with or without its suffix."""
        parts = PureWindowsPath(name).parts
        places = (self._by_place.get(parts[start:]) for start in range(len(parts)))
        rows = next(filter(None, places), self._by_end.get(parts, set()))
        return min(rows) if len(rows) == 1 else None


def number(keys: Iterable[Hashable]) -> Labels:
    """Equal keys get equal numbers, counted from 0 in order of first appearance."""
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], np.intp)


def groups(labels: Labels) -> list[Labels]:
    """The positions of each label that occurs, in the labels' order."""
    order = np.argsort(labels, kind="stable")
    return np.split(order, np.flatnonzero(np.diff(labels[order])) + 1) if len(order) else []


def group_means(values: np.ndarray, labels: Labels) -> tuple[np.ndarray, np.ndarray]:
    """Each label's mean row, and each row less its own label's mean."""
    means = np.array([values[rows].mean(axis=0) for rows in groups(labels)])
    return means, values - means[np.unique(labels, return_inverse=True)[1]]
