"""Opens the home's database, private and up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa

from acquire.store.schema import REVISION

DATABASE_FILE = "thermear.db"


@contextmanager
def open_database(home: Path) -> Iterator[sa.Engine]:
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    path = home / DATABASE_FILE
    if not path.exists():
        path.touch(mode=0o600)
    engine = sa.create_engine(
        sa.URL.create("sqlite", database=str(path)),
        connect_args={"timeout": 60, "isolation_level": None},
        hide_parameters=True,
    )
    sa.event.listen(engine, "connect", _configure)
    # Taking the write lock at once makes other processes wait their turn. Taking it midway fails.
    sa.event.listen(engine, "begin", lambda link: link.exec_driver_sql("BEGIN IMMEDIATE"))
    try:
        with engine.begin() as connection:
            if _revision(connection) != REVISION:
                _migrate(connection, path)
        yield engine
    except sa.exc.DatabaseError as error:
        raise RuntimeError(f"The database {path} failed: {error.orig}.") from error
    finally:
        engine.dispose()


def _configure(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")  # erased people leave nothing in free pages


def _revision(connection: sa.Connection) -> str | None:
    """Read without Alembic, which is slow to import."""
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    return revision


def _migrate(connection: sa.Connection, path: Path) -> None:
    from alembic import command, config, util

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", "acquire.store:migrations")
    try:
        command.upgrade(settings, "head")
    except util.CommandError as error:
        raise ValueError(f"{path} was written by a newer Thermear. Upgrade to open it.") from error
