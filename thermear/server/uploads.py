"""Uploaded images, given to the same readers as files."""

import shutil
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fastapi import UploadFile

MAX_REQUEST_BYTES = 32 * 2**20
MAX_PIXELS = 25_000_000
MAX_FILES = 100
_DECODERS = threading.Semaphore(2)
"""More at once would starve the camera, and multiply the memory that large images take."""


@contextmanager
def as_file(upload: UploadFile) -> Iterator[Path]:
    """The uploader's file name is only ever used in messages."""
    with _DECODERS, tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "upload")
        with path.open("wb") as file:
            shutil.copyfileobj(upload.file, file)
        try:
            yield path
        except ValueError as error:
            raise ValueError(
                str(error).replace(str(path), upload.filename or "the image")
            ) from error
