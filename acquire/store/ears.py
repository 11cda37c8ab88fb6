"""Enrolled ears. Crops are the truth, and each matcher has its own templates, made from them."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

import recognize
from acquire.store.database import changing_people, reading
from acquire.store.schema import crops, people, templates
from calibration import Band
from recognize import CROP_SHAPE, Side, prepare_crop
from recognize.detection.quality import weight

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
    views: Sequence["recognize.View"],
    matcher: "recognize.Matcher",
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


def load_gallery(
    engine: sa.Engine, matcher: "recognize.Matcher", fpir: float
) -> "recognize.Gallery":
    """Everyone enrolled in the matcher's band. Templates that it lacks are made first.

    Those of other matchers stay in use meanwhile, and an interrupted rebuild goes on next time.
    """
    in_band, own = templates.c.band == matcher.band, templates.c.matcher_id == matcher.id
    ear = (templates.c.person_id, templates.c.side)
    lacking = sa.select(*ear).where(in_band).group_by(*ear).having(sa.func.count().filter(own) == 0)
    while True:
        with reading(engine) as connection:
            if not (ears := connection.execute(lacking).all()):
                sides = {side: _read_side(connection, side, matcher) for side in Side}
                return recognize.Gallery(
                    matcher, {side: ears for side, ears in sides.items() if ears.people}, fpir
                )
        for start in range(0, len(ears), _EARS_A_TRANSACTION):
            with changing_people(engine, announce=False) as connection:
                for person_id, side in ears[start : start + _EARS_A_TRANSACTION]:
                    _add_template(connection, person_id, Side(side), matcher)


def _read_side(
    connection: sa.Connection, side: Side, matcher: "recognize.Matcher"
) -> "recognize.EnrolledEars":
    rows = connection.execute(
        sa.select(people.c.id, people.c.name, people.c.suspended, templates.c.vector)
        .join(templates)
        .filter_by(band=matcher.band, side=side, matcher_id=matcher.id)
        .execution_options(yield_per=2000)
    )
    enrollees, vectors = [], bytearray()
    for person_id, name, suspended, vector in rows:
        enrollees.append(recognize.Enrollee(person_id, name, suspended))
        vectors += vector
    return recognize.EnrolledEars(
        enrollees, np.frombuffer(vectors, "<f4").reshape(-1, matcher.dimensions)
    )


def _add_template(
    connection: sa.Connection, person_id: str, side: Side, matcher: "recognize.Matcher"
) -> None:
    ear = {"person_id": person_id, "band": matcher.band, "side": side}
    if not (stored := read_crops(connection, **ear)):
        return  # erased meanwhile
    prepared = np.array([prepare_crop(crop.counts, side, matcher.band) for crop in stored])
    vector = matcher.enrol(prepared, [weight(crop.quality) for crop in stored])
    template = ear | {"matcher_id": matcher.id}
    connection.execute(templates.delete().filter_by(**template))
    connection.execute(templates.insert(), template | {"vector": vector.astype("<f4").tobytes()})
