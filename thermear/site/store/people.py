"""Who is enrolled. Each change is one transaction, which also logs who made it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

import sqlalchemy as sa

from recognize.decision.gallery import Gallery
from recognize.decision.verdict import Enrollee
from recognize.detection.view import View
from recognize.ears import Side
from recognize.matching.matcher import Matcher
from thermear.site.store.database import (
    changing_people,
    mark_changed,
    read_generation,
    reading,
    scrub,
)
from thermear.site.store.ears import Crop, add_crops, read_crops, update_gallery
from thermear.site.store.events import Kind, log_action
from thermear.site.store.names import clean_name, search_form
from thermear.site.store.schema import crops, events, new_id, people, pictures


class NotEnrolled(ValueError):
    pass


@dataclass(frozen=True)
class Person:
    id: str
    name: str
    badge: str | None
    suspended: bool
    enrolled_at: datetime
    left: int
    right: int
    """Crops of each ear."""

    @property
    def enrollee(self) -> "Enrollee":
        return Enrollee(self.id, self.name, self.suspended)


@dataclass(frozen=True)
class People:
    engine: sa.Engine
    operator: str = "command line"

    def enrol(
        self,
        name: str,
        views: Sequence["View"],
        matcher: "Matcher",
        badge: str | None = None,
    ) -> Person:
        """Add a person, or more views of one, with no question asked of the ears."""
        name, now = clean_name(name), datetime.now(UTC)
        with changing_people(self.engine) as connection:
            person_id = connection.scalar(sa.select(people.c.id).filter_by(name=name))
            if person_id is None:
                person_id = new_id(now)
                _require_free(connection, name, person_id)
                new = {"id": person_id, "suspended": False, "enrolled_at": now}
                connection.execute(people.insert(), new | _named(name))
            if badge is not None:
                _set_badge(connection, person_id, badge)
            add_crops(connection, person_id, views, matcher)
            mark_changed(connection, id=person_id)
            log_action(connection, Kind.ENROL, self.operator, person_id)
            return _get(connection, person_id)

    def get(self, person_id: str) -> Person:
        with reading(self.engine) as connection:
            return _get(connection, person_id)

    def find(self, name: str) -> Person:
        """By name, or else by badge."""
        with reading(self.engine) as connection:
            for column in (people.c.name, people.c.badge):
                if found := _select(connection, people.select().where(column == clean_name(name))):
                    return found[0]
        raise NotEnrolled(f"Nobody called {name!r} is enrolled. See `thermear people list`.")

    def list(self, search: str = "", offset: int = 0, limit: int | None = None) -> Sequence[Person]:
        """In the order of their names. `search` is part of a name, or a whole badge."""
        query = people.select().where(_matching(search)).order_by(*_ORDER)
        with reading(self.engine) as connection:
            return _select(connection, query.offset(offset).limit(limit))

    def count(self, search: str = "") -> int:
        query = sa.select(sa.func.count()).select_from(people).where(_matching(search))
        with reading(self.engine) as connection:
            return connection.execute(query).scalar_one()

    def crops(self, person_id: str, **where: str) -> Sequence[Crop]:
        with reading(self.engine) as connection:
            return read_crops(connection, person_id=person_id, **where)

    def change(
        self,
        person_id: str,
        name: str | None = None,
        badge: str | None = None,
        suspended: bool | None = None,
    ) -> Person:
        """What is None stays as it is. An empty badge takes theirs away."""
        update = people.update().filter_by(id=person_id)
        with changing_people(self.engine) as connection:
            person, kinds = _get(connection, person_id), []
            if name is not None and (name := clean_name(name)) != person.name:
                _require_free(connection, name, person_id)
                connection.execute(update, _named(name))
                kinds.append(Kind.RENAME)
            if badge is not None and badge != (person.badge or ""):
                _set_badge(connection, person_id, badge)
                kinds.append(Kind.BADGE)
            if suspended not in (None, person.suspended):
                connection.execute(update, {"suspended": suspended})
                kinds.append(Kind.SUSPEND if suspended else Kind.RESUME)
            mark_changed(connection, id=person_id)
            for kind in kinds:
                log_action(connection, kind, self.operator, person_id)
            return _get(connection, person_id)

    def erase(self, person_id: str) -> None:
        """Their events stay, with no name and no picture."""
        theirs = sa.select(events.c.id).filter_by(person_id=person_id)
        with changing_people(self.engine) as connection:
            _get(connection, person_id)
            connection.execute(pictures.delete().where(pictures.c.event_id.in_(theirs)))
            connection.execute(people.delete().filter_by(id=person_id))
            log_action(connection, Kind.ERASE, self.operator)
        scrub(self.engine)

    def gallery(self, matcher: "Matcher", fpir: float) -> "Gallery":
        """Everyone enrolled in the matcher's band."""
        return self.updated(Gallery(matcher, fpir=fpir))

    def updated(self, gallery: "Gallery") -> "Gallery":
        """A gallery of these people as they are now, for the cost of reading the changes."""
        return update_gallery(self.engine, gallery)

    def generation(self) -> int:
        """Rises with every change, by any process."""
        with reading(self.engine) as connection:
            return read_generation(connection)


_ORDER = (people.c.search_name, people.c.id)


def _named(name: str) -> dict[str, str]:
    return {"name": name, "search_name": search_form(name)}


def _matching(search: str) -> sa.ColumnElement[bool]:
    if not (part := search_form(search).strip()):
        return sa.true()
    return people.c.search_name.contains(part, autoescape=True) | (
        people.c.badge == clean_name(search, "search")
    )


def _select(connection: sa.Connection, chosen: sa.SelectBase) -> list[Person]:
    rows = chosen.subquery()
    counts = [
        sa.select(sa.func.count())
        .where(crops.c.person_id == rows.c.id, crops.c.side == side)
        .scalar_subquery()
        for side in Side
    ]
    query = sa.select(*rows.c["id", "name", "badge", "suspended", "enrolled_at"], *counts)
    return [
        Person(*row) for row in connection.execute(query.order_by(rows.c.search_name, rows.c.id))
    ]


def _get(connection: sa.Connection, person_id: str) -> Person:
    if not (found := _select(connection, people.select().filter_by(id=person_id))):
        raise NotEnrolled("That person is not enrolled, or was erased meanwhile.")
    return found[0]


def _set_badge(connection: sa.Connection, person_id: str, text: str) -> None:
    if badge := clean_name(text, "badge") if text.strip() else None:
        _require_free(connection, badge, person_id)
    connection.execute(people.update().filter_by(id=person_id), {"badge": badge})


def _require_free(connection: sa.Connection, text: str, person_id: str) -> None:
    """A claim gives a name or a badge, so the two share one set of values."""
    holds_it = (people.c.name == text) | (people.c.badge == text)
    if connection.scalar(sa.select(people.c.id).where(holds_it, people.c.id != person_id)):
        raise ValueError(f"{text!r} is already someone's name or badge. Choose another.")
