"""What a site's camera does to every ear, as totals over groups of people who passed it."""

import struct
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

import numpy as np

from recognize.arrays import Vectors

if TYPE_CHECKING:
    from recognize.decision.gallery import Gallery
    from recognize.detection.view import View

GROUP_PEOPLE = 20
_FORMAT_VERSION = 1
_HEADER = struct.Struct("<HI")


@dataclass(frozen=True, eq=False)
class Cohort:
    """Of one matcher. It holds nobody's template."""

    groups: int
    mean: Vectors

    def merged(self, later: Self) -> Self:
        groups = self.groups + later.groups
        return type(self)(groups, self.mean + (later.mean - self.mean) * (later.groups / groups))

    def to_bytes(self) -> bytes:
        return _HEADER.pack(_FORMAT_VERSION, self.groups) + self.mean.astype("<f4").tobytes()

    @classmethod
    def from_bytes(cls, blob: bytes) -> Self:
        version, groups = _HEADER.unpack_from(blob)
        if version != _FORMAT_VERSION:
            raise ValueError(f"Cohort statistics of format {version} need a newer Thermear.")
        return cls(groups, np.frombuffer(blob, "<f4", offset=_HEADER.size))


class CohortCollector:
    """Holds ears in memory until there are enough different ones to give out only their totals."""

    def __init__(self) -> None:
        self._ears: list[Sequence[View]] = []

    def add(self, gallery: "Gallery", views: Sequence["View"]) -> Cohort | None:
        """Takes a passage's views. Gives a group's statistics when it is complete."""
        if views and not any(gallery.same_ear(views, ear) for ear in self._ears):
            self._ears.append(views)
        if len(self._ears) < GROUP_PEOPLE:
            return None
        ears, self._ears = self._ears, []
        return Cohort(1, np.vstack([gallery.probe(ear) for ear in ears]).mean(axis=0))
