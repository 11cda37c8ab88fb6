"""A backup's file: a ZIP of an SQLite database and the home's files, perhaps encrypted with age."""

import io
import json
import re
import shutil
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, cast

import pyrage
import sqlalchemy as sa

from thermear.site.store.copying import save_tables
from thermear.site.store.database import DATABASE_FILE, DatabaseFailure, scratch_database
from thermear.site.store.people import People

FORMAT_VERSION = 1
_HEADER = "backup.json"
_KEPT = re.compile(
    r"thermear\.toml|webhook\.secret|osdp\.key|(calibrations|models)(/[^./\\:][^/\\:]*)+"
)
"""Not tokens, which may have been revoked since."""
_MOST_COMPRESSION = 50
_AGE_HEADER = b"age-encryption.org/v1\n"


@dataclass(frozen=True)
class Archive:
    database: sa.Engine
    """A scratch copy, at today's revision."""
    files: dict[str, bytes]
    """By their path in the home."""


def write_archive(
    home: Path, engine: sa.Engine, file: BinaryIO, passphrase: str | None = None
) -> int:
    """Gives the number of people in it. To be encrypted, it is held in memory."""
    plain = io.BytesIO() if passphrase else file
    with scratch_database(home) as (copy, database):
        save_tables(engine, copy)
        count = People(copy).count()
        with zipfile.ZipFile(plain, "w", strict_timestamps=False) as archive:
            archive.writestr(_HEADER, json.dumps({"version": FORMAT_VERSION}))
            with archive.open(DATABASE_FILE, "w", force_zip64=True) as member:
                database.seek(0)
                shutil.copyfileobj(database, member, 2**20)
            for path in sorted(home.rglob("*")):
                if _KEPT.fullmatch(name := path.relative_to(home).as_posix()) and path.is_file():
                    archive.write(path, name)
    if passphrase and isinstance(plain, io.BytesIO):
        file.write(pyrage.passphrase.encrypt(plain.getvalue(), passphrase))
    return count


def is_encrypted(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(_AGE_HEADER)) == _AGE_HEADER


@contextmanager
def read_archive(path: Path, scratch: Path, passphrase: str | None = None) -> Iterator[Archive]:
    """All of it is read and checked first. `scratch` is a folder with room for its database."""
    with ExitStack() as opened:
        try:
            with zipfile.ZipFile(_decrypted(path, passphrase)) as archive:
                unpacked = sum(member.file_size for member in archive.infolist())
                if unpacked > _MOST_COMPRESSION * path.stat().st_size:
                    raise ValueError(f"it unpacks to over {_MOST_COMPRESSION} times its size")
                if json.loads(archive.read(_HEADER))["version"] != FORMAT_VERSION:
                    raise ValueError("a newer Thermear made it")
                files = {n: archive.read(n) for n in archive.namelist() if _KEPT.fullmatch(n)}
                with archive.open(DATABASE_FILE) as member:
                    content = cast(BinaryIO, member)
                    database, _ = opened.enter_context(scratch_database(scratch, content))
        except (zipfile.BadZipFile, zlib.error, KeyError, sqlite3.Error, DatabaseFailure) as error:
            raise ValueError(f"{path} is damaged, or is not a Thermear backup.") from error
        except ValueError as error:
            raise ValueError(f"Cannot restore {path}: {str(error).rstrip('.')}.") from error
        yield Archive(database, files)


def _decrypted(path: Path, passphrase: str | None) -> Path | BinaryIO:
    if not is_encrypted(path):
        return path
    if not passphrase:
        raise ValueError("it is encrypted, and needs its passphrase")
    try:
        return io.BytesIO(pyrage.passphrase.decrypt(path.read_bytes(), passphrase))
    except pyrage.DecryptError as error:
        raise ValueError("the passphrase is wrong, or the file is damaged") from error
