"""Reads, writes and lists still images."""

import logging
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, UnidentifiedImageError

from drivers.camera import Counts
from drivers.files.pixels import MAX_PIXELS, require_sane_size, to_counts
from storage.atomic import replacing

if TYPE_CHECKING:
    from tifffile import TiffPage

FORMATS = {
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
TIFF_SIGNATURES = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")

logging.getLogger("tifffile").setLevel(logging.CRITICAL)  # damage is reported once, by us


def read_image(path: Path | str, thermal: bool = False, max_pixels: int = MAX_PIXELS) -> Counts:
    """An image's counts, upright, whatever its extension claims. 8 bits keep 0 to 255.

    Colour becomes grey, except that a `thermal` image in false colour is refused. A stack gives
    its first frame. Raises ValueError for a file that cannot be read.
    """
    with decoding(Path(path)):
        return to_counts(decode_image(Path(path), max_pixels), thermal)


def write_image(path: Path | str, pixels: NDArray[Any]) -> None:
    """Save grey (uint8, uint16, float32) or 8-bit RGB, whole or not at all, as the suffix says."""
    path = Path(path)
    allowed = DEEP_SUFFIXES.get(pixels.dtype.name, list(FORMATS))
    if path.suffix.lower() not in allowed:
        raise ValueError(f"Cannot save this image as {path}. Use {', '.join(allowed)}.")
    with replacing(path) as file:
        Image.fromarray(pixels).save(file, FORMATS[path.suffix.lower()])


def list_images(folder: Path | str) -> list[Path]:
    """The images directly in a folder, with `2.png` before `10.png`. Hidden files are left out."""
    images = (
        path
        for path in Path(folder).iterdir()
        if path.suffix.lower() in FORMATS and not path.name.startswith(".") and not path.is_dir()
    )
    return sorted(images, key=_natural_order)


def is_tiff(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) in TIFF_SIGNATURES


@contextmanager
def decoding(path: Path) -> Iterator[None]:
    """Turns whatever a decoder raises into one ValueError that names the file."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except FileNotFoundError:
        raise FileNotFoundError(f"There is no file {path}.") from None
    except UnidentifiedImageError:
        known = ", ".join(dict.fromkeys(FORMATS.values()))
        cause = f"it is not an image in {known}" if path.stat().st_size else "it is empty"
        raise ValueError(f"Cannot read {path}: {cause}.") from None
    except Image.DecompressionBombError:
        raise ValueError(f"Cannot read {path}: it has over {MAX_PIXELS:,} pixels.") from None
    except (ValueError, OSError) as error:
        cause = getattr(error, "strerror", None) or str(error).rstrip(".")
        raise ValueError(f"Cannot read {path}: {cause}.") from error
    except Exception as error:  # on damaged files, decoders raise every type there is
        raise ValueError(f"Cannot read {path}: it is damaged or truncated ({error}).") from error


def decode_page(page: "TiffPage", max_pixels: int = MAX_PIXELS) -> NDArray[Any]:
    """One TIFF image as a viewer shows it: upright, channels last, and white for high values."""
    from tifffile import PHOTOMETRIC

    require_sane_size(page.imagewidth, page.imagelength, max_pixels)
    if page.samplesperpixel > 4 or page.imagedepth > 1:
        raise ValueError("it holds a volume or a spectrum, not a grey or RGB image")
    ends = (at + size for at, size in zip(page.dataoffsets, page.databytecounts, strict=True))
    if max(ends) > page.parent.filehandle.size:
        raise ValueError("it is truncated")
    pixels = page.asarray()
    if page.axes.startswith("S"):
        pixels = np.moveaxis(pixels, 0, -1)
    if page.photometric == PHOTOMETRIC.PALETTE and page.colormap is not None:
        pixels = (page.colormap.T >> 8).astype(np.uint8)[pixels]
    elif page.photometric == PHOTOMETRIC.MINISWHITE and pixels.dtype.kind in "ub":
        pixels = 2**page.bitspersample - 1 - pixels
    elif page.photometric == PHOTOMETRIC.SEPARATED:
        raise ValueError("it is in CMYK. Save it as grey or RGB")
    return _upright(pixels, page.tags.valueof("Orientation", 1))


def decode_image(path: Path, max_pixels: int = MAX_PIXELS) -> NDArray[Any]:
    """A file's first image, upright, in its own type and colours."""
    if is_tiff(path):
        import tifffile  # other formats need not wait for it

        with tifffile.TiffFile(path) as tiff:
            return decode_page(tiff.pages.first, max_pixels)
    with Image.open(path, formats=list(dict.fromkeys(FORMATS.values()))) as image:
        require_sane_size(*image.size, max_pixels)
        if image.format == "PNG" and image.tile[0].args in ("RGB;16B", "RGBA;16B", "LA;16B"):
            import imagecodecs  # Pillow would drop the low byte

            pixels = imagecodecs.png_decode(path.read_bytes())
        elif image.mode in ("L", "RGB", "I", "I;16", "F"):
            pixels = np.asarray(image)
        else:
            pixels = np.asarray(image.convert("RGB"))
        return _upright(pixels, image.getexif().get(ExifTags.Base.Orientation, 1))


def _upright(pixels: NDArray[Any], orientation: int) -> NDArray[Any]:
    """Apply the orientation tag that TIFF and EXIF share."""
    if orientation in (5, 6, 7, 8):
        pixels = pixels.swapaxes(0, 1)
    rows = -1 if orientation in (3, 4, 7, 8) else 1
    columns = -1 if orientation in (2, 3, 6, 7) else 1
    return pixels[::rows, ::columns]


def _natural_order(path: Path) -> tuple[list[str | int], str]:
    parts = re.split(r"([0-9]+)", path.stem.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], path.name
