"""Small files of the home that cannot be read are set aside, so that the others still serve."""

import logging
from contextlib import suppress
from pathlib import Path

from storage.atomic import rename

_FOLDER = "damaged"

log = logging.getLogger(__name__)


def set_aside(file: Path, home: Path) -> None:
    aside = home / _FOLDER / f"{file.parent.name}-{file.name}"
    aside.parent.mkdir(exist_ok=True)
    with suppress(FileNotFoundError):  # another process was first
        rename(file, aside)
        log.warning("%s cannot be read, so it was moved to %s.", file, aside)


def damaged_files(home: Path) -> list[str]:
    """Relative to the home. They are listed until someone deletes them."""
    return sorted(f"{_FOLDER}/{file.name}" for file in (home / _FOLDER).glob("*"))
