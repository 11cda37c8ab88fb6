"""Reads `.npz` archives of arrays. They hold plain data, so reading one runs no code."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

MAX_UNPACKED_BYTES = 2**30
_DAMAGE = (ValueError, KeyError, TypeError, IndexError, EOFError, zipfile.BadZipFile, zlib.error)


@contextmanager
def reading_arrays(path: Path, what: str, remedy: str) -> Iterator[dict[str, NDArray[Any]]]:
    """The arrays by name. Whatever is wrong with them, in the block too, is one ValueError."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise ValueError(f"it unpacks to more than {MAX_UNPACKED_BYTES >> 20} MB")
        with np.load(path) as stored:
            arrays = dict(stored)
        yield arrays
    except _DAMAGE as error:
        raise ValueError(f"{path} is not a usable {what}: {error}. {remedy}") from error
