"""Reads, writes and lists still images."""

import logging
from contextlib import closing
from pathlib import Path
from typing import Any

from numpy.typing import NDArray
from PIL import Image

from drivers.camera import Counts
from drivers.files import matrix, npy
from drivers.files.formats import pictures_in
from drivers.files.order import in_natural_order
from drivers.files.picture import Damage, decoding
from drivers.files.pixels import MAX_PIXELS, to_counts
from storage.atomic import replacing

WRITTEN_FORMATS = {
    ".png": "PNG",
    ".jpg": "JPEG",
    ".jpeg": "JPEG",
    ".tif": "TIFF",
    ".tiff": "TIFF",
    ".bmp": "BMP",
    ".pgm": "PPM",
    ".ppm": "PPM",
    ".webp": "WEBP",
    ".gif": "GIF",
}
DEEP_SUFFIXES = {"uint16": [".png", ".tif", ".tiff", ".pgm"], "float32": [".tif", ".tiff"]}
SUFFIXES = (*WRITTEN_FORMATS, ".fff", ".seq", ".csq", ".npy", *matrix.SUFFIXES)

log = logging.getLogger(__name__)


def read_image(path: Path | str, thermal: bool = False, max_pixels: int = MAX_PIXELS) -> Counts:
    """An image's counts, upright, whatever its extension claims. 8 bits keep 0 to 255.

    Colour becomes grey, except that a `thermal` image in false colour is refused, as is one with
    its bytes swapped. A stack gives its first frame, and a warning. Raises ValueError for a file
    that cannot be read.
    """
    path = Path(path)
    if not path.exists():
        raise FileNotFoundError(f"There is no file {path}.")
    with closing(pictures_in(path, max_pixels)) as pictures:
        if isinstance(picture := next(pictures), Damage):
            raise ValueError(picture.message)
        if next(pictures, None):
            log.warning("Only the first frame of %s is used. Give it to --camera for all.", path)
    with decoding(path):
        return to_counts(picture.pixels, thermal, picture.header.unit, path)


def write_image(path: Path | str, pixels: NDArray[Any]) -> None:
    """Save grey (uint8, uint16, float32) or 8-bit RGB, whole or not at all, as the suffix says."""
    path = Path(path)
    allowed = DEEP_SUFFIXES.get(pixels.dtype.name, list(WRITTEN_FORMATS))
    if path.suffix.lower() not in allowed:
        raise ValueError(f"Cannot save this image as {path}. Use {', '.join(allowed)}.")
    with replacing(path) as file:
        Image.fromarray(pixels).save(file, WRITTEN_FORMATS[path.suffix.lower()])


def list_images(folder: Path | str) -> list[Path]:
    """The images directly in a folder, with `2.png` before `10.png`."""
    return in_natural_order(filter(is_image, Path(folder).iterdir()))


def is_image(path: Path) -> bool:
    """Whether a file that was found, and not named, is one to read. Hidden ones are not."""
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES or path.name.startswith(".") or path.is_dir():
        return False
    if suffix in matrix.SUFFIXES:
        return matrix.holds_matrix(path)
    return suffix != ".npy" or npy.holds_images(path)
