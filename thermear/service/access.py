"""Who may come in: only a living person, here and now, whom the site allows today."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, date, datetime
from enum import StrEnum
from typing import Self

from recognize.decision.passages import Passage
from recognize.decision.verdict import Decision, Liveness, Reason
from thermear.site.store.directory import Member
from thermear.site.store.events import Event

GRANT_S = 3.0
"""From the last sight of a person, for how long a door may be opened for them."""


class Access(StrEnum):
    GRANTED = "granted"
    DENIED = "denied"


class AccessReason(StrEnum):
    EAR = "ear"
    BADGE_AND_EAR = "badge and ear"

    FILE = "file"
    SPOOF = "spoof"
    NO_USABLE_EAR = "no usable ear"
    NOT_RECOGNISED = "not recognised"
    LIVENESS_NOT_JUDGED = "liveness not judged"
    SUSPENDED = "suspended"
    BEFORE_FIRST_DAY = "before first day"
    AFTER_LAST_DAY = "after last day"
    NO_BADGE = "no badge"
    UNKNOWN_BADGE = "unknown badge"
    CLAIM_EXPIRED = "claim expired"
    NOT_WATCHING = "not watching"
    DATABASE_AWAY = "database away"
    NOT_LOGGED = "not logged"
    LATE = "late"

    @property
    def access(self) -> Access:
        grants = self in (AccessReason.EAR, AccessReason.BADGE_AND_EAR)
        return Access.GRANTED if grants else Access.DENIED


@dataclass(frozen=True)
class Deadline:
    """It passes by either clock: one may be set back, and the other stops while a host sleeps."""

    unix_s: float
    monotonic_s: float

    @classmethod
    def after_sight(cls, seen_unix_s: float) -> Self:
        now_s = time.time()
        left_s = GRANT_S - max(now_s - seen_unix_s, 0)
        return cls(now_s + left_s, time.monotonic() + left_s)

    @property
    def left_s(self) -> float:
        return max(min(self.unix_s - time.time(), self.monotonic_s - time.monotonic()), 0)

    def isoformat(self) -> str:
        return datetime.fromtimestamp(self.unix_s, UTC).isoformat(timespec="milliseconds")


@dataclass(frozen=True)
class AccessRule:
    member: Callable[[str], Member | None]
    """By id, as they are at that moment."""
    require_badge: bool = False

    def judge(self, passage: Passage, deadline: Deadline | None) -> AccessReason:
        """A passage in a file has no deadline, as it was never of the present."""
        verdict = passage.verdict
        if deadline is None:
            return AccessReason.FILE
        if verdict.decision is Decision.SPOOF:
            return AccessReason.SPOOF
        if verdict.reason is Reason.SUSPENDED:
            return AccessReason.SUSPENDED
        if verdict.reason is Reason.CLAIM_EXPIRED:
            return AccessReason.CLAIM_EXPIRED
        if verdict.decision is Decision.RETRY:
            return AccessReason.NO_USABLE_EAR
        if verdict.named is None:
            return AccessReason.NOT_RECOGNISED
        if verdict.liveness is not Liveness.LIVE:
            return AccessReason.LIVENESS_NOT_JUDGED
        if objection := self.objection_to(verdict.named.id):
            return objection
        has_badge = passage.claim is not None and passage.claim.id == verdict.named.id
        if self.require_badge and not has_badge:
            return AccessReason.NO_BADGE
        if not deadline.left_s:
            return AccessReason.LATE
        return AccessReason.BADGE_AND_EAR if has_badge else AccessReason.EAR

    def objection_to(self, person_id: str) -> AccessReason | None:
        """Days are the gate's local ones, and both ends count."""
        holder, today = self.member(person_id), date.today()
        if holder is None:
            return AccessReason.NOT_RECOGNISED
        if holder.suspended:
            return AccessReason.SUSPENDED
        if holder.first_day and today < holder.first_day:
            return AccessReason.BEFORE_FIRST_DAY
        if holder.last_day and today > holder.last_day:
            return AccessReason.AFTER_LAST_DAY
        return None


@dataclass(frozen=True)
class Grant:
    """Leave to open the door for one passage. It is never stored, so no restart can revive it."""

    event: Event
    deadline: Deadline
    rule: AccessRule

    @property
    def badge(self) -> str | None:
        holder = self.rule.member(self.event.person_id or "")
        return holder.badge if holder else None

    @property
    def is_withdrawn(self) -> bool:
        """Whether its person has been suspended or erased since."""
        return self.rule.objection_to(self.event.person_id or "") is not None

    @property
    def left_s(self) -> float:
        """Nothing that could open a door may be sent once this is 0."""
        return 0 if self.is_withdrawn else self.deadline.left_s
