"""Adds and updates people from a list of staff, before or after their ears are enrolled."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from acquire.operator import Operator
from thermear.site.home import Home
from thermear.site.staff_list import DateOrder, StaffList, read_staff_list
from thermear.site.store.database import changing_people, read_generation, reading
from thermear.site.store.events import Event, Kind
from thermear.site.store.names import clean_name, visible_form
from thermear.site.store.people import (
    Details,
    changed_columns,
    logged_kinds,
    new_person_row,
    plan_change,
)
from thermear.site.store.schema import events, people

_Stored = dict[str, Any]
"""A person's row."""


@dataclass(frozen=True)
class PlannedChange:
    name: str
    person_id: str | None
    """None for someone new."""
    before: dict[str, Any]
    after: dict[str, Any]
    """The details that change."""


@dataclass(frozen=True)
class ImportPlan:
    changes: list[PlannedChange]
    unchanged: int
    not_listed: list[str]
    """The names of people whom the list lacks. They stay as they are."""
    ignored_columns: list[str]
    digest: str
    """Of the changes."""
    applied: bool


def import_people(
    home: Home,
    path: Path,
    operator: Operator,
    apply: bool = False,
    date_order: DateOrder | None = None,
    digest: str | None = None,
) -> ImportPlan:
    """Gives what would change, and with `apply` changes it: all of it, or nothing.

    People are matched by name, and an empty cell changes nothing. Given the `digest` of changes
    that were shown, it makes those changes or none.
    """
    staff = read_staff_list(path, date_order)
    with changing_people(home.engine) if apply else reading(home.engine) as connection:
        stored = [row._asdict() for row in connection.execute(people.select())]
        changes, listed = _plan(staff, stored)
        planned = hashlib.sha256(repr(changes).encode()).hexdigest()[:16]
        if digest not in (None, planned):
            raise ValueError("The list or the people changed after they were shown. Look again.")
        if apply:
            _apply(connection, changes, operator.name)
            operator.raise_if_stopped()
    not_listed = sorted(person["name"] for person in stored if person["name"] not in listed)
    unchanged = len(listed) - len(changes)
    return ImportPlan(changes, unchanged, not_listed, staff.ignored_columns, planned, apply)


def _plan(
    staff: StaffList, stored: Sequence[_Stored]
) -> tuple[list[PlannedChange], dict[str, str]]:
    """The changes, and the place of each name that is listed."""
    namesakes = defaultdict(list)
    for person in stored:
        namesakes[_folded(person["name"])].append(person)
    changes: list[PlannedChange] = []
    places: dict[str, str] = {}
    first_rows: dict[str, tuple[str, PlannedChange]] = {}
    for place, details in staff.rows:
        try:
            change = _plan_row(details, namesakes)
        except ValueError as error:
            raise ValueError(f"{place}: {error}") from None
        who = change.person_id or _folded(change.name)
        first_place, first = first_rows.setdefault(who, (place, change))
        if first.after != change.after:
            raise ValueError(
                f"{place}: {change.name} is also on{first_place.rpartition(',')[2]}, with other "
                "details. Two people need two names, such as with a middle initial."
            )
        if first is change:
            places[change.name] = place
            changes += [change] if change.after or not change.person_id else []
    _require_distinct(stored, changes, places)
    return changes, places


def _plan_row(details: Details, namesakes: Mapping[str, Sequence[_Stored]]) -> PlannedChange:
    name = clean_name(details["name"])
    before = _match(name, namesakes.get(_folded(name), []))
    wanted = {detail: value for detail, value in details.items() if detail != "name"}
    if _lost_its_zeros(details.get("badge"), before.get("badge")):
        del wanted["badge"]
    after = plan_change(before, wanted)
    changing = {detail: before.get(detail) for detail in after}
    return PlannedChange(before.get("name", name), before.get("id"), changing, after)


def _folded(name: str) -> str:
    return visible_form(name).casefold()


def _match(name: str, namesakes: Sequence[_Stored]) -> _Stored:
    """Letter case counts only where two people differ in nothing else."""
    same = [
        one for one in namesakes if visible_form(one["name"]) == visible_form(name)
    ] or namesakes
    if len(same) > 1:
        raise ValueError(f"{name} could be {same[0]['name']} or {same[1]['name']}. Rename one.")
    return same[0] if same else {}


def _lost_its_zeros(listed: str | None, stored: str | None) -> bool:
    """As badge 007 does in a spreadsheet."""
    return bool(stored and stored.isdecimal() and listed == stored.lstrip("0"))


def _require_distinct(
    stored: Sequence[_Stored], changes: Sequence[PlannedChange], places: Mapping[str, str]
) -> None:
    """A badge never moves to another name unasked: that could be a new name, or a new holder."""
    rebadged = {change.name for change in changes if "badge" in change.after}
    holders = {visible_form(one["name"]): one["name"] for one in stored}
    for one in stored:
        if one["badge"] and one["name"] not in rebadged:
            holders[visible_form(one["badge"])] = one["name"]
    for change in changes:
        new_name = None if change.person_id else change.name
        for text in filter(None, (new_name, change.after.get("badge"))):
            if (holder := holders.setdefault(visible_form(text), change.name)) != change.name:
                raise ValueError(
                    f"{places[change.name]}: {text!r} belongs to {holder}. If that is "
                    f"{change.name}, rename them first. If not, take the badge from them first."
                )


def _apply(connection: sa.Connection, changes: Sequence[PlannedChange], operator: str) -> None:
    now, blank = {"generation": read_generation(connection)}, dict.fromkeys(people.c.keys())
    added: list[_Stored] = []
    changed: dict[frozenset[str], list[_Stored]] = defaultdict(list)  # by their columns
    log = []
    for change in changes:
        columns, kinds = changed_columns(change.after) | now, logged_kinds(change.after)
        if person_id := change.person_id:
            changed[frozenset(columns)].append(columns | {"who": person_id})
        else:
            added.append(blank | new_person_row(change.name) | columns)
            person_id, kinds = added[-1]["id"], [Kind.ADD, *{Kind.CONSENT}.intersection(kinds)]
        log += [Event.new(kind, operator, person_id=person_id, detail="import") for kind in kinds]
    # Badges are freed first, as two people may swap theirs.
    freed = [{"who": one.person_id, "badge": None} for one in changes if one.before.get("badge")]
    for rows in filter(None, (freed, *changed.values())):
        connection.execute(people.update().where(people.c.id == sa.bindparam("who")), rows)
    if added:
        connection.execute(people.insert(), added)
    if log:
        connection.execute(events.insert(), [event.row() for event in log])
