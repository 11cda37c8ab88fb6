"""Homes with more people and events than anyone could wait to enrol and film."""

from datetime import UTC, datetime, timedelta
from itertools import islice
from pathlib import Path

import numpy as np

from tests.ears import MATCHER, views
from thermear.site.store import schema
from thermear.site.store.database import open_database
from thermear.site.store.encryption import decrypt, encrypt
from thermear.site.store.people import People

_LOGGED_DAYS = 80


def enrol_many(home: Path, count: int, crops_each: int = 4) -> None:
    """Person 0 is simulated person 3. The rest have the same crops, and shuffled templates.

    For timing only. Those are no ears, so a gate learns too low a threshold from them.
    """
    rng = np.random.default_rng(0)
    with open_database(home) as engine:
        People(engine).enrol("Person 0", views(3), MATCHER)
        with engine.begin() as connection:
            [person], crops, templates = (
                [dict(row) for row in connection.execute(table.select()).mappings()]
                for table in (schema.people, schema.crops, schema.templates)
            )
            crops = [crops[n % len(crops)] | {"id": f"{n:016x}"} for n in range(crops_each)]
            key = person["key"]
            ids = [schema.new_id(datetime.now(UTC)) for _ in range(1, count)]
            rows = {
                schema.people: (
                    person | {"id": id, "name": f"Person {n}", "search_name": f"person {n}"}
                    for n, id in enumerate(ids, 1)
                ),
                schema.crops: (crop | {"person_id": id} for id in ids for crop in crops),
                schema.templates: (
                    template | {"person_id": id, "vector": _shuffled(template["vector"], key, rng)}
                    for id in ids
                    for template in templates
                ),
            }
            for table, new in rows.items():
                _insert(connection, table, new)


def log_many(home: Path, count: int) -> None:
    """Passages with no pictures. One in ten is a stranger's."""
    start, step = datetime.now(UTC) - timedelta(_LOGGED_DAYS), timedelta(_LOGGED_DAYS) / count
    with open_database(home) as engine:
        ids = [person.id for person in People(engine).list()]
        alike = {"kind": "passage", "source": "gate", "side": "left", "liveness": "live"}
        rows = (
            alike
            | {"id": schema.new_id(time := start + n * step), "time": time, "score": 5 + n % 7 / 3}
            | {"person_id": ids[n % len(ids)] if n % 10 else None}
            | {"decision": "identified" if n % 10 else "unknown"}
            for n in range(count)
        )
        with engine.begin() as connection:
            connection.exec_driver_sql("PRAGMA cache_size = -200000")
            _insert(connection, schema.events, rows)


def _shuffled(template: bytes, key: bytes, rng: np.random.Generator) -> bytes:
    """The last number is the crops' energy, and stays."""
    vector = np.frombuffer(decrypt(key, template), "<f4").copy()
    rng.shuffle(vector[:-1])
    return encrypt(key, vector.tobytes())


def _insert(connection, table, rows) -> None:
    while batch := list(islice(rows, 2000)):
        connection.execute(table.insert(), batch)
