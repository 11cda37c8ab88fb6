"""How high strangers score at this site."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from recognize.arrays import Vectors
from recognize.matching.matcher import Matcher


@dataclass(frozen=True)
class Strangers:
    matcher: Matcher

    @classmethod
    def measure(cls, matcher: Matcher, templates_by_side: Sequence[Vectors]) -> Self:
        return cls(matcher)

    def threshold(self, false_match_rate: float) -> float:
        return self.matcher.threshold(false_match_rate)
