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
    """Visible light shows no warmth, an unusable ear too little, and a still proves no presence."""


class Reason(StrEnum):
    """Why the answer is `unknown` or `retry`."""

    NO_MATCH = "no match"
    NEAR_MISS = "near miss"
    """Below the threshold, but higher than nearly all strangers get."""
    TIE = "tie"
    SUSPENDED = "suspended"
    POOR_VIEW = "poor view"
    EAR_NOT_ENROLLED = "ear not enrolled"
    """The claimed person is enrolled by their other ear only."""
    NO_EAR = "no ear"
    CLAIM_EXPIRED = "claim expired"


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
    threshold: float | None = None
    """The score that a name needed."""
    quality: float | None = None
    """Of the best view, from 0 to 1."""

    @property
    def likely(self) -> Candidate | None:
        """Whose ear it probably was: the person named, suspended or nearly named."""
        is_likely = self.named or self.reason in (Reason.SUSPENDED, Reason.NEAR_MISS)
        return self.candidates[0] if is_likely else None

    @property
    def named(self) -> Candidate | None:
        return self.candidates[0] if self.decision is Decision.IDENTIFIED else None

    @property
    def person(self) -> str | None:
        return self.named.person if self.named else None

    @property
    def score(self) -> float | None:
        return self.candidates[0].score if self.candidates else None
