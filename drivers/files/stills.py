"""Images and TIFF stacks as a run of pictures."""

import json
import math
import struct
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import tifffile
from numpy.typing import NDArray

from drivers.files.images import decode_image, decode_page, decoding, is_tiff
from drivers.files.replay import Damage, Picture, Pictures


def still_pictures(paths: Iterable[Path]) -> Pictures:
    """Every frame of every file, in order."""
    for path in paths:
        try:
            with decoding(path):
                stack = tifffile.TiffFile(path) if is_tiff(path) else None
            if stack is None:
                yield _picture(path, partial(decode_image, path))
            else:
                with stack:
                    yield from _stack_pictures(path, stack)
        except (ValueError, FileNotFoundError) as error:
            yield Damage(str(error))


def stack_rate_hz(path: Path) -> float | None:
    """The frame rate that ImageJ saved with a stack, if any."""
    with decoding(path), tifffile.TiffFile(path) as stack:
        metadata = stack.imagej_metadata or {}
        interval_s = metadata.get("finterval") if metadata.get("tunit", "sec") == "sec" else None
        rate_hz = 1 / float(interval_s) if interval_s else float(metadata.get("fps", 0))
    return rate_hz if 0 < rate_hz < math.inf else None


def is_cut_short(stack: tifffile.TiffFile) -> bool:
    """Whether the last readable page points to one more."""
    stack.filehandle.seek(stack.pages.next_page_offset or 0)
    pointer = stack.filehandle.read(struct.calcsize(stack.tiff.offsetformat))
    return any(pointer) or not pointer


def _stack_pictures(path: Path, stack: tifffile.TiffFile) -> Pictures:
    with decoding(path):
        first = stack.pages.first
        pages, cut_short = len(stack.pages), is_cut_short(stack)
        declared = _declared_frames(stack)
    if pages == 1 and declared > 1 and first.is_final:
        # Only the first page is described, as ImageJ does past 4 GB. The others' pixels follow.
        start = first.dataoffsets[0]
        present = min(declared, max(0, stack.filehandle.size - start) // max(1, first.nbytes))
        for index in range(present):
            yield _picture(path, partial(_read_run, first, start + index * first.nbytes))
        if present < declared:
            yield Damage(f"{path} is truncated.", declared - present)
        return
    for index in range(pages):
        with decoding(path):
            page = stack.pages.get(index).aspage()
        if not (index and page.is_reduced):  # a thumbnail is no frame
            yield _picture(path, partial(decode_page, page))
    if cut_short:
        yield Damage(f"{path} is truncated: its last frames are gone.")


def _declared_frames(stack: tifffile.TiffFile) -> int:
    first = stack.pages.first
    if (described := first.shaped_description or "").startswith("{"):
        return int(math.prod(json.loads(described)["shape"]) // max(1, first.size))
    return int((stack.imagej_metadata or {}).get("images", 1))


def _read_run(like: tifffile.TiffPage, offset: int) -> NDArray[Any]:
    dtype = np.dtype(like.dtype).newbyteorder("<" if like.parent.byteorder == "<" else ">")
    like.parent.filehandle.seek(offset)
    return like.parent.filehandle.read_array(dtype, like.size).reshape(like.shape)


def _picture(path: Path, decode: Callable[[], NDArray[Any]]) -> Picture | Damage:
    try:
        with decoding(path):
            return Picture(path, decode())
    except ValueError as error:
        return Damage(str(error))
