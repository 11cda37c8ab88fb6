"""Writes a file so that a crash leaves the old one or the new one, never a mixture."""

import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

RENAME_PAUSES_S = (0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 1, 2)


def rename(source: Path, target: Path) -> None:
    """Move a file or folder, over a file if there is one.

    Windows refuses while any program has either open, as a virus scanner or an indexer does for
    a moment with each new file. So a refusal is tried again, for five seconds.
    """
    for pause_s in RENAME_PAUSES_S:
        try:
            source.replace(target)
            return
        except PermissionError:
            time.sleep(pause_s)
    source.replace(target)


@contextmanager
def replacing(path: Path, private: bool = False) -> Iterator[BinaryIO]:
    """A file that takes `path`'s place once it is whole and on the disk. Makes its folder.

    A `private` one is for its owner alone.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        draft.touch(0o600 if private else 0o666, exist_ok=False)
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        rename(draft, path)
    finally:
        draft.unlink(missing_ok=True)
