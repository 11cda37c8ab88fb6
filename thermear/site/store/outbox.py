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
        return next(iter(self.due(1)), None)

    def due(self, limit: int) -> list[Event]:
        """The newest first."""
        newest = (
            sa.select(outbox.c.event_id)
            .where(outbox.c.sender == self.sender, outbox.c.due <= datetime.now(UTC))
            .order_by(outbox.c.event_id.desc())
            .limit(limit)
        )
        with reading(self.engine) as connection:
            return select_events(connection, events.c.id.in_(newest), limit=limit)

    def postpone(self, event_id: str) -> None:
        """Each pause is twice the last, up to a minute."""
        own = {"event_id": event_id, "sender": self.sender}
        with self.engine.begin() as connection:
            tried = connection.scalar(sa.select(outbox.c.attempts).filter_by(**own)) or 0
            due = datetime.now(UTC) + timedelta(seconds=min(2 ** min(tried, 9), _LONGEST_PAUSE_S))
            connection.execute(
                outbox.update().filter_by(**own), {"attempts": tried + 1, "due": due}
            )

    def remove(self, *event_ids: str) -> None:
        theirs = outbox.delete().where(outbox.c.event_id.in_(event_ids))
        with self.engine.begin() as connection:
            connection.execute(theirs.filter_by(sender=self.sender))
