"""What an output must do, and the two messages that it may carry."""

from abc import ABC, abstractmethod
from typing import Any

from recognize.decision.verdict import Decision
from thermear.service.access import Access, Grant
from thermear.site.store.events import Event

Record = dict[str, Any]
EXPIRED = "expired"


class Output(ABC):
    """Grants and events are sent from two threads. A failure that may pass is a ConnectionError."""

    @property
    def fault(self) -> str | None:
        """Why its link is down, if it keeps one."""
        return None

    @abstractmethod
    def send_grant(self, grant: Grant) -> None:
        """Returns once it is taken. Nothing of it may leave after `grant.left_s`."""

    @abstractmethod
    def close(self) -> None: ...


class AuditedOutput(Output):
    """One that is also told of every passage, at least once."""

    @abstractmethod
    def send_event(self, record: Record, within_s: float) -> None:
        """Returns once it is taken. Nothing of it may leave after `within_s`."""


def grant_record(grant: Grant) -> Record:
    """Its `decision` is not `identified`, so a receiver that opens on that opens only once."""
    own = {"badge": grant.badge, "expires": grant.deadline.isoformat()}
    return grant.event.record() | own | {"decision": Access.GRANTED}


def audit_record(event: Event, may_open: bool) -> Record:
    """It says `identified` and `granted` only while the door may still be opened."""
    record = event.record()
    if may_open or event.decision != Decision.IDENTIFIED:
        return record
    word = Access.DENIED if event.access == Access.DENIED else EXPIRED
    return record | {"decision": word, "access": word}
