"""Clears the database's files of the people who were deleted from it.

Only the table of people is rewritten: all else of theirs was encrypted under the key in their row.
"""

import shutil
import time
from pathlib import Path

import sqlalchemy as sa

from thermear.site.store.database import impatient, reading
from thermear.site.store.schema import UNENCRYPTED, erasures

_PATIENCE_S = 1.0
_OLDER_TRANSACTIONS = sa.text(
    "SELECT count(*) FROM pg_stat_activity WHERE pid <> pg_backend_pid() AND "
    "(age(backend_xid) > age(CAST(:now AS xid)) OR "
    "datname = current_database() AND age(backend_xmin) > age(CAST(:now AS xid)))"
)


class ScrubPostponed(RuntimeError):
    """Why the files cannot be cleared yet."""


def erased_ids(engine: sa.Engine) -> set[str]:
    with reading(engine) as connection:
        return set(connection.scalars(sa.select(erasures.c.id))) - {UNENCRYPTED}


def pending_ids(engine: sa.Engine) -> list[str]:
    with reading(engine) as connection:
        return [*connection.scalars(sa.select(erasures.c.id).filter_by(pending=True))]


def scrub(engine: sa.Engine) -> None:
    """Finish every pending erasure, or raise."""
    if not (pending := pending_ids(engine)):
        return
    with engine.connect().execution_options(purpose="upkeep", isolation_level="AUTOCOMMIT") as own:
        own.detach()  # its settings must reach no later user of the pool
        clear = _clear_sqlite if engine.name == "sqlite" else _clear_postgresql
        clear(own, everything=UNENCRYPTED in pending)
    with impatient(engine).begin() as connection:
        done = erasures.update().where(erasures.c.id == sa.bindparam("done")).values(pending=False)
        connection.execute(done, [{"done": id} for id in pending])


def _clear_sqlite(connection: sa.Connection, everything: bool) -> None:
    """`secure_delete` zeroes the pages that are freed, but not what a row left when it moved."""
    run = connection.exec_driver_sql
    run(f"PRAGMA busy_timeout = {_PATIENCE_S * 1000:.0f}")
    _empty_log(connection)  # first too, so that each vain attempt does not lengthen it
    if everything:
        path = Path(connection.engine.url.database or "")
        if shutil.disk_usage(path).free < 2 * path.stat().st_size:
            raise ScrubPostponed(f"Rewriting {path} once after the upgrade needs twice its room.")
        run("VACUUM")
    else:
        for statement in (
            "PRAGMA foreign_keys = OFF",
            "PRAGMA temp_store = MEMORY",
            "BEGIN IMMEDIATE",
            "CREATE TEMP TABLE remaining AS SELECT * FROM people",
            "DELETE FROM people",
            "INSERT INTO people SELECT * FROM remaining",
            "COMMIT",
        ):
            run(statement)
    _empty_log(connection)


def _empty_log(connection: sa.Connection) -> None:
    if connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
        raise ScrubPostponed("Another program is using the database.")


def _clear_postgresql(connection: sa.Connection, everything: bool) -> None:
    """A rewritten table keeps each deleted row that an older transaction could still see."""
    now = connection.scalar(sa.text("SELECT pg_snapshot_xmax(pg_current_snapshot())::xid::text"))
    deadline_s = time.monotonic() + _PATIENCE_S
    while connection.scalar(_OLDER_TRANSACTIONS, {"now": now}):
        if time.monotonic() > deadline_s:
            raise ScrubPostponed("Another program has an older transaction open on the server.")
        time.sleep(0.02)
    file = sa.select(sa.func.pg_relation_filenode("people"))
    before = connection.scalar(file)
    connection.exec_driver_sql(f"SET lock_timeout = {_PATIENCE_S * 1000:.0f}")
    others = ", crops, templates, pictures, pg_statistic" if everything else ""
    connection.exec_driver_sql(f"VACUUM FULL people{others}")
    if connection.scalar(file) == before:  # for anyone else, VACUUM only warns
        raise ScrubPostponed("Only the database user who owns the tables can rewrite them.")
