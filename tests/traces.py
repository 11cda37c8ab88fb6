"""Looks for what a home or a database server has left on the disk."""

import sqlalchemy as sa

from thermear.site.store.schema import people


def bytes_under(folder):
    return b"".join(file.read_bytes() for file in folder.rglob("*") if file.is_file())


def stored_bytes(site):
    """The home's files, and on PostgreSQL those of its database. The server's log is left out."""
    if site.engine.name == "sqlite":
        return bytes_under(site.folder)
    files = """
        SELECT pg_read_binary_file(folder || file, 0, 1 << 29, true)
        FROM (SELECT 'base/' || oid || '/' AS folder FROM pg_database
              WHERE datname = current_database()) AS own, pg_ls_dir(folder) AS file
    """
    with site.engine.begin() as connection:
        connection.exec_driver_sql("CHECKPOINT")
        contents = connection.exec_driver_sql(files).scalars()
        return bytes_under(site.folder) + b"".join(filter(None, contents))


def key_of(site, person):
    """Without it, none of their crops, templates or pictures can be read."""
    with site.engine.begin() as connection:
        return connection.scalar(sa.select(people.c.key).filter_by(id=person.id))
