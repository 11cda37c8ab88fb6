"""PGM and PPM with their stored values. Pillow would stretch them by their `maxval`."""

import math
import re
from pathlib import Path

import numpy as np

from drivers.files.picture import Header, Picture, Pictures
from drivers.files.pixels import require_sane_size

SIGNATURES = (b"P2", b"P3", b"P5", b"P6")
_HEAD = re.compile(rb"\s*P([2356])" + rb"(?:\s|#[^\r\n]*+)++(\d{1,9})" * 3 + rb"\s")
_MAX_HEAD_BYTES = 1 << 16
_MAX_TEXT_BYTES_A_VALUE = 16


def netpbm_pictures(path: Path, max_pixels: int) -> Pictures:
    """A binary file may hold one image after another."""
    with path.open("rb") as file:
        start = 0
        while (text := file.read(_MAX_HEAD_BYTES)).strip():
            if not (head := _HEAD.match(text)):
                raise ValueError(f"its header at byte {start} is damaged")
            kind, width, height, maxval = map(int, head.groups())
            require_sane_size(width, height, max_pixels)
            if not 0 < maxval < 65536:
                raise ValueError(f"its maxval is {maxval}, and may be 1 to 65535")
            shape = (height, width, 3) if kind in (3, 6) else (height, width)
            dtype, count = np.dtype(">u2" if maxval > 255 else "u1"), math.prod(shape)
            file.seek(start + head.end())
            if kind in (2, 3):
                text = file.read(count * _MAX_TEXT_BYTES_A_VALUE)
                values = np.fromstring(text, np.uint16, sep=" ")
            else:
                values = np.fromfile(file, dtype, count)
            if values.size < count:
                raise ValueError("it is truncated")
            header = Header(bit_depth=max(maxval.bit_length(), 8))
            yield Picture(path, values[:count].reshape(shape), header)
            start = file.tell()
