"""What a test needs from outside the repository."""

import os
from pathlib import Path

import pytest

IS_POSIX = os.name == "posix"


def require(present, reason):
    """Skip for users, but fail in CI, which must install everything."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def require_posix(what):
    """Windows lacks it, so no installation could help."""
    if not IS_POSIX:
        pytest.skip(f"needs POSIX's {what}")


def is_private(path):
    """Windows has no such modes: there, a folder's access list is inherited."""
    return not IS_POSIX or path.stat().st_mode & 0o077 == 0


def shared_data(name):
    default = Path(__file__).parents[2] / "shared" / "data"
    path = Path(os.environ.get("THERMEAR_DATA", default)) / name
    require(path.exists(), f"needs the data set {name!r} in $THERMEAR_DATA")
    return path
