"""What a test needs from outside the repository."""

import os
from pathlib import Path

import pytest


def require(present, reason):
    """Skip for users, but fail in CI, which must install everything."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def shared_data(name):
    default = Path(__file__).parents[2] / "shared" / "data"
    path = Path(os.environ.get("THERMEAR_DATA", default)) / name
    require(path.exists(), f"needs the data set {name!r} in $THERMEAR_DATA")
    return path
