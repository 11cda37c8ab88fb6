"""Enrolled ears. Crops are the truth, and each matcher has its own templates, made from them."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from calibration.band import Band
from recognize.decision.enrolled import EnrolledEars
from recognize.decision.gallery import Gallery
from recognize.decision.verdict import Enrollee
from recognize.detection.quality import weight
from recognize.detection.view import View
from recognize.ears import CROP_SHAPE, Side, prepare_crop
from recognize.matching.matcher import Matcher
from thermear.site.store.database import changing_people, read_generation, reading
from thermear.site.store.schema import crops, people, templates

_EARS_A_TRANSACTION = 25


@dataclass(frozen=True, eq=False)
class Crop:
    id: str
    band: Band
    side: Side
    quality: float
    counts: NDArray[np.uint16]


def add_crops(
    connection: sa.Connection,
    person_id: str,
    views: Sequence["View"],
    matcher: "Matcher",
) -> None:
    """A crop that is already kept is not kept twice."""
    for side in {view.ear.side for view in views}:
        ear = {"person_id": person_id, "band": matcher.band, "side": side}
        kept = set(connection.scalars(sa.select(crops.c.id).filter_by(**ear)))
        for view in views:
            counts = view.crop.astype("<u2").tobytes()
            crop_id = hashlib.sha256(counts).hexdigest()[:16]
            if view.ear.side is side and crop_id not in kept:
                kept.add(crop_id)
                crop = {"id": crop_id, "quality": view.quality.score, "counts": counts}
                connection.execute(crops.insert(), ear | crop)
        connection.execute(templates.delete().filter_by(**ear))
        _add_template(connection, person_id, side, matcher)


def read_crops(connection: sa.Connection, **where: str) -> list[Crop]:
    """The best first."""
    query = crops.select().filter_by(**where).order_by(crops.c.quality.desc(), crops.c.id)
    return [
        Crop(id, Band(band), Side(side), quality, np.frombuffer(counts, "<u2").reshape(CROP_SHAPE))
        for _, band, side, id, quality, counts in connection.execute(query)
    ]


def update_gallery(engine: sa.Engine, earlier: "Gallery") -> "Gallery":
    """With those who changed since it was read. Templates that its matcher lacks are made first.

    Those of other matchers stay in use meanwhile, and an interrupted rebuild goes on next time.
    """
    matcher = earlier.matcher
    while True:
        with reading(engine) as connection:
            now = read_generation(connection)
            # A database that was put back from its own dump has lost the later generations.
            since = earlier.generation if earlier.generation <= now else -1
            if not (lacking := _lacking_templates(connection, matcher, since)):
                same = sa.select(people.c.id).where(people.c.generation <= since)
                unchanged, sides = set(connection.scalars(same)), {}
                for side in Side:
                    kept = earlier.ears.get(side, EnrolledEars([])).only(unchanged)
                    ears = kept + _read_side(connection, side, matcher, since)
                    if ears.people:
                        sides[side] = ears
                return Gallery(matcher, sides, earlier.fpir, now)
        for start in range(0, len(lacking), _EARS_A_TRANSACTION):
            with changing_people(engine, announce=False) as connection:
                for person_id, side in lacking[start : start + _EARS_A_TRANSACTION]:
                    _add_template(connection, person_id, side, matcher)


def _lacking_templates(
    connection: sa.Connection, matcher: "Matcher", since: int
) -> list[tuple[str, Side]]:
    ear, own = (templates.c.person_id, templates.c.side), templates.c.matcher_id == matcher.id
    changed = sa.select(people.c.id).where(people.c.generation > since)
    query = (
        sa.select(*ear)
        .where(templates.c.band == matcher.band, templates.c.person_id.in_(changed))
        .group_by(*ear)
        .having(sa.func.count().filter(own) == 0)
    )
    return [(person_id, Side(side)) for person_id, side in connection.execute(query)]


def _read_side(
    connection: sa.Connection, side: Side, matcher: "Matcher", since: int
) -> "EnrolledEars":
    """The latest change last, so that every gate has one order however long it has run."""
    query = (
        sa.select(people.c.id, people.c.name, people.c.suspended, templates.c.vector)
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
            np.frombuffer(b"".join(vectors), "<f4").reshape(-1, matcher.dimensions),
        )
        for *who, vectors in batches
    )


def _add_template(
    connection: sa.Connection, person_id: str, side: Side, matcher: "Matcher"
) -> None:
    ear = {"person_id": person_id, "band": matcher.band, "side": side}
    if not (stored := read_crops(connection, **ear)):
        return  # erased meanwhile
    prepared = np.array([prepare_crop(crop.counts, side, matcher.band) for crop in stored])
    vector = matcher.enrol(prepared, [weight(crop.quality) for crop in stored])
    template = ear | {"matcher_id": matcher.id}
    connection.execute(templates.delete().filter_by(**template))
    connection.execute(templates.insert(), template | {"vector": vector.astype("<f4").tobytes()})
