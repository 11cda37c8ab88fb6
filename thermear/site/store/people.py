"""Who is enrolled. Each change is one transaction, which also logs who made it.

What needs a matcher is imported on first use, so that listing people starts quickly.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import TYPE_CHECKING, Any, TypedDict, Unpack

import sqlalchemy as sa

from recognize.decision.verdict import Enrollee
from thermear.site.store.database import (
    changing_people,
    mark_changed,
    read_generation,
    reading,
)
from thermear.site.store.encryption import new_key
from thermear.site.store.events import Kind, log_action
from thermear.site.store.names import clean_name, search_form, visible_form
from thermear.site.store.schema import crops, erasures, events, new_id, people, pictures

if TYPE_CHECKING:
    from recognize.arrays import Vectors
    from recognize.decision.gallery import Gallery
    from recognize.detection.view import View
    from recognize.matching.matcher import Matcher
    from thermear.site.store.ears import Crop

_SIDES = ("left", "right")
_ORDER = (people.c.search_name, people.c.id)
_LOGGED_AS = {
    "name": Kind.RENAME,
    "badge": Kind.BADGE,
    "first_day": Kind.DATES,
    "last_day": Kind.DATES,
    "consent": Kind.CONSENT,
}


class NotEnrolled(ValueError):
    pass


class Details(TypedDict, total=False):
    """What is left out stays as it is. None, or empty text, takes a value away."""

    name: str
    badge: str | None
    suspended: bool
    first_day: date | None
    last_day: date | None
    consent: str | None


@dataclass(frozen=True)
class Person:
    id: str
    name: str
    badge: str | None
    suspended: bool
    enrolled_at: datetime
    first_day: date | None
    last_day: date | None
    """Both days count, in local time."""
    consent: str | None
    """How they gave it, in the operator's words."""
    consent_at: datetime | None
    left: int
    right: int
    """The views of each ear that operators enrolled."""
    learnt: int
    """The views that passages added."""
    missing_ears: list[str]
    """Such an ear is a stranger's at the gate, and could be enrolled under another name."""
    past_last_day: bool

    @property
    def enrollee(self) -> Enrollee:
        return Enrollee(self.id, self.name, self.suspended)

    def record(self) -> dict[str, Any]:
        """As JSON gives it."""
        return {k: v.isoformat() if isinstance(v, date) else v for k, v in vars(self).items()}


