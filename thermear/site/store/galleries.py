"""Reads a matcher's gallery: everyone's templates, and the site's cohort statistics."""

from collections.abc import Set

import numpy as np
import sqlalchemy as sa

from recognize.decision.cohort import Cohort
from recognize.decision.enrolled import EnrolledEars
from recognize.decision.gallery import Gallery
from recognize.decision.verdict import Enrollee
from recognize.ears import Side
from recognize.matching.matcher import Matcher
from thermear.site.store.database import changing_people, read_generation, reading
from thermear.site.store.ears import add_template
from thermear.site.store.encryption import decrypt
from thermear.site.store.schema import cohorts, crops, people, templates

_EARS_A_TRANSACTION = 25


def update_gallery(engine: sa.Engine, earlier: Gallery) -> Gallery:
    """With those who changed since it was read. Templates that its matcher lacks are made first.

    Those of other matchers stay in use meanwhile, and an interrupted rebuild goes on next time.
    """
    while True:
        with reading(engine) as connection:
            if not (lacking := _lacking_templates(connection, earlier)):
                return _read_changes(connection, earlier)
        for start in range(0, len(lacking), _EARS_A_TRANSACTION):
            with changing_people(engine, announce=False) as connection:
                for person_id, side in lacking[start : start + _EARS_A_TRANSACTION]:
                    add_template(connection, person_id, side, earlier.matcher)


def gallery_within(connection: sa.Connection, earlier: Gallery) -> Gallery:
    """As it stands at the start of this `changing_people` transaction, for use in it alone."""
    if read_generation(connection) == earlier.generation + 1:
        return earlier
    for person_id, side in _lacking_templates(connection, earlier):
        add_template(connection, person_id, side, earlier.matcher)
    return _read_changes(connection, earlier)


def without_people(gallery: Gallery, ids: Set[str]) -> Gallery:
    """The same gallery, if none of them is in it."""
    everyone = {one.id for ears in gallery.ears.values() for one in ears.people} if ids else set()
    if everyone.isdisjoint(ids):
        return gallery
    sides = {side: ears.only(everyone - ids) for side, ears in gallery.ears.items()}
    remaining = {side: ears for side, ears in sides.items() if ears.people}
    return gallery.updated(remaining, gallery.generation, gallery.cohort)


def merge_cohort(engine: sa.Engine, matcher: Matcher, group: Cohort) -> None:
    """Add a group's statistics to the site's. Every gate takes them up with its gallery."""
    with changing_people(engine) as connection:
        stored = _read_cohort(connection, matcher)
        merged = stored.merged(group) if stored else group
        connection.execute(cohorts.delete().filter_by(matcher_id=matcher.id))
        row = {"matcher_id": matcher.id, "statistics": merged.to_bytes()}
        connection.execute(cohorts.insert(), row)


def _since(connection: sa.Connection, earlier: Gallery) -> int:
    """A database that was put back from its own dump has lost the later generations."""
    return earlier.generation if earlier.generation <= read_generation(connection) else -1


def _lacking_templates(connection: sa.Connection, earlier: Gallery) -> list[tuple[str, Side]]:
    matcher = earlier.matcher
    changed = sa.select(people.c.id).where(people.c.generation > _since(connection, earlier))
    enrolled, made = (
        sa.select(table.c.person_id, table.c.side)
        .filter_by(band=matcher.band)
        .where(table.c.person_id.in_(changed))
        for table in (crops, templates)
    )
    query = enrolled.except_(made.filter_by(matcher_id=matcher.id))
    return [(person_id, Side(side)) for person_id, side in connection.execute(query)]


def _read_changes(connection: sa.Connection, earlier: Gallery) -> Gallery:
    since, matcher = _since(connection, earlier), earlier.matcher
    same = sa.select(people.c.id).where(people.c.generation <= since)
    unchanged, sides = set(connection.scalars(same)), {}
    for side in Side:
        kept = earlier.ears.get(side, EnrolledEars([])).only(unchanged)
        ears = kept + _read_side(connection, side, matcher, since)
        if ears.people:
            sides[side] = ears
    return earlier.updated(sides, read_generation(connection), _read_cohort(connection, matcher))


def _read_side(connection: sa.Connection, side: Side, matcher: Matcher, since: int) -> EnrolledEars:
    """The latest change last, so that every gate has one order however long it has run."""
    query = (
        sa.select(*people.c["id", "name", "suspended", "key"], templates.c.vector)
        .join(templates)
        .filter_by(band=matcher.band, side=side, matcher_id=matcher.id)
        .where(people.c.generation > since)
        .order_by(people.c.generation, people.c.id)
        .execution_options(yield_per=EnrolledEars.BLOCK_ROWS)
    )
    batches = (zip(*rows, strict=True) for rows in connection.execute(query).partitions())
    return EnrolledEars.gathered(
        (
            map(Enrollee, *who),
            np.frombuffer(b"".join(map(decrypt, keys, vectors)), "<f4").reshape(len(keys), -1),
        )
        for *who, keys, vectors in batches
    )


def _read_cohort(connection: sa.Connection, matcher: Matcher) -> Cohort | None:
    blob = connection.scalar(sa.select(cohorts.c.statistics).filter_by(matcher_id=matcher.id))
    return Cohort.from_bytes(blob) if blob else None
