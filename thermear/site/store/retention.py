"""Deletes old events, by a time that a wrong clock cannot move far."""

from datetime import UTC, datetime, timedelta

import sqlalchemy as sa

from thermear.site.store.database import reading
from thermear.site.store.events import Kind, log_action
from thermear.site.store.schema import events, first_id_at, retention

_BATCH = 5000
_ORDINARY_STEP = timedelta(days=1)
_LONGEST_DOUBT = timedelta(days=7)
_DOUBT_SHARE = 0.02
"""A longer step is trusted once the clock has run on for this share of it."""
_NOTED_EVERY = timedelta(hours=1)
_OVERDUE_SHARE = 0.01
"""Of the retention. So with 90 days, pruning is done and logged about once a day."""


def prune(
    engine: sa.Engine,
    days: float | None = None,
    gate: str | None = None,
    now: datetime | None = None,
) -> None:
    """With no `days`, by those of the last `gate` to run: a command may lack a gate's settings."""
    now = now or datetime.now(UTC)
    with reading(engine) as connection:
        stored = connection.execute(retention.select()).one()
        oldest = connection.scalar(sa.select(sa.func.min(events.c.id)))
    trusted, doubted = trusted_time(now, stored.trusted_time, stored.doubted_time)
    noted = {"days": days if gate else stored.days, "doubted_time": doubted}
    is_same = all(stored._mapping[name] == value for name, value in noted.items())
    if not is_same or abs(trusted - stored.trusted_time) > _NOTED_EVERY:
        with engine.begin() as connection:
            connection.execute(retention.update(), noted | {"trusted_time": trusted})
    if not (oldest and (days := days or stored.days)):
        return
    end = min(trusted, now) - timedelta(days)
    if oldest < first_id_at(end - timedelta(days * _OVERDUE_SHARE)):
        _delete_before(engine, end, gate or "upkeep")


def trusted_time(
    now: datetime, trusted: datetime, doubted: datetime | None
) -> tuple[datetime, datetime | None]:
    """The latest time that can be trusted, and when the clock first showed one that cannot yet."""
    if doubted and now - doubted >= min((doubted - trusted) * _DOUBT_SHARE, _LONGEST_DOUBT):
        trusted, doubted = doubted, None
    if now - trusted <= _ORDINARY_STEP:
        return max(now, trusted) if trusted - now > _ORDINARY_STEP else now, None
    return trusted, min(doubted or now, now)


def _delete_before(engine: sa.Engine, end: datetime, source: str) -> None:
    """In batches, so that no other writer waits long. Each is logged with its own deletion."""
    old = sa.select(events.c.id).where(events.c.id < first_id_at(end)).order_by(events.c.id)
    batch = events.delete().where(events.c.id.in_(old.limit(_BATCH)))
    count = _BATCH
    while count == _BATCH:
        with engine.begin() as connection:
            if count := connection.execute(batch).rowcount:
                detail = f"events from before {end:%Y-%m-%d %H:%M} UTC: {count}"
                log_action(connection, Kind.PRUNE, source, detail=detail)
