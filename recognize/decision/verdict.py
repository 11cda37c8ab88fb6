"""What recognition answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from recognize.detection.quality import Advice

DEFAULT_FPIR = 1e-3
"""The false-positive identification rate: the share of strangers that may be given a name."""


class Decision(StrEnum):
    IDENTIFIED = "identified"
    UNKNOWN = "unknown"
    RETRY = "retry"
    SPOOF = "spoof"


class Liveness(StrEnum):
    LIVE = "live"
    SPOOF = "spoof"
    NOT_JUDGED = "not judged"
    """Visible light shows no warmth, and an unusable ear too little."""


class Reason(StrEnum):
    """Why an ear that matches well enough is `unknown` all the same."""

    TIE = "tie"
    SUSPENDED = "suspended"


class Enrollee(NamedTuple):
    id: str
    name: str
    suspended: bool = False


class Candidate(NamedTuple):
    id: str
    person: str
    score: float


@dataclass(frozen=True)
class Verdict:
    decision: Decision
    candidates: Sequence[Candidate] = ()
    """The most alike, best first, whatever the decision. After a claim, the claimed alone."""
    liveness: Liveness = Liveness.NOT_JUDGED
    advice: "Advice | None" = None
    """What to do, on a retry."""
    reason: Reason | None = None

    @property
    def named(self) -> Candidate | None:
        return self.candidates[0] if self.decision is Decision.IDENTIFIED else None

    @property
    def person(self) -> str | None:
        return self.named.person if self.named else None

    @property
    def score(self) -> float | None:
        return self.candidates[0].score if self.candidates else None
