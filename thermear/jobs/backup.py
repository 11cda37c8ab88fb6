"""Copies a home into one file and back, also while it is in use."""

import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from acquire.operator import Operator
from calibration.band import Band
from storage.atomic import rename, replacing
from thermear.settings import SETTINGS_FILE, Settings, load_settings
from thermear.site.archive import Archive, read_archive, write_archive
from thermear.site.erasure import erased_here, finish_erasures, forget_in_models, requested_erasures
from thermear.site.folders import make_private, saving_copy
from thermear.site.home import Home
from thermear.site.store.copying import is_in_use, restore_tables
from thermear.site.store.database import DATABASE_FILE, is_damaged, open_database
from thermear.site.store.events import Kind
from thermear.site.store.people import People
from thermear.site.store.scrubbing import erased_ids

SHORTEST_PASSPHRASE = 8


@dataclass(frozen=True)
class Restored:
    people: int
    removed: int
    """People who were added after the backup was made."""


def back_up(
    home: Home, target: Path | BinaryIO, operator: Operator, passphrase: str | None = None
) -> int:
    """One moment's people and events, with the settings, calibrations and models.

    With a `passphrase` it is encrypted. Gives the number of people in it.
    """
    if passphrase is not None and len(passphrase) < SHORTEST_PASSPHRASE:
        raise ValueError(f"A passphrase has at least {SHORTEST_PASSPHRASE} characters.")
    if requested_erasures(home.folder) and (cause := finish_erasures(home.engine, home.folder)):
        raise RuntimeError(f"A backup must wait for an erasure that is pending. {cause}")
    if isinstance(target, Path):
        with saving_copy(target, home.folder) as file:
            count = write_archive(home.folder, home.engine, file, passphrase)
    else:
        count = write_archive(home.folder, home.engine, target, passphrase)
    home.events.log(Kind.BACKUP, operator.name, detail="encrypted" if passphrase else None)
    return count


def restore(
    folder: Path,
    path: Path,
    operator: Operator,
    replace: bool = False,
    passphrase: str | None = None,
    database: str | None = None,
) -> Restored:
    """Into the home in `folder`, which may be too damaged to open, or into its `database`.

    A home in use needs `replace`. Its erasures, suspensions and log stand.
    """
    make_private(folder)
    with read_archive(path, folder, passphrase) as archive:
        settings = _settings(folder, archive, replace, database, operator)
        suspended: list[str] = []
        if replace and not settings.database and is_damaged(folder / DATABASE_FILE):
            suspended = _discard_database(folder / DATABASE_FILE, operator)
        with open_database(folder, settings.database) as engine:
            clashing = any((folder / name).exists() for name in archive.files)
            if not replace and (clashing or is_in_use(engine)):
                raise ValueError(
                    f"{folder} holds people, events or settings. Restore into a new home, or pass "
                    "--replace to put the backup's in their place."
                )
            erased = erased_here(folder)
            removed = restore_tables(archive.database, engine, operator.name, erased, suspended)
            _restore_files(folder, archive, replace)
            forget_in_models(engine, folder, erased_ids(engine), operator.name)
            finish_erasures(engine, folder)
            restored = Restored(People(engine).count(), removed)
    if load_settings(folder, database=database).database != settings.database:
        operator.report(
            f"The restored {SETTINGS_FILE} names another database than the one that was filled. "
            "Change it, or restore again to fill that one."
        )
    return restored


def _settings(
    folder: Path, archive: Archive, replace: bool, database: str | None, operator: Operator
) -> Settings:
    """The home's own, unless their file is what is damaged."""
    file, aside = folder / SETTINGS_FILE, folder / f"{SETTINGS_FILE}.damaged"
    try:
        return load_settings(folder, database=database)
    except ValueError:
        if not (replace and file.exists()):
            raise
    load_settings(folder / "no settings", database=database)  # raises if a variable is at fault
    rename(file, aside)
    operator.report(f"{file} could not be read, and is now {aside.name}.")
    if SETTINGS_FILE in archive.files:
        _write(file, archive.files[SETTINGS_FILE])
    return load_settings(folder, database=database)


def _discard_database(path: Path, operator: Operator) -> list[str]:
    """It is not kept, as no erasure could reach it. Gives what can be read of its suspensions."""
    suspended: list[str] = []
    with suppress(sqlite3.Error), closing(sqlite3.connect(path)) as damaged:
        suspended += (row[0] for row in damaged.execute("SELECT id FROM people WHERE suspended"))
    for suffix in ("-wal", "-shm", ""):
        Path(f"{path}{suffix}").unlink(missing_ok=True)
    operator.report(
        f"{path} was damaged, so the log since the backup is lost. Erasures stand. Check who "
        "should be suspended, and restart any gate that runs on this home."
    )
    return suspended


def _restore_files(folder: Path, archive: Archive, replace: bool) -> None:
    """The backup's models come into use. Those that were stay in the history."""
    for band in Band:
        if replace and (folder / "models" / band).exists():
            from thermear.site.models import SHIPPED, Models  # slow to import

            models = Models(folder, band)
            for shipped in (model for model in models.all() if model.id == SHIPPED):
                models.use(shipped)
    for name, content in archive.files.items():
        _write(folder / name, content)


def _write(path: Path, content: bytes) -> None:
    with replacing(path, private=True) as file:
        file.write(content)