@dataclass(frozen=True)
class People:
    engine: sa.Engine
    operator: str = "command line"

    def require_enrollable(self, who: str | Person, badge: str | None = None) -> None:
        """Raise now what `enrol` would raise over the name or the badge."""
        with reading(self.engine) as connection:
            if (person := _enrolled(connection, who)) is None:
                require_free(connection, str(who))
            if badge and badge.strip():
                require_free(connection, badge, person.id if person else None)

    def enrol(
        self,
        who: str | Person,
        views: Sequence[View],
        matcher: Matcher,
        badge: str | None = None,
        consent: str | None = None,
        check: Callable[[sa.Connection, Person | None], str | None] = lambda *_: None,
        probe: Callable[[Sequence[View]], Vectors] | None = None,
    ) -> Person:
        """Add a person, or more views of the one with that name or id.

        `check` refuses by raising, or gives a remark for the log. Nobody else changes people
        between it and the commit. A gallery's `probe` saves describing the views again.
        """
        from thermear.site.store.ears import add_crops

        with changing_people(self.engine) as connection:
            person = _enrolled(connection, who)
            remark = check(connection, person)
            person = person or add_person(connection, str(who))
            add_crops(connection, person.id, views, matcher, probe=probe)
            log_action(connection, Kind.ENROL, self.operator, person.id, remark)
            details: Details = {} if badge is None else {"badge": badge}
            if consent:
                details["consent"] = consent
            return change_person(connection, person, details, self.operator)

    def get(self, person_id: str) -> Person:
        with reading(self.engine) as connection:
            return get_person(connection, person_id)

    def find(self, name: str) -> Person:
        """By name, or else by badge."""
        with reading(self.engine) as connection:
            for column in (people.c.name, people.c.badge):
                if found := _holding(connection, column, name):
                    return found
        raise NotEnrolled(f"Nobody called {name!r} is enrolled. See `thermear people list`.")

    def list(
        self,
        search: str = "",
        offset: int = 0,
        limit: int | None = None,
        past_last_day: bool = False,
    ) -> Sequence[Person]:
        """In the order of their names. `search` is part of a name, or a whole badge."""
        query = people.select().where(*_matching(search, past_last_day)).order_by(*_ORDER)
        with reading(self.engine) as connection:
            return select_people(connection, query.offset(offset).limit(limit))

    def count(self, search: str = "", past_last_day: bool = False) -> int:
        query = sa.select(sa.func.count(people.c.id)).where(*_matching(search, past_last_day))
        with reading(self.engine) as connection:
            return connection.execute(query).scalar_one()

    def change(self, person_id: str, **details: Unpack[Details]) -> Person:
        with changing_people(self.engine) as connection:
            person = get_person(connection, person_id)
            return change_person(connection, person, details, self.operator)

    def crops(self, person_id: str, **where: str) -> Sequence[Crop]:
        from thermear.site.store.ears import read_crops

        with reading(self.engine) as connection:
            return read_crops(connection, person_id=person_id, **where)

    def remove_views(self, person_id: str, view_ids: Collection[str]) -> Person:
        """An enrolled view takes with it all that passages added to its ear."""
        from thermear.site.store.ears import remove_crops

        with changing_people(self.engine) as connection:
            name = get_person(connection, person_id).name
            kept = connection.scalars(sa.select(crops.c.id).filter_by(person_id=person_id))
            if lacking := set(view_ids) - set(kept):
                raise NotEnrolled(f"{name} has no view {min(lacking)!r}, so none was removed.")
            if removed := remove_crops(connection, person_id, view_ids):
                mark_changed(connection, id=person_id)
                log_action(connection, Kind.REMOVE, self.operator, person_id, f"views: {removed}")
            return get_person(connection, person_id)

    def erase(self, person_id: str) -> None:
        """Their events stay, with no name and no picture. `site.erasure` clears the files."""
        with changing_people(self.engine) as connection:
            delete_people(connection, [person_id])
            if not connection.scalar(sa.select(erasures.c.id).filter_by(id=person_id)):
                connection.execute(erasures.insert(), {"id": person_id, "pending": True})
                log_action(connection, Kind.ERASE, self.operator)

    def gallery(self, matcher: Matcher, fpir: float) -> Gallery:
        """Everyone enrolled in the matcher's band."""
        from recognize.decision.gallery import Gallery

        return self.updated(Gallery(matcher, fpir=fpir))

    def updated(self, gallery: Gallery) -> Gallery:
        """A gallery of these people as they are now, for the cost of reading the changes."""
        from thermear.site.store.galleries import update_gallery

        return update_gallery(self.engine, gallery)

    def generation(self) -> int:
        """Rises with every change, by any process."""
        with reading(self.engine) as connection:
            return read_generation(connection)


def new_person_row(name: str) -> dict[str, Any]:
    now = datetime.now(UTC)
    row = {"id": new_id(now), "name": name, "search_name": search_form(name), "key": new_key()}
    return row | {"suspended": False, "enrolled_at": now}


def add_person(connection: sa.Connection, name: str) -> Person:
    row = new_person_row(clean_name(name))
    require_free(connection, row["name"])
    connection.execute(people.insert(), row)
    return get_person(connection, row["id"])


def delete_people(connection: sa.Connection, ids: Iterable[str]) -> None:
    theirs = sa.select(events.c.id).where(events.c.person_id == sa.bindparam("id"))
    if each := [{"id": person_id} for person_id in ids]:
        connection.execute(pictures.delete().where(pictures.c.event_id.in_(theirs)), each)
        connection.execute(people.delete().where(people.c.id == sa.bindparam("id")), each)


