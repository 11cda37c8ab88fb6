"""Events that one of a gate's outputs has yet to take."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa

from thermear.site.store.database import reading
from thermear.site.store.events import Event, select_events
from thermear.site.store.schema import events, outbox

_LONGEST_PAUSE_S = 60


@dataclass(frozen=True)
class Outbox:
    engine: sa.Engine
    sender: str

    def next_due(self) -> Event | None:
        """The newest, so that whoever is at the door does not wait behind a backlog."""
        now = datetime.now(UTC)
        # One that is due after the longest pause was postponed before the clock was set back.
        is_due = ~outbox.c.due.between(now, now + timedelta(seconds=_LONGEST_PAUSE_S))
        newest = (
            sa.select(outbox.c.event_id)
            .where(outbox.c.sender == self.sender, is_due)
            .order_by(outbox.c.event_id.desc())
            .limit(1)
        )
        with reading(self.engine) as connection:
            due = select_events(connection, events.c.id == newest.scalar_subquery(), limit=1)
        return due[0] if due else None

    def is_waiting(self) -> bool:
        """Whether it holds any event, due or not."""
        with reading(self.engine) as connection:
            first = connection.scalar(outbox.select().filter_by(sender=self.sender).limit(1))
        return first is not None

    def postpone(self, event_id: str) -> None:
        """Each pause is twice the last, up to a minute."""
        own = {"event_id": event_id, "sender": self.sender}
        with self.engine.begin() as connection:
            tried = connection.scalar(sa.select(outbox.c.attempts).filter_by(**own)) or 0
            due = datetime.now(UTC) + timedelta(seconds=min(2 ** min(tried, 9), _LONGEST_PAUSE_S))
            connection.execute(
                outbox.update().filter_by(**own), {"attempts": tried + 1, "due": due}
            )

    def remove(self, event_id: str) -> None:
        with self.engine.begin() as connection:
            connection.execute(outbox.delete().filter_by(event_id=event_id, sender=self.sender))
