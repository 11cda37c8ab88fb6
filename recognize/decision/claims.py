"""The identities that have been claimed at a gate, and that no passage has taken yet."""

from dataclasses import dataclass

from recognize.decision.verdict import Enrollee

CLAIM_S = 10.0
"""How long a claim waits for a decision."""


@dataclass(frozen=True, eq=False)
class Claim:
    person: Enrollee
    time_s: float


class Claims:
    """Each leaves exactly once: it is taken, or it is handed back."""

    def __init__(self) -> None:
        self._new: list[Enrollee] = []
        self._waiting: list[Claim] = []

    def add(self, person: Enrollee) -> None:
        self._new.append(person)

    def advance(self, time_s: float) -> list[Enrollee]:
        """Dates the new claims. Hands back the old ones, and any that a new one repeats."""
        claims = self._waiting + [Claim(person, time_s) for person in self._new]
        latest = {claim.person.id: claim for claim in claims}
        self._new = []
        self._waiting = [
            claim
            for claim in claims
            if latest[claim.person.id] is claim and 0 <= time_s - claim.time_s <= CLAIM_S
        ]
        return [claim.person for claim in claims if claim not in self._waiting]

    def made_by(self, time_s: float) -> list[Claim]:
        """The oldest first."""
        return [claim for claim in self._waiting if claim.time_s <= time_s]

    def take(self, claim: Claim) -> None:
        self._waiting.remove(claim)

    def hand_back(self) -> list[Enrollee]:
        people = [claim.person for claim in self._waiting] + self._new
        self._waiting, self._new = [], []
        return people
