"""Feeds one output: grants in time or never, and events at least once."""

import logging
import math
import time
from collections import deque

from thermear.service.access import GRANT_S, Grant
from thermear.service.outputs.output import AuditedOutput, Output, audit_record
from thermear.service.worker import Worker
from thermear.site.store.database import DatabaseFailure, explain
from thermear.site.store.outbox import Outbox

EVENT_S = 5.0
"""For the whole delivery of one event."""
_GRANT_RETRY_S = 0.3
_MISS_SHOWN_S = 60.0

log = logging.getLogger(__name__)


class Delivery:
    """Grants have a thread of their own, so they wait for no database and no backlog."""

    def __init__(self, name: str, output: Output, outbox: Outbox) -> None:
        self.name, self._output, self._outbox = name, output, outbox
        self.grants_sent = self.grants_missed = 0
        self._unsent: deque[Grant] = deque()
        self._recent: dict[str, Grant] = {}
        self._miss, self._missed_s = "", -math.inf
        self._grant_refusal: str | None = None
        self._event_refusal: str | None = None
        self._grants = Worker(f"Grants to {name}", self._send_grant, _GRANT_RETRY_S)
        self._events = Worker(f"Events to {name}", self._send_event, 1.0, self._explain)
        self._grants.start()
        self._events.start()

    @property
    def fault(self) -> str | None:
        """A missed grant is one for a minute, or until another is taken."""
        miss = self._miss if time.monotonic() - self._missed_s < _MISS_SHOWN_S else None
        stuck = self._events.busy_s > 2 * EVENT_S and "An event's delivery is stuck."
        return self._output.fault or self._events.fault or stuck or self._grants.fault or miss

    def grant(self, grant: Grant) -> None:
        """Does not wait."""
        current = {id: other for id, other in self._recent.items() if other.deadline.left_s}
        self._recent = current | {grant.event.id: grant}
        self._unsent.append(grant)
        self._grants.wake()

    def wake(self) -> None:
        """Events have entered the outbox."""
        self._events.wake()

    def close(self) -> None:
        """Whoever was decided last still gets their grant."""
        deadline_s = time.monotonic() + GRANT_S
        while self._unsent and not self.fault and time.monotonic() < deadline_s:
            time.sleep(0.02)
        for worker in (self._grants, self._events):
            worker.close(patience_s=0.5)
        self._output.close()

    def _send_grant(self) -> bool:
        if not self._unsent:
            return False
        grant = self._unsent[0]
        try:
            if grant.left_s:
                self._output.send_grant(grant)
                self.grants_sent, self._missed_s = self.grants_sent + 1, -math.inf
            elif not grant.is_withdrawn:
                self._count_miss(self._grant_refusal or f"It waited for over {GRANT_S:g} s.")
        except ConnectionError as error:
            self._grant_refusal = str(error)
            return False
        except ValueError as error:  # this output can never carry it
            self._count_miss(str(error))
        self._unsent.popleft()
        self._grant_refusal = None
        return True

    def _count_miss(self, cause: str) -> None:
        self._miss, self._missed_s = f"A grant was not delivered. {cause}", time.monotonic()
        self.grants_missed += 1
        log.warning("%s: %s", self.name, self._miss)

    def _send_event(self) -> bool:
        if not isinstance(self._output, AuditedOutput) or self._output.fault:
            return False
        if (event := self._outbox.next_due()) is None:
            if self._event_refusal and self._outbox.is_waiting():
                raise ConnectionError(self._event_refusal)
            return False
        grant = self._recent.get(event.id)
        left_s = grant.left_s if grant and event.person else 0
        try:
            self._output.send_event(audit_record(event, may_open=left_s > 0), left_s or EVENT_S)
        except ConnectionError as error:
            self._event_refusal = str(error)
            self._outbox.postpone(event.id)
            raise
        self._event_refusal = None
        self._outbox.remove(event.id)
        return True

    def _explain(self, error: Exception) -> str:
        from_database = isinstance(error, DatabaseFailure)
        return explain(self._outbox.engine, error) if from_database else str(error)
