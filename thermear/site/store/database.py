"""Opens a database of either kind, private and up to date, and its transactions."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import sqlalchemy as sa

from thermear.site.folders import create_once, make_private
from thermear.site.store.schema import REVISION, generation, people

DATABASE_FILE = "thermear.db"
DatabaseFailure = sa.exc.SQLAlchemyError

_OPENINGS = {
    # Taking the write lock at once makes other writers wait their turn. Taking it midway fails.
    ("sqlite", "write"): "BEGIN IMMEDIATE",
    ("sqlite", "read"): "BEGIN",
    ("postgresql", "read"): "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ",
}
# With these, a server that vanishes fails a query within seconds.
_IMPATIENCE = {"connect_timeout": 3, "tcp_user_timeout": 5000, "keepalives_idle": 3}
_PATIENCE_MS = 60_000
"""How long SQLite waits for another program's lock."""
COPYING_CACHE_KB = 100_000
_JOURNAL_FORMAT_OFFSET = 18
"""In SQLite's file header: two bytes that are 2 with a write-ahead log, and 1 without."""


@contextmanager
def open_database(home: Path, url: str | None = None) -> Iterator[sa.Engine]:
    """The home's own database, or the one at a `postgresql://` URL."""
    make_private(home)
    engine = _postgresql(url) if url else _sqlite(home / DATABASE_FILE)
    try:
        _prepare(engine)
        yield engine
    except DatabaseFailure as error:
        raise RuntimeError(explain(engine, error)) from error
    finally:
        engine.dispose()


@contextmanager
def scratch_database(
    folder: Path, content: BinaryIO | None = None
) -> Iterator[tuple[sa.Engine, BinaryIO]]:
    """An up-to-date SQLite database and its file, which has no name: a crash leaves nothing.

    Windows cannot take an open file's name away, so there it goes only at the end.
    """
    handle, name = tempfile.mkstemp(".part", ".", folder)
    try:
        with (
            os.fdopen(handle, "r+b") as file,
            closing(sqlite3.connect(name, isolation_level=None)) as raw,
        ):
            with suppress(PermissionError):
                Path(name).unlink()
            if content:
                shutil.copyfileobj(content, file, 2**20)
                file.seek(_JOURNAL_FORMAT_OFFSET)
                file.write(b"\1\1")
                file.flush()
            for pragma in ("journal_mode=OFF", "synchronous=OFF", "foreign_keys=ON"):
                raw.execute(f"PRAGMA {pragma}")
            raw.execute(f"PRAGMA cache_size=-{COPYING_CACHE_KB}")
            engine = sa.create_engine(
                "sqlite:///backup",
                creator=lambda: raw,
                poolclass=sa.StaticPool,
                hide_parameters=True,
            )
            _prepare(engine)
            yield engine, file
    finally:
        Path(name).unlink(missing_ok=True)


def is_damaged(path: Path) -> bool:
    """Of an SQLite file, all of which is read."""
    if not path.exists() or not path.stat().st_size:
        return path.exists()
    try:
        with closing(sqlite3.connect(path, timeout=_PATIENCE_MS / 1000)) as connection:
            return bool(connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",))
    except sqlite3.OperationalError:  # locked, or out of room
        raise
    except sqlite3.DatabaseError:
        return True


def impatient(engine: sa.Engine) -> sa.Engine:
    """It waits only a second for another program's lock, for work that can be tried again."""
    return engine.execution_options(patience_ms=1000)


def explain(engine: sa.Engine, error: Exception) -> str:
    """With no password, and nothing of the data."""
    cause = str(getattr(error, "orig", error)).partition("\n")[0].rstrip(".")
    return f"The database {_place(engine)} failed: {cause}."


def reading(engine: sa.Engine) -> sa.Connection:
    """For a `with` block that sees one state throughout, and holds up no writer."""
    return engine.connect().execution_options(purpose="read")


@contextmanager
def changing_people(engine: sa.Engine, announce: bool = True) -> Iterator[sa.Connection]:
    """One such transaction runs at a time. `announce` makes every gate reload afterwards."""
    with engine.begin() as connection:
        connection.execute(generation.update().values(number=generation.c.number + int(announce)))
        yield connection


def mark_changed(connection: sa.Connection, **where: str) -> None:
    """Within `changing_people`: these are the ones whom gates must read again."""
    now = generation.select().scalar_subquery()
    connection.execute(people.update().filter_by(**where).values(generation=now))


def read_generation(connection: sa.Connection) -> int:
    number: int = connection.execute(generation.select()).scalar_one()
    return number


def _prepare(engine: sa.Engine) -> None:
    sa.event.listen(engine, "begin", _open_transaction)
    with reading(engine) as connection:
        outdated = _revision(connection) != REVISION
    if outdated:
        _migrate(engine)


def _blank_sqlite() -> bytes:
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.execute("PRAGMA user_version = 0")  # which writes the header
        return connection.serialize()


def _sqlite(path: Path) -> sa.Engine:
    create_once(path, _blank_sqlite)
    if not path.stat().st_size:
        raise RuntimeError(
            f"The database {path} is empty, so it was damaged. Put a backup in its place with "
            "`thermear restore --replace`, or delete it to start with nobody enrolled."
        )

    def configure(connection: sqlite3.Connection, _: object) -> None:
        for pragma in (
            "journal_mode=WAL",
            "synchronous=FULL",
            "foreign_keys=ON",
            "secure_delete=ON",
        ):
            connection.execute(f"PRAGMA {pragma}")

    engine = sa.create_engine(
        sa.URL.create("sqlite", database=str(path)),
        connect_args={"timeout": _PATIENCE_MS / 1000, "isolation_level": None},
        hide_parameters=True,
    )
    sa.event.listen(engine, "connect", configure)
    return engine


def _postgresql(url: str) -> sa.Engine:
    if not url.startswith(("postgresql://", "postgres://", "postgresql+psycopg://")):
        raise ValueError("A database's URL looks like postgresql://USER:PASSWORD@HOST/NAME.")
    address = sa.make_url(url).set(drivername="postgresql+psycopg")
    return sa.create_engine(
        address, connect_args=_IMPATIENCE, pool_pre_ping=True, hide_parameters=True
    )


def _open_transaction(connection: sa.Connection) -> None:
    options, kind = connection.get_execution_options(), connection.engine.name
    patience_ms = options.get("patience_ms", _PATIENCE_MS)
    if connection.info.get("patience_ms", _PATIENCE_MS) != patience_ms and kind == "sqlite":
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {patience_ms}")
        connection.info["patience_ms"] = patience_ms
    if statement := _OPENINGS.get((kind, options.get("purpose", "write"))):
        connection.exec_driver_sql(statement)
    if "patience_ms" in options and kind == "postgresql":
        connection.exec_driver_sql(f"SET LOCAL lock_timeout = {patience_ms}")


def _place(engine: sa.Engine) -> str:
    return f"{engine.url.database}" + (f" on {engine.url.host}" if engine.url.host else "")


def _revision(connection: sa.Connection) -> str | None:
    """Read without Alembic, which is slow to import."""
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    return revision


def _migrate(engine: sa.Engine) -> None:
    from alembic import command, config, util

    with engine.begin() as connection:
        if engine.name == "postgresql":  # gates that start together take turns
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(0x7EA2)))
        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", "thermear.site.store:migrations")
        try:
            command.upgrade(settings, "head")
        except util.CommandError as error:
            raise ValueError(
                f"The database {_place(engine)} needs a newer Thermear. Upgrade to open it."
            ) from error
