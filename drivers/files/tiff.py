"""TIFF images and stacks, with what ImageJ and OME say of them."""

import json
import logging
import math
import struct
from pathlib import Path
from typing import Any

import numpy as np
import tifffile
from numpy.typing import NDArray
from tifffile import PHOTOMETRIC, TiffFile, TiffPage

from drivers.files.picture import Damage, Header, Picture, Pictures, picture_or_damage, upright
from drivers.files.pixels import MAX_PIXELS, require_sane_size

_SECONDS = {"sec": 1, "s": 1, "ms": 1e-3, "msec": 1e-3, "us": 1e-6, "µs": 1e-6, "min": 60}

logging.getLogger("tifffile").setLevel(logging.CRITICAL)  # damage is reported once, by us


def tiff_pictures(path: Path, max_pixels: int) -> Pictures:
    with TiffFile(path) as stack:
        first, declared = stack.pages.first, _declared_frames(stack)
        axes = stack.imagej_metadata or {}
        if 1 < axes.get("channels", 1) < declared:
            raise ValueError(f"it mixes {axes['channels']} channels. Save the thermal one alone")
        header = Header("TIFF stack", rate_hz=_rate_hz(stack))

        def picture(page: TiffPage, offset: int | None = None) -> Picture:
            return Picture(path, decode_page(page, max_pixels, offset), header)

        if _planes_are_frames(first):
            planes = np.moveaxis(decode_page(first, max_pixels), -1, 0)
            yield from (Picture(path, plane, header) for plane in planes)
        elif declared > 1 and len(stack.pages) == 1 and first.is_final:
            # Only the first page is described, as ImageJ does past 4 GB. The others' pixels follow.
            start = first.dataoffsets[0]
            present = min(declared, max(0, stack.filehandle.size - start) // max(1, first.nbytes))
            for index in range(present):
                yield picture_or_damage(path, picture, first, start + index * first.nbytes)
            if present < declared:
                yield Damage(f"{path} is truncated.", declared - present)
        else:
            yield picture_or_damage(path, picture, first)
            for index in range(1, len(stack.pages)):
                if not (page := stack.pages.get(index).aspage()).is_reduced:  # or a thumbnail
                    yield picture_or_damage(path, picture, page)
            if is_cut_short(stack):
                yield Damage(f"{path} is truncated: its last frames are gone.")


def decode_page(
    page: TiffPage, max_pixels: int = MAX_PIXELS, offset: int | None = None
) -> NDArray[Any]:
    """One image: upright, channels last, and white for high values.

    With an `offset`, the pixels are those that lie there, laid out like the page's.
    """
    require_sane_size(page.imagewidth, page.imagelength, max_pixels)
    if page.samplesperpixel > 4 or page.imagedepth > 1:
        raise ValueError("it holds a volume or a spectrum, not a grey or RGB image")
    if page.photometric == PHOTOMETRIC.SEPARATED:
        raise ValueError("it is in CMYK. Save it as grey or RGB")
    ends = (at + size for at, size in zip(page.dataoffsets, page.databytecounts, strict=True))
    if max(ends) > page.parent.filehandle.size:
        raise ValueError("it is truncated")
    pixels = page.asarray() if offset is None else _pixels_at(page, offset)
    if page.axes.startswith("S"):
        pixels = np.moveaxis(pixels, 0, -1)
    # ImageJ stores its look-up table, inverted or in colour, beside counts that it leaves alone.
    if not page.parent.is_imagej:
        if page.photometric == PHOTOMETRIC.PALETTE and page.colormap is not None:
            pixels = _through_palette(pixels, page.colormap.T)
        elif page.photometric == PHOTOMETRIC.MINISWHITE and pixels.dtype.kind in "ub":
            pixels = 2**page.bitspersample - 1 - pixels
    return upright(pixels, page.tags.valueof("Orientation", 1))


def is_cut_short(stack: TiffFile) -> bool:
    """Whether the last readable page points to one more."""
    stack.filehandle.seek(stack.pages.next_page_offset or 0)
    pointer = stack.filehandle.read(struct.calcsize(stack.tiff.offsetformat))
    return any(pointer) or not pointer


def _through_palette(indices: NDArray[Any], colours: NDArray[np.uint16]) -> NDArray[Any]:
    is_8_bit = indices.dtype.itemsize == 1 and colours.max() > 255
    return np.asarray(((colours >> 8).astype(np.uint8) if is_8_bit else colours)[indices])


def _pixels_at(like: TiffPage, offset: int) -> NDArray[Any]:
    dtype = np.dtype(like.dtype).newbyteorder("<" if like.parent.byteorder == "<" else ">")
    like.parent.filehandle.seek(offset)
    return like.parent.filehandle.read_array(dtype, like.size).reshape(like.shape)


def _planes_are_frames(page: TiffPage) -> bool:
    """Unless told otherwise, tifffile saves three or four frames as one image's colour planes."""
    is_whole_file = _declared_frames(page.parent) == 1 and page.is_shaped
    return is_whole_file and page.axes.startswith("S") and page.bitspersample > 8


def _declared_frames(stack: TiffFile) -> int:
    first = stack.pages.first
    if (described := first.shaped_description or "").startswith("{"):
        return int(math.prod(json.loads(described)["shape"]) // max(1, first.size))
    return int((stack.imagej_metadata or {}).get("images", 1))


def _rate_hz(stack: TiffFile) -> float | None:
    stated = stack.imagej_metadata or {}
    interval, unit = stated.get("finterval", 0), stated.get("tunit", "sec")
    if stack.is_ome and stack.ome_metadata:
        image = tifffile.xml2dict(stack.ome_metadata)["OME"].get("Image", {})
        stated = (image[0] if isinstance(image, list) else image).get("Pixels", {})
        interval, unit = stated.get("TimeIncrement", 0), stated.get("TimeIncrementUnit", "s")
    interval_s = float(interval) * _SECONDS.get(str(unit).replace("\\u00B5", "µ"), 0)
    rate_hz = 1 / interval_s if interval_s else float(stated.get("fps", 0))
    return rate_hz if 0 < rate_hz < math.inf else None
