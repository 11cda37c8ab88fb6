"""Chooses a file's reader by its content, whatever its name claims."""

from contextlib import closing
from pathlib import Path

from PIL import UnidentifiedImageError

from drivers.files import bitmaps, flir, matrix, netpbm, npy
from drivers.files.picture import Damage, Pictures, decoding
from drivers.files.pixels import MAX_PIXELS

TIFF_SIGNATURES = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
KNOWN = "PNG, TIFF, JPEG, BMP, PGM, PPM, WebP, GIF, FLIR's formats, NumPy's .npy or a CSV matrix"


def pictures_in(path: Path, max_pixels: int = MAX_PIXELS) -> Pictures:
    """Every frame of an image, stack or sequence."""
    return reporting_damage(path, _read(path, max_pixels))


def reporting_damage(path: Path, pictures: Pictures) -> Pictures:
    """Whatever stops a reader becomes the stream's last item, so it is never empty."""
    with closing(pictures):
        try:
            with decoding(path):
                if (picture := next(pictures, None)) is None:
                    raise ValueError("it holds no image")
            while picture is not None:
                yield picture
                with decoding(path):
                    picture = next(pictures, None)
        except (ValueError, FileNotFoundError) as error:
            yield Damage(str(error))


def is_tiff(path: Path) -> bool:
    return _signature(path).startswith(TIFF_SIGNATURES)


def _signature(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(8)


def _read(path: Path, max_pixels: int) -> Pictures:
    if not (signature := _signature(path)):
        raise ValueError("it is empty")
    if signature.startswith(TIFF_SIGNATURES):
        from drivers.files.tiff import tiff_pictures  # other formats need not wait for tifffile

        yield from tiff_pictures(path, max_pixels)
    elif signature.startswith(flir.SIGNATURE):
        yield from flir.flir_pictures(path, max_pixels)
    elif signature.startswith(npy.SIGNATURE):
        yield from npy.npy_pictures(path, max_pixels)
    elif path.suffix.lower() in matrix.SUFFIXES:
        yield from matrix.matrix_pictures(path, max_pixels)
    elif signature.startswith(netpbm.SIGNATURES):
        yield from netpbm.netpbm_pictures(path, max_pixels)
    else:
        try:
            yield from bitmaps.bitmap_pictures(path, max_pixels)
        except UnidentifiedImageError:
            if not matrix.holds_matrix(path):
                raise ValueError(f"it is not an image in {KNOWN}") from None
            yield from matrix.matrix_pictures(path, max_pixels)
