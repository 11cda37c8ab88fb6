"""What may lie in a home folder, and who may read it."""

import secrets
import stat
from pathlib import Path

from storage.atomic import replacing


def make_private(home: Path) -> None:
    """Create it if need be, and let nobody but its owner in."""
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    if home.stat().st_mode & stat.S_ISVTX:
        raise ValueError(f"Everyone shares {home}, so it cannot be a home. Name a folder in it.")
    if home.stat().st_mode & 0o077:
        home.chmod(0o700)


def kept_secret(path: Path, prefix: str = "") -> str:
    """The text in a file of the home, made up at random on first use. It is valid base 64."""
    if not path.exists():
        make_private(path.parent)
        with replacing(path) as file:
            file.write(f"{prefix}{secrets.token_hex(24)}\n".encode())
    return path.read_text("utf-8").strip()


def require_new_and_outside(path: Path, home: Path) -> None:
    """For a copy of people's data."""
    if path.resolve().is_relative_to(home.resolve()):
        raise ValueError(f"Save it outside {home}, where nothing may outlive a person's erasure.")
    if path.exists():
        raise FileExistsError(f"{path} exists. Name a new file.")
