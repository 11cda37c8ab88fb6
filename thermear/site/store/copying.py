"""Copies the database into a backup's, and back."""

from collections.abc import Collection
from datetime import UTC, datetime
from itertools import groupby
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from thermear.site.store import schema
from thermear.site.store.database import COPYING_CACHE_KB, changing_people, mark_changed, reading
from thermear.site.store.encryption import decrypt, encrypt
from thermear.site.store.events import Kind, log_action
from thermear.site.store.people import delete_people
from thermear.site.store.schema import (
    UNENCRYPTED,
    crops,
    erasures,
    events,
    new_id,
    people,
    pictures,
    removed_crops,
    retention,
    suspensions,
)

_REPLACED = (crops, schema.templates, schema.cohorts)
_ADDED_TO = (removed_crops, erasures, suspensions, events, pictures)
"""Not the outbox, whose messages are of a moment that has passed."""


def save_tables(engine: sa.Engine, backup: sa.Engine) -> None:
    """One moment's rows."""
    with reading(engine) as source, backup.begin() as target:
        target.execute(retention.delete())
        for table in (people, *_REPLACED, *_ADDED_TO, retention):
            _copy(source, target, table)


def is_in_use(engine: sa.Engine) -> bool:
    with reading(engine) as connection:
        return _is_in_use(connection)


def restore_tables(
    backup: sa.Engine,
    engine: sa.Engine,
    operator: str,
    erased: Collection[str] = (),
    suspended: Collection[str] = (),
) -> int:
    """The backup's people take the place of the present ones, and its events join the log.

    Whatever was done since to keep someone out stands: erasures, suspensions, earlier last days
    and removed views. `erased` and `suspended` are further ids. The backup is changed on the way.
    Gives the number of present people whom the backup lacks, and who are therefore removed.
    """
    with changing_people(engine) as target, backup.begin() as source:
        if engine.name == "sqlite":
            target.exec_driver_sql(f"PRAGMA cache_size = -{COPYING_CACHE_KB}")
        present = {row.id: row for row in target.execute(people.select())}
        _apply_erasures(target, source, erased)
        _apply_refusals(target, source, suspended)
        keys = dict(source.execute(sa.select(people.c.id, people.c.key)).all())
        removed = [present[person_id] for person_id in present.keys() - keys]
        delete_people(target, (person.id for person in removed))
        _insert(target, suspensions, [{"id": one.id} for one in removed if one.suspended])
        for person_id in present.keys() & keys:
            _change_key(target, person_id, present[person_id].key, keys[person_id])
        if not present and not _is_in_use(target):
            target.execute(retention.delete())
            _copy(source, target, retention)
        for table in _REPLACED:
            target.execute(table.delete())
        # Names and badges are freed first, as two people may have swapped theirs.
        target.execute(people.update().values(name=people.c.id, badge=None))
        for table in (people, *_REPLACED, *_ADDED_TO):
            _copy(source, target, table)
        target.execute(suspensions.delete().where(suspensions.c.id.in_(sa.select(people.c.id))))
        if removed:  # no id of theirs is kept, since a later backup may bring them back
            _insert(target, erasures, [{"id": new_id(datetime.now(UTC)), "pending": True}])
        mark_changed(target)
        log_action(target, Kind.RESTORE, operator)
    return len(removed)


def _is_in_use(connection: sa.Connection) -> bool:
    return any(connection.scalar(sa.select(table.c.id).limit(1)) for table in (people, events))


def _apply_erasures(target: sa.Connection, source: sa.Connection, more: Collection[str]) -> None:
    ids = sa.select(erasures.c.id)
    erased = {*more, *target.scalars(ids), *source.scalars(ids)} - {UNENCRYPTED}
    enrolments = source.execute(
        sa.select(events.c.id, events.c.person_id).filter_by(kind=Kind.ENROL)
    )
    erased |= {person_id for id, person_id in enrolments if id in erased and person_id}
    delete_people(source, erased)
    source.execute(erasures.delete())
    _insert(source, erasures, [{"id": person_id, "pending": False} for person_id in erased])


def _apply_refusals(target: sa.Connection, source: sa.Connection, more: Collection[str]) -> None:
    theirs = people.update().where(people.c.id == sa.bindparam("who"))
    suspended = sa.select(people.c.id).filter_by(suspended=True).union(suspensions.select())
    if ids := {*more, *target.scalars(suspended)}:
        source.execute(theirs.values(suspended=True), [{"who": id} for id in ids])
    ends = sa.select(people.c.id.label("who"), people.c.last_day.label("day"))
    if days := [
        row._asdict() for row in target.execute(ends.where(people.c.last_day.is_not(None)))
    ]:
        day = sa.bindparam("day", type_=sa.Date)
        is_later = people.c.last_day.is_(None) | (people.c.last_day > day)
        source.execute(theirs.where(is_later).values(last_day=day), days)
    taken_away = target.execute(removed_crops.select().order_by(removed_crops.c.person_id)).all()
    for person_id, rows in groupby(taken_away, lambda row: row.person_id):
        from thermear.site.store.ears import remove_crops  # slow to import

        remove_crops(source, person_id, {row.id for row in rows})


def _change_key(connection: sa.Connection, person_id: str, old: bytes, new: bytes) -> None:
    """Of their pictures. Each opening of a backup by Thermear 0.1 gives its people new keys."""
    if old != new:
        theirs = pictures.select().join(events).where(events.c.person_id == person_id)
        for event_id, png in connection.execute(theirs).all():
            picture = pictures.update().filter_by(event_id=event_id)
            connection.execute(picture, {"png": encrypt(new, decrypt(old, png))})


def _merging(target: sa.Connection, table: sa.Table) -> sa.Insert:
    """Where both have a row, a person is the backup's, and anything else is the present one."""
    insert = (sqlite if target.engine.name == "sqlite" else postgresql).insert(table)
    merging: sa.Insert = insert.on_conflict_do_nothing()
    if table is people:
        merging = insert.on_conflict_do_update(index_elements=["id"], set_=dict(insert.excluded))
    if table is events:  # an earlier restore may have removed its person, who is now back
        whose = insert.excluded.person_id
        is_back = events.c.person_id.is_(None) & whose.is_not(None)
        merging = insert.on_conflict_do_update(
            index_elements=["id"], set_={"person_id": whose}, where=is_back
        )
    return merging


def _insert(target: sa.Connection, table: sa.Table, rows: list[dict[str, Any]]) -> None:
    if rows:
        target.execute(_merging(target, table), rows)


def _copy(source: sa.Connection, target: sa.Connection, table: sa.Table) -> None:
    if source.engine.name == target.engine.name == "sqlite":  # several times faster unconverted
        rows = source.connection.cursor()
        rows.execute(str(table.select().compile(source)))
        statement = str(_merging(target, table).compile(target))
        while batch := rows.fetchmany(1000):
            target.exec_driver_sql(statement, [*batch])
        return
    for converted in source.execute(table.select().execution_options(yield_per=1000)).partitions():
        _insert(target, table, [row._asdict() for row in converted])
