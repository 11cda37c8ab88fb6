"""The audit log: passages, and what operators did."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Self

import sqlalchemy as sa

from recognize.decision.verdict import Decision, Enrollee, Liveness, Reason, Verdict
from thermear.site.store.database import changing_people, reading
from thermear.site.store.encryption import decrypt, encrypt
from thermear.site.store.schema import events, first_id_at, new_id, outbox, people, pictures

if TYPE_CHECKING:
    from recognize.ears import Side

_BATCH = 5000


class Kind(StrEnum):
    PASSAGE = "passage"
    CLAIM = "claim"
    """A passage with a claimed identity."""
    UPLOAD = "upload"
    ENROL = "enrol"
    ADD = "add"
    """A person with no ears yet."""
    LEARN = "learn"
    """A passage added a view."""
    REMOVE = "remove"
    """An operator took views away."""
    CONSENT = "consent"
    DATES = "dates"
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
    PRUNE = "prune"
    """Old events were deleted."""


PASSAGE_KINDS = (Kind.PASSAGE, Kind.CLAIM)


@dataclass(frozen=True)
class Event:
    id: str
    time: datetime
    kind: Kind
    source: str
    """The gate, or the operator."""
    person_id: str | None = None
    """Whose log it belongs in: the person named, claimed, suspended or nearly named."""
    decision: Decision | None = None
    score: float | None = None
    side: "Side | None" = None
    liveness: Liveness | None = None
    detail: str | None = None
    threshold: float | None = None
    quality: float | None = None
    cause: Reason | None = None
    """Why nobody was named."""
    access: str | None = None
    access_reason: str | None = None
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
        person_id, person, *_ = claim or verdict.likely or (None, None)
        return cls.new(
            kind,
            source,
            person_id=person_id,
            person=person,
            decision=verdict.decision,
            score=verdict.score,
            liveness=verdict.liveness,
            detail=verdict.advice or verdict.reason,
            threshold=verdict.threshold,
            quality=verdict.quality,
            cause=verdict.reason,
            **more,
        )

    def row(self) -> dict[str, Any]:
        return {column.name: getattr(self, column.name) for column in events.c}

    def record(self) -> dict[str, Any]:
        """As JSON and CSV give it. A decision has a `person` only if it identified them."""
        record = vars(self) | {"time": self.time.isoformat(timespec="milliseconds")}
        is_likely = self.cause in (Reason.NEAR_MISS, Reason.SUSPENDED)
        is_refused = self.decision not in (None, Decision.IDENTIFIED)
        is_claimed = self.kind == Kind.CLAIM or (is_refused and not is_likely)
        record["claimed"] = self.person if is_claimed else None
        record["candidate"] = self.person if is_likely else None
        return record | {"person_id": None, "person": None} if is_refused else record


@dataclass(frozen=True)
class EventFilter:
    kind: Kind | None = None
    decision: Decision | None = None
    person_id: str | None = None
    since: datetime | None = None
    until: datetime | None = None
    before: str | None = None
    """An event's id: the last of the previous page."""
    gate: str | None = None
    access: str | None = None

    def conditions(self) -> list[sa.ColumnElement[bool]]:
        equal = vars(self) | {"source": self.gate}
        where = [column == equal[column.name] for column in events.c if equal.get(column.name)]
        if self.since:
            where.append(events.c.id >= first_id_at(self.since))
        # The databases use only one of two upper bounds to enter an index.
        if ends := [end for end in (self.before, self.until and first_id_at(self.until)) if end]:
            where.append(events.c.id < min(ends))
        return where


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
        self, new: Sequence[Event], pngs: Mapping[str, bytes] = {}, senders: Sequence[str] = ()
    ) -> None:
        """Adding an event twice is harmless. Passages also enter each sender's outbox."""
        with changing_people(self.engine, announce=False) as connection:
            by_id = {event.id: event for event in new}
            for stored in connection.scalars(sa.select(events.c.id).where(events.c.id.in_(by_id))):
                del by_id[stored]
            concerned = people.select().where(people.c.id.in_({event.person_id for event in new}))
            keys = {None: None} | {row.id: row.key for row in connection.execute(concerned)}
            rows: dict[sa.Table, list[dict[str, Any]]] = {events: [], pictures: [], outbox: []}
            for event in by_id.values():
                is_erased = event.person_id not in keys
                rows[events].append(event.row() | ({"person_id": None} if is_erased else {}))
                if (png := pngs.get(event.id)) and not is_erased:
                    png = encrypt(keys[event.person_id], png)
                    rows[pictures].append({"event_id": event.id, "png": png})
                if event.kind in PASSAGE_KINDS:
                    delivery = {"event_id": event.id, "attempts": 0, "due": event.time}
                    rows[outbox] += [delivery | {"sender": sender} for sender in senders]
            for table in filter(rows.get, rows):
                connection.execute(table.insert(), rows[table])

    def page(self, wanted: EventFilter, limit: int) -> list[Event]:
        """The newest first."""
        with reading(self.engine) as connection:
            return select_events(connection, *wanted.conditions(), limit=limit)

    def all(self, wanted: EventFilter) -> Iterator[Event]:
        """A page at a time, so that a slow reader holds nothing up."""
        while page := self.page(wanted, _BATCH):
            yield from page
            wanted = replace(wanted, before=page[-1].id)

    def picture(self, event_id: str) -> bytes | None:
        query = (
            sa.select(people.c.key, pictures.c.png)
            .select_from(pictures.join(events).outerjoin(people))
            .where(events.c.id == event_id)
        )
        with reading(self.engine) as connection:
            row = connection.execute(query).first()
        return decrypt(*row) if row else None
