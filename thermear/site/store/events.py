"""The audit log: passages, and what operators did."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from typing import Any, Self

import sqlalchemy as sa

from recognize.decision.verdict import Decision, Enrollee, Liveness, Verdict
from recognize.ears import Side
from thermear.site.store.database import changing_people, reading
from thermear.site.store.schema import events, first_id_at, new_id, outbox, people, pictures

_BATCH = 5000


class Kind(StrEnum):
    PASSAGE = "passage"
    CLAIM = "claim"
    """A passage with a claimed identity."""
    UPLOAD = "upload"
    ENROL = "enrol"
    RENAME = "rename"
    BADGE = "badge"
    SUSPEND = "suspend"
    RESUME = "resume"
    ERASE = "erase"
    EXPORT = "export"
    BACKUP = "backup"
    RESTORE = "restore"
    TOKEN = "token"
    CAMERA = "camera"
    MODEL = "model"


@dataclass(frozen=True)
class Event:
    id: str
    time: datetime
    kind: Kind
    source: str
    """The gate, or the operator."""
    person_id: str | None = None
    decision: Decision | None = None
    score: float | None = None
    side: Side | None = None
    liveness: Liveness | None = None
    detail: str | None = None
    person: str | None = None
    """Their present name. It is looked up, never stored."""
    has_picture: bool = False

    @classmethod
    def new(cls, kind: Kind, source: str, **more: Any) -> Self:
        now = datetime.now(UTC)
        return cls(new_id(now), now, kind, source, **more)

    @classmethod
    def of(
        cls, verdict: Verdict, kind: Kind, source: str, claim: Enrollee | None = None, **more: Any
    ) -> Self:
        person_id, person, _ = verdict.named or claim or (None, None, None)
        return cls.new(
            kind,
            source,
            person_id=person_id,
            person=person,
            decision=verdict.decision,
            score=verdict.score,
            liveness=verdict.liveness,
            detail=verdict.advice or verdict.reason,
            **more,
        )

    def row(self) -> dict[str, Any]:
        return {column.name: getattr(self, column.name) for column in events.c}

    def record(self) -> dict[str, Any]:
        """As JSON and CSV give it. A decision has a `person` only if it identified them."""
        record = vars(self) | {"time": self.time.isoformat(timespec="milliseconds")}
        if self.decision in (None, Decision.IDENTIFIED):
            return record | {"claimed": self.person if self.kind == Kind.CLAIM else None}
        return record | {"person_id": None, "person": None, "claimed": self.person}


@dataclass(frozen=True)
class EventFilter:
    kind: Kind | None = None
    decision: Decision | None = None
    person_id: str | None = None
    since: datetime | None = None
    until: datetime | None = None
    before: str | None = None
    """An event's id: the last of the previous page."""


def log_action(
    connection: sa.Connection,
    kind: Kind,
    operator: str,
    person_id: str | None = None,
    detail: str | None = None,
) -> None:
    event = Event.new(kind, operator, person_id=person_id, detail=detail)
    connection.execute(events.insert(), event.row())


def select_events(
    connection: sa.Connection, *where: sa.ColumnElement[bool], limit: int
) -> list[Event]:
    """The newest first."""
    has_picture = sa.exists().where(pictures.c.event_id == events.c.id)
    query = sa.select(events, people.c.name, has_picture).outerjoin(people).where(*where)
    return [
        Event(*row) for row in connection.execute(query.order_by(events.c.id.desc()).limit(limit))
    ]


@dataclass(frozen=True)
class Events:
    engine: sa.Engine

    def log(
        self, kind: Kind, operator: str, person_id: str | None = None, detail: str | None = None
    ) -> None:
        with self.engine.begin() as connection:
            log_action(connection, kind, operator, person_id, detail)

    def add(
        self, new: Sequence[Event], pngs: Mapping[str, bytes] = {}, sender: str | None = None
    ) -> None:
        """Adding an event twice is harmless. With a `sender`, passages also enter its outbox."""
        with changing_people(self.engine, announce=False) as connection:

            def existing(column: sa.Column[str], ids: list[str | None]) -> set[str]:
                return set(connection.scalars(sa.select(column).where(column.in_(ids))))

            stored = existing(events.c.id, [event.id for event in new])
            enrolled = existing(people.c.id, [event.person_id for event in new])
            for event in (event for event in new if event.id not in stored):
                erased = event.person_id is not None and event.person_id not in enrolled
                row = event.row() | ({"person_id": None} if erased else {})
                connection.execute(events.insert(), row)
                if event.id in pngs and not erased:
                    picture = {"event_id": event.id, "png": pngs[event.id]}
                    connection.execute(pictures.insert(), picture)
                if sender and event.kind in (Kind.PASSAGE, Kind.CLAIM):
                    delivery = {"sender": sender, "attempts": 0, "due": event.time}
                    connection.execute(outbox.insert(), {"event_id": event.id} | delivery)

    def page(self, wanted: EventFilter, limit: int) -> list[Event]:
        """The newest first."""
        where = [
            events.c[name] == value
            for name in ("kind", "decision", "person_id")
            if (value := getattr(wanted, name))
        ]
        if wanted.since:
            where.append(events.c.id >= first_id_at(wanted.since))
        # The databases use only one of two upper bounds to enter an index.
        if ends := [
            end for end in (wanted.before, wanted.until and first_id_at(wanted.until)) if end
        ]:
            where.append(events.c.id < min(ends))
        with reading(self.engine) as connection:
            return select_events(connection, *where, limit=limit)

    def all(self, wanted: EventFilter) -> Iterator[Event]:
        """A page at a time, so that a slow reader holds nothing up."""
        while page := self.page(wanted, _BATCH):
            yield from page
            wanted = replace(wanted, before=page[-1].id)

    def picture(self, event_id: str) -> bytes | None:
        with reading(self.engine) as connection:
            png: bytes | None = connection.scalar(
                sa.select(pictures.c.png).filter_by(event_id=event_id)
            )
        return png

    def expire(self, retention_days: float) -> bool:
        """Delete a batch of the events that are older, and say whether more may remain."""
        oldest = first_id_at(datetime.now(UTC) - timedelta(retention_days))
        old = sa.select(events.c.id).where(events.c.id < oldest).limit(_BATCH)
        with self.engine.begin() as connection:
            return (
                connection.execute(events.delete().where(events.c.id.in_(old))).rowcount == _BATCH
            )
