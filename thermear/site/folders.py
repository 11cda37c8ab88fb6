"""What may lie in a home folder, and who may read it."""

import os
import secrets
import stat
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from storage.atomic import replacing


def make_private(home: Path) -> None:
    """Create it if need be, and let nobody but its owner in."""
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    if home.stat().st_mode & stat.S_ISVTX:
        raise ValueError(f"Everyone shares {home}, so it cannot be a home. Name a folder in it.")
    if home.stat().st_mode & 0o077:
        home.chmod(0o700)


def create_once(path: Path, content: Callable[[], bytes]) -> None:
    """Of programs that start together, one makes the file, and none sees it half made."""
    if path.exists():
        return
    from filelock import FileLock  # slow to import

    make_private(path.parent)
    with FileLock(path.parent / ".lock", mode=0o600):
        if not path.exists():
            with replacing(path, private=True) as file:
                file.write(content())


def kept_secret(path: Path, prefix: str = "") -> str:
    """The text in a file of the home, made up at random on first use. It is valid base 64."""
    create_once(path, lambda: f"{prefix}{secrets.token_hex(24)}\n".encode())
    secret = path.read_text("utf-8").strip()
    if not secret.removeprefix(prefix).strip("\0"):
        raise ValueError(
            f"{path} is empty, so it was damaged. Restore it, or delete it to have a new one made."
        )
    return secret


@contextmanager
def saving_copy(path: Path, home: Path) -> Iterator[BinaryIO]:
    """A new, private file for a copy of people's data.

    On Linux it has no name until it is whole, so a killed program leaves nothing of it.
    """
    if path.resolve().is_relative_to(home.resolve()):
        raise ValueError(f"Save it outside {home}, where nothing may outlive a person's erasure.")
    if path.exists():
        raise FileExistsError(f"{path} exists. Name a new file.")
    path.parent.mkdir(parents=True, exist_ok=True)
    handle = None
    if sys.platform == "linux":
        with suppress(OSError):  # the file system may lack such files
            handle = os.open(path.parent, os.O_TMPFILE | os.O_WRONLY, 0o600)
    if handle is None:
        with replacing(path, private=True) as file:
            yield file
        return
    with os.fdopen(handle, "wb") as file:
        yield file
        file.flush()
        os.fsync(handle)
        os.link(f"/proc/self/fd/{handle}", path, src_dir_fd=handle)  # so that it follows the link


def modified(paths: Iterable[Path]) -> list[tuple[str, int]]:
    """Differs once any of them, or an entry of one that is a folder, is added or replaced."""
    times = []
    for path in paths:
        with suppress(FileNotFoundError):
            times.append((path.name, path.stat().st_mtime_ns))
    return sorted(times)
