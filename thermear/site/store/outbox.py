"""Events that a gate's webhook has yet to take."""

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
        newest = (
            sa.select(outbox.c.event_id)
            .where(outbox.c.sender == self.sender, outbox.c.due <= datetime.now(UTC))
            .order_by(outbox.c.event_id.desc())
            .limit(1)
        )
        with reading(self.engine) as connection:
            due = select_events(connection, events.c.id == newest.scalar_subquery(), limit=1)
        return due[0] if due else None

    def postpone(self, event_id: str) -> None:
        """Each pause is twice the last, up to a minute."""
        with self.engine.begin() as connection:
            tried = (
                connection.scalar(sa.select(outbox.c.attempts).filter_by(event_id=event_id)) or 0
            )
            due = datetime.now(UTC) + timedelta(seconds=min(2 ** min(tried, 9), _LONGEST_PAUSE_S))
            later = {"attempts": tried + 1, "due": due}
            connection.execute(outbox.update().filter_by(event_id=event_id), later)

    def remove(self, event_id: str) -> None:
        with self.engine.begin() as connection:
            connection.execute(outbox.delete().filter_by(event_id=event_id))
