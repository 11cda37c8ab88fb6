"""Opens a database, private and up to date. All that differs between the two kinds is here."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa

from thermear.site.folders import make_private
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
_COPYING_CACHE_KB = 100_000


@contextmanager
def open_database(home: Path, url: str | None = None) -> Iterator[sa.Engine]:
    """The home's own database, or the one at a `postgresql://` URL."""
    make_private(home)
    engine = _postgresql(url) if url else _sqlite(home / DATABASE_FILE)
    sa.event.listen(engine, "begin", _open_transaction)
    try:
        with reading(engine) as connection:
            outdated = _revision(connection) != REVISION
        if outdated:
            _migrate(engine)
        yield engine
    except DatabaseFailure as error:
        raise RuntimeError(explain(engine, error)) from error
    finally:
        engine.dispose()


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


def copy_rows(source: sa.Engine, target: sa.Connection, tables: Sequence[sa.Table]) -> None:
    """One moment's rows, within the target's transaction."""
    if source.name == target.engine.name == "sqlite":  # several times faster than through Python
        target.detach()  # no later user of the pool may find the source attached
        target.exec_driver_sql("ATTACH ? AS source", (source.url.database,))
        target.exec_driver_sql(f"PRAGMA main.cache_size = -{_COPYING_CACHE_KB}")
        for table in tables:
            theirs = table.to_metadata(sa.MetaData(), schema="source")
            target.execute(table.insert().from_select(table.c.keys(), theirs.select()))
        return
    with reading(source) as connection:
        for table in tables:
            query = table.select().execution_options(yield_per=1000)
            for rows in connection.execute(query).partitions():
                target.execute(table.insert(), [row._asdict() for row in rows])


def scrub(engine: sa.Engine) -> None:
    """Rewrite the files, so that nothing deleted lingers in free space or in SQLite's log."""
    options = {"purpose": "upkeep", "isolation_level": "AUTOCOMMIT"}
    with engine.connect().execution_options(**options) as connection:
        connection.exec_driver_sql("VACUUM")
        if engine.name == "sqlite" and connection.scalar(
            sa.text("PRAGMA wal_checkpoint(TRUNCATE)")
        ):
            raise RuntimeError(
                f"The rows are deleted, but a program that is reading {_place(engine)} keeps "
                "traces of them in its log. They go once every program has closed it."
            )


def _sqlite(path: Path) -> sa.Engine:
    if not path.exists():
        path.touch(mode=0o600)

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
        connect_args={"timeout": 60, "isolation_level": None},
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
    purpose = connection.get_execution_options().get("purpose", "write")
    if statement := _OPENINGS.get((connection.engine.name, purpose)):
        connection.exec_driver_sql(statement)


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