def plan_change(before: Mapping[str, Any], wanted: Mapping[str, Any]) -> dict[str, Any]:
    """The details that differ, as they would be stored. Raises if one cannot be."""
    after: dict[str, Any] = {**before, **wanted}
    for noun, text in wanted.items():
        if isinstance(text, str) or noun == "name":
            is_given = noun == "name" or after[noun].strip()
            after[noun] = clean_name(after[noun] or "", noun) if is_given else None
    first, last = after.get("first_day"), after.get("last_day")
    if first and last and last < first:
        raise ValueError(f"The last day, {last}, is before the first, {first}.")
    return {noun: value for noun, value in after.items() if value != before.get(noun)}


def change_person(
    connection: sa.Connection, person: Person, wanted: Details, operator: str
) -> Person:
    """Within `changing_people`."""
    if changes := plan_change(vars(person), wanted):
        for text in filter(None, map(changes.get, ("name", "badge"))):
            require_free(connection, text, person.id)
        connection.execute(people.update().filter_by(id=person.id), changed_columns(changes))
        for kind in logged_kinds(changes):
            log_action(connection, kind, operator, person.id)
    mark_changed(connection, id=person.id)
    return get_person(connection, person.id)


def changed_columns(changes: dict[str, Any]) -> dict[str, Any]:
    """A planned change, and what follows from it."""
    columns = changes.copy()
    if "name" in changes:
        columns["search_name"] = search_form(changes["name"])
    if "consent" in changes:
        columns["consent_at"] = datetime.now(UTC) if changes["consent"] else None
    return columns


def logged_kinds(changes: dict[str, Any]) -> list[Kind]:
    kinds = _LOGGED_AS | {"suspended": Kind.SUSPEND if changes.get("suspended") else Kind.RESUME}
    return [*{kind: None for noun, kind in kinds.items() if noun in changes}]


def require_free(connection: sa.Connection, text: str, person_id: str | None = None) -> None:
    """A claim gives a name or a badge, so the two share one set of values."""
    for column in (people.c.name, people.c.badge):
        if (holder := _holding(connection, column, text)) and holder.id != person_id:
            raise ValueError(f"{text!r} is already someone's name or badge. Choose another.")


def get_person(connection: sa.Connection, person_id: str) -> Person:
    if not (found := select_people(connection, people.select().filter_by(id=person_id))):
        raise NotEnrolled("That person is not enrolled, or was erased meanwhile.")
    return found[0]


def select_people(connection: sa.Connection, chosen: sa.SelectBase) -> list[Person]:
    rows = chosen.subquery()
    views = sa.select(sa.func.count()).select_from(crops).where(crops.c.person_id == rows.c.id)
    counts = {side: views.filter_by(source="enrolled", side=side) for side in _SIDES}
    counts["learnt"] = views.filter_by(source="learnt")
    stored = [rows.c[name] for name in Person.__annotations__ if name in rows.c]
    query = sa.select(*stored, *(count.label(name) for name, count in counts.items()))
    found, today = connection.execute(query.order_by(rows.c.search_name, rows.c.id)), date.today()
    return [
        Person(
            **row._mapping,
            missing_ears=[side for side in _SIDES if not getattr(row, side)],
            past_last_day=(row.last_day or today) < today,
        )
        for row in found
    ]


def _enrolled(connection: sa.Connection, who: str | Person) -> Person | None:
    if isinstance(who, Person):
        return get_person(connection, who.id)
    return _holding(connection, people.c.name, who)


def _holding(connection: sa.Connection, column: sa.Column[str], text: str) -> Person | None:
    """Whoever has exactly this text in the column, or else one that looks the same."""
    cleaned = clean_name(text, column.name)
    near = column.in_([text, cleaned]) | (people.c.search_name == search_form(cleaned))
    held = dict(connection.execute(sa.select(column, people.c.id).where(near)).all())
    alike = (id for has, id in held.items() if has and visible_form(has) == visible_form(cleaned))
    person_id = held.get(text) or next(alike, None)
    return get_person(connection, person_id) if person_id else None


def _matching(search: str, past_last_day: bool) -> list[sa.ColumnElement[bool]]:
    where = [people.c.last_day < date.today()] if past_last_day else []
    if part := search_form(search):
        in_name = people.c.search_name.contains(part, autoescape=True)
        where.append(in_name | (people.c.badge == clean_name(search, "search")))
    return where
