"""Uploaded images, given to the same readers as files."""

import os
import shutil
import tempfile
import threading
from pathlib import Path

from fastapi import UploadFile

from acquire.pipeline.stills import Still
from calibration.band import Band
from drivers.camera import Counts
from drivers.files.images import read_image

MAX_REQUEST_BYTES = 32 * 2**20
MAX_PIXELS = 25_000_000
MAX_FILES = 100
DECODERS = threading.Semaphore(2 if (os.cpu_count() or 1) > 2 else 1)
"""More at once would starve the camera, and multiply the memory that large images take."""


def as_still(upload: UploadFile) -> Still:
    """The uploader's file name is only ever used in messages."""
    name = upload.filename or "the image"

    def read(band: Band) -> Counts:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "upload")
            with path.open("wb") as file:
                shutil.copyfileobj(upload.file, file)
            try:
                return read_image(path, band is Band.THERMAL, MAX_PIXELS)
            except ValueError as error:
                raise ValueError(str(error).replace(str(path), name)) from error

    return Still(name, read)
