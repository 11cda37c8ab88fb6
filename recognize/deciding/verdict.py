"""What recognition answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from recognize.detection.quality import Advice

DEFAULT_FPIR = 1e-3
"""The false-positive identification rate: the share of strangers that may be given a name."""


class Decision(StrEnum):
    IDENTIFIED = "identified"
    UNKNOWN = "unknown"
    RETRY = "retry"


class Candidate(NamedTuple):
    person: str
    score: float


@dataclass(frozen=True)
class Verdict:
    decision: Decision
    candidates: Sequence[Candidate] = ()
    """The most alike of the enrolled, best first, whatever the decision."""
    advice: Advice | None = None
    """Why, on a retry."""

    @property
    def person(self) -> str | None:
        return self.candidates[0].person if self.decision is Decision.IDENTIFIED else None

    @property
    def score(self) -> float | None:
        return self.candidates[0].score if self.candidates else None
