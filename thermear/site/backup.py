"""Copies a home into one archive and back, also while it is in use."""

import json
import shutil
import tempfile
import zipfile
from pathlib import Path

from storage.atomic import replacing
from thermear.site.folders import require_new_and_outside
from thermear.site.store.database import (
    DATABASE_FILE,
    changing_people,
    copy_rows,
    mark_changed,
    open_database,
    reading,
    scrub,
)
from thermear.site.store.events import Events, Kind, log_action
from thermear.site.store.people import People
from thermear.site.store.schema import crops, events, people, pictures, templates

FORMAT_VERSION = 1
_HEADER = "backup.json"
_FILES = ("thermear.toml", "webhook.secret", "calibrations/*", "models/*/*")
"""Not tokens, which may have been revoked since. Nor the outbox: its doors must stay shut."""
_TABLES = (people, crops, templates, events, pictures)
_MOST_COMPRESSION = 50


def back_up(home: Path, store: People, path: Path) -> int:
    """The archive holds one moment's state of the database. Gives the number of people in it."""
    require_new_and_outside(path, home)
    with (
        replacing(path, private=True) as file,
        tempfile.TemporaryDirectory(dir=path.parent) as folder,
    ):
        with open_database(Path(folder)) as copy:
            with copy.begin() as target:
                copy_rows(store.engine, target, _TABLES)
            count = People(copy).count()
        with zipfile.ZipFile(file, "w", strict_timestamps=False) as archive:
            archive.writestr(_HEADER, json.dumps({"version": FORMAT_VERSION}))
            archive.write(Path(folder, DATABASE_FILE), DATABASE_FILE)
            for kept in _kept_files(home):
                archive.write(home / kept, kept)
    Events(store.engine).log(Kind.BACKUP, store.operator)
    return count


def restore(home: Path, store: People, path: Path, replace: bool = False) -> int:
    """All of the backup's people and events take the place of the present ones, or none do."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _unpack(path, folder)
        with reading(store.engine) as connection:
            in_use = connection.scalar(events.select().limit(1)) or store.count()
        if not replace and (in_use or any((home / kept).exists() for kept in _kept_files(folder))):
            raise ValueError(
                f"{home} holds people, events or settings. Restore into a new home, or pass "
                "--replace to lose them."
            )
        with open_database(folder) as copy, changing_people(store.engine) as target:
            for table in reversed(_TABLES):
                target.execute(table.delete())
            copy_rows(copy, target, _TABLES)
            mark_changed(target)
            log_action(target, Kind.RESTORE, store.operator)
        for kept in _kept_files(folder):
            with (folder / kept).open("rb") as saved, replacing(home / kept) as file:
                shutil.copyfileobj(saved, file)
    if in_use:
        scrub(store.engine)
    return store.count()


def _kept_files(home: Path) -> list[Path]:
    files = (file for pattern in _FILES for file in sorted(home.glob(pattern)))
    return [f.relative_to(home) for f in files if f.is_file() and not f.name.startswith(".")]


def _unpack(path: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(path) as archive:
            if (
                sum(member.file_size for member in archive.infolist())
                > _MOST_COMPRESSION * path.stat().st_size
            ):
                raise ValueError(f"it unpacks to over {_MOST_COMPRESSION} times its size")
            if json.loads(archive.read(_HEADER))["version"] != FORMAT_VERSION:
                raise ValueError("a newer Thermear made it")
            archive.getinfo(DATABASE_FILE)
            archive.extractall(folder)
    except (zipfile.BadZipFile, KeyError) as error:
        raise ValueError(f"{path} is damaged, or is not a Thermear backup.") from error
    except ValueError as error:
        raise ValueError(f"Cannot restore {path}: {error}.") from error
