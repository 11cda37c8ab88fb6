"""The formats that Pillow reads: PNG, JPEG, BMP, WebP and GIF, still or animated."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, JpegImagePlugin

from drivers.files.flir import flir_jpeg_picture
from drivers.files.picture import Header, Picture, Pictures, upright
from drivers.files.pixels import MAX_PIXELS, require_sane_size

FORMATS = ("PNG", "JPEG", "BMP", "WEBP", "GIF")
_DEEP_PNG_COLOUR = ("RGB;16B", "RGBA;16B", "LA;16B")


def bitmap_pictures(path: Path, max_pixels: int) -> Pictures:
    """Raises UnidentifiedImageError for a file in none of these formats."""
    try:
        opened = Image.open(path, formats=FORMATS)
    except Image.DecompressionBombError:
        raise ValueError(f"it has over {MAX_PIXELS:,} pixels") from None
    with opened as image:
        require_sane_size(*image.size, max_pixels)
        if isinstance(image, JpegImagePlugin.JpegImageFile):
            yield _photograph(path, image, max_pixels)
        elif getattr(image, "is_animated", False):
            yield from _animation(path, image, max_pixels)
        else:
            yield Picture(path, upright(_pixels(path, image), _orientation(image)))


def _photograph(path: Path, image: JpegImagePlugin.JpegImageFile, max_pixels: int) -> Picture:
    """A JPEG's further images are previews, not frames."""
    segments = [data for marker, data in image.applist if marker == "APP1"]
    picture = flir_jpeg_picture(path, segments, max_pixels)
    if picture is None:
        picture = Picture(path, _pixels(path, image), unix_time_s=_exif_time_s(image))
    return picture._replace(pixels=upright(picture.pixels, _orientation(image)))


def _animation(path: Path, image: Image.Image, max_pixels: int) -> Pictures:
    time_s, header = 0.0, None
    while True:
        require_sane_size(*image.size, max_pixels)  # A GIF's later frames may be larger.
        pixels = _pixels(path, image)
        shown_s = image.info.get("duration", 0) / 1000
        header = header or Header("animation", rate_hz=1 / shown_s if shown_s else None)
        yield Picture(path, pixels, header, time_s if header.rate_hz else None)
        time_s += shown_s
        try:
            image.seek(image.tell() + 1)
        except EOFError:
            return


def _pixels(path: Path, image: Image.Image) -> NDArray[Any]:
    if any(tile[3] in _DEEP_PNG_COLOUR for tile in getattr(image, "tile", ())):
        if getattr(image, "is_animated", False):
            raise ValueError("it is animated in 16-bit colour. Save it as a TIFF stack")
        from imagecodecs import png_decode  # Pillow would drop the low byte

        return np.asarray(png_decode(path.read_bytes()))
    is_plain = image.mode in ("L", "RGB", "I", "I;16", "F")
    return np.asarray(image if is_plain else image.convert("RGB"))


def _orientation(image: Image.Image) -> int:
    return int(image.getexif().get(ExifTags.Base.Orientation, 1))


def _exif_time_s(image: Image.Image) -> float | None:
    taken = image.getexif().get_ifd(ExifTags.IFD.Exif).get(ExifTags.Base.DateTimeOriginal)
    with suppress(TypeError, ValueError, OSError):
        return datetime.strptime(taken, "%Y:%m:%d %H:%M:%S").timestamp()  # type: ignore[arg-type]
    return None
