"""Enrolled ears. Crops are the truth, and each matcher has its own templates, made from them."""

import hashlib
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from calibration.band import Band
from recognize.arrays import Vectors
from recognize.decision.gallery import Gallery
from recognize.decision.passages import Passage
from recognize.decision.templates import MAX_LEARNT_VIEWS, make_template, may_teach, view_to_learn
from recognize.detection.view import View
from recognize.ears import CROP_SHAPE, Side
from recognize.matching.matcher import Matcher
from thermear.site.store.database import changing_people, mark_changed, reading
from thermear.site.store.encryption import decrypt, encrypt
from thermear.site.store.events import Kind, log_action
from thermear.site.store.schema import crops, people, removed_crops, templates


class Source(StrEnum):
    ENROLLED = "enrolled"
    """By an operator."""
    LEARNT = "learnt"
    """From a passage."""


@dataclass(frozen=True, eq=False)
class Crop:
    id: str
    band: Band
    side: Side
    quality: float
    source: Source
    added_at: datetime | None
    counts: NDArray[np.uint16]

    def record(self) -> dict[str, object]:
        """As JSON gives it."""
        about = {name: value for name, value in vars(self).items() if name != "counts"}
        return about | {"added_at": self.added_at and self.added_at.isoformat()}


def read_crops(connection: sa.Connection, **where: str) -> list[Crop]:
    """The best first."""
    query = sa.select(crops, people.c.key).filter(*(crops.c[c] == v for c, v in where.items()))
    return [
        Crop(
            row.id,
            Band(row.band),
            Side(row.side),
            row.quality,
            Source(row.source),
            row.added_at,
            np.frombuffer(decrypt(row.key, row.counts), "<u2").reshape(CROP_SHAPE),
        )
        for row in connection.execute(query.join(people).order_by(-crops.c.quality, crops.c.id))
    ]


def add_crops(
    connection: sa.Connection,
    person_id: str,
    views: Sequence[View],
    matcher: Matcher,
    source: Source = Source.ENROLLED,
    now: datetime | None = None,
    probe: Callable[[Sequence[View]], Vectors] | None = None,
) -> None:
    """A crop that is already kept is not kept twice. `probe` gives a new ear's template."""
    key, how = _key(connection, person_id), {"source": source, "added_at": now or datetime.now(UTC)}
    for side in {view.ear.side for view in views}:
        ear = {"person_id": person_id, "band": matcher.band, "side": side}
        kept = set(connection.scalars(sa.select(crops.c.id).filter_by(**ear)))
        offered = {_crop_id(view): view for view in views if view.ear.side is side}
        if not (new := {id: view for id, view in offered.items() if id not in kept}):
            continue
        rows = [
            {"id": id, "quality": view.quality.score, "counts": encrypt(key, _counts(view))}
            for id, view in new.items()
        ]
        connection.execute(crops.insert(), [ear | how | row for row in rows])
        wanted_again = removed_crops.delete().where(removed_crops.c.id.in_(new))
        connection.execute(wanted_again.filter_by(person_id=person_id))
        connection.execute(templates.delete().filter_by(**ear))
        vector = probe([*new.values()])[0] if probe and not kept else None
        add_template(connection, person_id, side, matcher, vector)


def remove_crops(connection: sa.Connection, person_id: str, crop_ids: Collection[str]) -> int:
    """What an ear has learnt goes with any enrolled view of it, which vouched for the learning.

    Gates make the ear's templates again. Gives the number of views removed.
    """
    theirs = crops.c.person_id == person_id
    rows = connection.execute(sa.select(*crops.c["id", "band", "side", "source"]).where(theirs))
    sources = {(id, band, side): source for id, band, side, source in rows}
    doubted = {ear[1:] for ear in sources if ear[0] in crop_ids and sources[ear] == Source.ENROLLED}
    going = [
        crop
        for crop, source in sources.items()
        if crop[0] in crop_ids or (source == Source.LEARNT and crop[1:] in doubted)
    ]
    for band, side in {crop[1:] for crop in going}:
        ear = {"person_id": person_id, "band": band, "side": side}
        connection.execute(templates.delete().filter_by(**ear))
    if ids := {crop[0] for crop in going}:
        connection.execute(crops.delete().where(theirs, crops.c.id.in_(ids)))
        rows_removed = [{"person_id": person_id, "id": crop_id} for crop_id in ids]
        connection.execute(removed_crops.insert(), rows_removed)
    return len(going)


def learn_view(
    engine: sa.Engine, gallery: Gallery, passage: Passage, gate: str, now: datetime | None = None
) -> bool:
    """Keep a view of a passage that is beyond doubt: one a day, and the newest few, of each ear."""
    if not (may_teach(passage) and passage.view and (named := passage.verdict.named)):
        return False
    now, matcher = now or datetime.now(UTC), gallery.matcher
    ear = {"person_id": named.id, "band": matcher.band, "side": passage.view.ear.side}
    learnt = sa.select(crops.c.id, crops.c.added_at).filter_by(**ear, source=Source.LEARNT)
    changed = sa.select(people.c.generation).filter_by(id=named.id, suspended=False)

    def is_due(connection: sa.Connection) -> bool:
        """And nobody has changed the person since the gallery that named them was read."""
        generation = connection.scalar(changed)
        days = {added.astimezone().date() for _, added in connection.execute(learnt)}
        is_current = generation is not None and generation <= gallery.generation
        return is_current and now.astimezone().date() not in days

    with reading(engine) as connection:
        if not is_due(connection):
            return False
        enrolled = read_crops(connection, **ear, source=Source.ENROLLED)
    if not enrolled or (view := view_to_learn(gallery, passage, enrolled)) is None:
        return False
    with changing_people(engine) as connection:
        if not is_due(connection):
            return False
        newest_first = connection.scalars(learnt.order_by(crops.c.added_at.desc())).all()
        oldest = crops.c.id.in_(newest_first[MAX_LEARNT_VIEWS - 1 :])
        connection.execute(crops.delete().filter_by(**ear).where(oldest))
        add_crops(connection, named.id, [view], matcher, Source.LEARNT, now)
        mark_changed(connection, id=named.id)
        log_action(connection, Kind.LEARN, gate, named.id, f"{view.ear.side} ear")
    return True


def add_template(
    connection: sa.Connection,
    person_id: str,
    side: Side,
    matcher: Matcher,
    vector: Vectors | None = None,
) -> None:
    """From the ear's crops, unless its `vector` is known."""
    ear = {"person_id": person_id, "band": matcher.band, "side": side}
    if vector is None:
        if not (stored := read_crops(connection, **ear)):
            return  # erased meanwhile
        enrolled, learnt = ([crop for crop in stored if crop.source is source] for source in Source)
        vector = make_template(matcher, side, enrolled, learnt)
    template = ear | {"matcher_id": matcher.id}
    connection.execute(templates.delete().filter_by(**template))
    encrypted = encrypt(_key(connection, person_id), vector.astype("<f4").tobytes())
    connection.execute(templates.insert(), template | {"vector": encrypted})


def _counts(view: View) -> bytes:
    return view.crop.astype("<u2").tobytes()


def _crop_id(view: View) -> str:
    return hashlib.sha256(_counts(view)).hexdigest()[:16]


def _key(connection: sa.Connection, person_id: str) -> bytes:
    key: bytes = connection.execute(sa.select(people.c.key).filter_by(id=person_id)).scalar_one()
    return key
