"""NumPy's `.npy` files: an image, or frames along the first axis."""

from pathlib import Path
from typing import BinaryIO

import numpy as np
from numpy.lib import format as npy

from drivers.files.picture import Damage, Header, Picture, Pictures
from drivers.files.pixels import require_sane_size

SIGNATURE = npy.MAGIC_PREFIX
_MAX_CHANNELS = 4
_LEAST_SIDE_IN_A_FOLDER = 16


def npy_pictures(path: Path, max_pixels: int) -> Pictures:
    """Holds one frame in memory at a time, and never unpickles."""
    with path.open("rb") as file:
        shape, is_fortran, dtype = _read_header(file)
        frames, frame_shape = _as_frames(shape)
        require_sane_size(frame_shape[1], frame_shape[0], max_pixels)
        start, count = file.tell(), int(np.prod(frame_shape))
        present = min(frames, (path.stat().st_size - start) // (count * dtype.itemsize))
        if is_fortran and present == frames:  # Its frames are interleaved.
            stack = np.memmap(file, dtype, "r", start, (frames, *frame_shape), "F")
            yield from (Picture(path, np.array(frame), Header("NumPy array")) for frame in stack)
            return
        present *= not is_fortran
        for _ in range(present):
            pixels = np.fromfile(file, dtype, count).reshape(frame_shape)
            yield Picture(path, pixels, Header("NumPy array"))
        if present < frames:
            yield Damage(f"Cannot read all of {path}: it is truncated.", frames - present)


def holds_images(path: Path) -> bool:
    """Labels and other lists of numbers often lie beside images."""
    try:
        with path.open("rb") as file:
            return min(_as_frames(_read_header(file)[0])[1][:2]) >= _LEAST_SIDE_IN_A_FOLDER
    except _NoImage:
        return False
    except (ValueError, OSError):
        return True  # It may be a damaged one, which must be reported.


class _NoImage(ValueError):
    pass


def _read_header(file: BinaryIO) -> tuple[tuple[int, ...], bool, np.dtype]:
    read = (
        npy.read_array_header_1_0 if npy.read_magic(file) == (1, 0) else npy.read_array_header_2_0
    )
    shape, is_fortran, dtype = read(file)
    if dtype.kind not in "buif":
        raise _NoImage(f"it holds values of the type {dtype}, not plain numbers")
    return shape, is_fortran, dtype


def _as_frames(shape: tuple[int, ...]) -> tuple[int, tuple[int, ...]]:
    image_axes = 3 if len(shape) > 2 and shape[-1] <= _MAX_CHANNELS else 2
    frames, image = shape[:-image_axes], shape[-image_axes:]
    if len(frames) == 2 and frames[1] == 1:  # frames, channels, rows, columns
        frames = frames[:1]
    if len(image) < 2 or len(frames) > 1 or min(shape) < 1:
        raise _NoImage(f"its shape is {shape}, which is neither an image nor a run of them")
    if frames and not 0.4 < image[1] / image[0] < 2.5 and 0.4 < image[0] / frames[0] < 2.5:
        raise ValueError(f"its shape {shape} looks as if its frames came last. Put them first")
    return (frames or (1,))[0], image
