"""Who is enrolled. Crops are the truth; a template is remade from them whenever it is stale."""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime

import numpy as np
import sqlalchemy as sa

import recognize
from acquire.store.schema import crops, generation, people, templates
from recognize import CROP_SHAPE, Side, prepare_crop

LONGEST_NAME = 200


@dataclass(frozen=True)
class Person:
    name: str
    enrolled_at: datetime
    left: int
    right: int
    """Crops of each ear."""


def clean_name(name: str) -> str:
    name = unicodedata.normalize("NFC", name).strip()
    unprintable = any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in name)
    if unprintable or not 0 < len(name) <= LONGEST_NAME:
        raise ValueError(f"A name is one line of 1 to {LONGEST_NAME} printable characters.")
    return name


class People:
    """Each method is one transaction."""

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def enrol(
        self, name: str, views: Sequence["recognize.View"], matcher: "recognize.Matcher"
    ) -> None:
        """Add a person, or more views of one. A crop that is already kept is not kept twice."""
        name = clean_name(name)
        with self._changing() as connection:
            person_id = _find(connection, name) or connection.scalar(
                people.insert()
                .values(name=name, enrolled_at=datetime.now(UTC))
                .returning(people.c.id)
            )
            theirs = sa.select(crops.c.counts).where(
                crops.c.person_id == person_id, crops.c.band == matcher.band
            )
            kept = set(connection.scalars(theirs))
            for view in views:
                if (counts := view.crop.astype("<u2").tobytes()) not in kept:
                    kept.add(counts)
                    ear = {"person_id": person_id, "band": matcher.band, "side": view.ear.side}
                    connection.execute(
                        crops.insert(), ear | {"quality": view.quality.score, "counts": counts}
                    )
            for side in {view.ear.side for view in views}:
                _make_template(connection, person_id, side, matcher)

    def list(self) -> Sequence[Person]:
        counts = [sa.func.count(crops.c.id).filter(crops.c.side == side) for side in Side]
        query = (
            sa.select(people.c.name, people.c.enrolled_at, *counts)
            .outerjoin(crops)
            .group_by(people.c.id)
            .order_by(people.c.name)
        )
        with self._engine.begin() as connection:
            return [
                Person(name, at.replace(tzinfo=at.tzinfo or UTC), left, right)
                for name, at, left, right in connection.execute(query)
            ]

    def rename(self, name: str, new_name: str) -> None:
        new_name = clean_name(new_name)
        with self._changing() as connection:
            person_id = _require(connection, name)
            if _find(connection, new_name) not in (None, person_id):
                raise ValueError(f"{new_name!r} is already enrolled. Choose another name.")
            connection.execute(people.update().where(people.c.id == person_id), {"name": new_name})

    def erase(self, name: str) -> None:
        with self._changing() as connection:
            connection.execute(people.delete().where(people.c.id == _require(connection, name)))

    def gallery(self, matcher: "recognize.Matcher", fpir: float) -> "recognize.Gallery":
        """Everyone enrolled in the matcher's band, with templates by this very matcher."""
        in_band = templates.c.band == matcher.band
        stale = sa.select(templates.c.person_id, templates.c.side).where(
            in_band, templates.c.matcher_id != matcher.id
        )
        current = sa.select(templates.c.side, people.c.name, templates.c.vector).join(people)
        ears: dict[Side, dict[str, np.typing.NDArray[np.float32]]] = {side: {} for side in Side}
        with self._engine.begin() as connection:
            for person_id, side in connection.execute(stale).all():
                _make_template(connection, person_id, Side(side), matcher)
            for side, name, vector in connection.execute(current.where(in_band)):
                ears[side][name] = np.frombuffer(vector, "<f4")
        return recognize.Gallery(matcher, ears, fpir)

    def generation(self) -> int:
        """Rises with every change, by any process."""
        with self._engine.begin() as connection:
            number: int = connection.execute(generation.select()).scalar_one()
        return number

    @contextmanager
    def _changing(self) -> Iterator[sa.Connection]:
        with self._engine.begin() as connection:
            connection.execute(generation.update().values(number=generation.c.number + 1))
            yield connection


def _find(connection: sa.Connection, name: str) -> int | None:
    query: sa.Select[int] = sa.select(people.c.id).where(people.c.name == clean_name(name))
    return connection.scalar(query)


def _require(connection: sa.Connection, name: str) -> int:
    if (person_id := _find(connection, name)) is None:
        raise ValueError(f"Nobody called {name!r} is enrolled. See `thermear people list`.")
    return person_id


def _make_template(
    connection: sa.Connection, person_id: int, side: Side, matcher: "recognize.Matcher"
) -> None:
    ear = {"person_id": person_id, "band": matcher.band, "side": side}
    stored = connection.scalars(sa.select(crops.c.counts).filter_by(**ear).order_by(crops.c.id))
    images = [np.frombuffer(counts, "<u2").reshape(CROP_SHAPE) for counts in stored]
    template = matcher.enrol(np.array([prepare_crop(i, side, matcher.band) for i in images]))
    connection.execute(templates.delete().filter_by(**ear))
    connection.execute(
        templates.insert(),
        ear | {"matcher_id": matcher.id, "vector": template.astype("<f4").tobytes()},
    )
