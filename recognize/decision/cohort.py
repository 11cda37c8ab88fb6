"""What a site's camera does to every ear, as means over groups of people who passed it."""

import struct
from dataclasses import dataclass
from typing import Self

import numpy as np

from recognize.arrays import Vectors

GROUP_PEOPLE = 20
"""The fewest different ears in any mean. However many groups follow, a cohort counts as this many
people, since the same staff may make up each of them."""
_REMEMBERED_GROUPS = 10
"""Older groups fade, so that the statistics follow a change of camera or season."""
_FORMAT_VERSION = 1
_HEADER = struct.Struct("<HI4d")


@dataclass(frozen=True, eq=False)
class Cohort:
    """One vector and four numbers for one matcher, in the terms of `impostors.py`."""

    groups: int
    novelty: float
    cosine: float
    """Between two different people's ears."""
    spread: float
    variance: float
    mean: Vectors

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Cohort) and self.to_bytes() == other.to_bytes()

    def merged(self, later: Self) -> Self:
        groups = self.groups + later.groups
        weight = max(later.groups / groups, 1 / _REMEMBERED_GROUPS)
        novelty, cosine, spread, variance = (
            old + weight * (new - old)
            for old, new in zip(self._numbers, later._numbers, strict=True)
        )
        mean = self.mean + np.float32(weight) * (later.mean - self.mean)
        return type(self)(groups, novelty, cosine, spread, variance, mean)

    def to_bytes(self) -> bytes:
        header = _HEADER.pack(_FORMAT_VERSION, self.groups, *self._numbers)
        return header + self.mean.astype("<f4").tobytes()

    @classmethod
    def from_bytes(cls, blob: bytes) -> Self:
        try:
            version, groups, novelty, cosine, spread, variance = _HEADER.unpack_from(blob)
            mean = np.frombuffer(blob, "<f4", offset=_HEADER.size)
        except (struct.error, ValueError) as error:
            raise ValueError(f"The cohort's statistics are damaged: {error}.") from error
        if version != _FORMAT_VERSION:
            raise ValueError(f"Cohort statistics of format {version} need a newer Thermear.")
        cohort = cls(groups, novelty, cosine, spread, variance, mean)
        if not np.isfinite([*cohort._numbers, *mean]).all():
            raise ValueError("The cohort's statistics are damaged: they are not all numbers.")
        return cohort

    @property
    def _numbers(self) -> tuple[float, float, float, float]:
        return self.novelty, self.cosine, self.spread, self.variance
