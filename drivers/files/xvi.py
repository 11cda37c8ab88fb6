"""Xenics `.xvi` recordings, version 2.

Built from a description of the format. It has never read a file that a camera made.
"""

import struct
from pathlib import Path
from typing import NamedTuple

import numpy as np

from drivers.files.picture import Damage, Header, Picture, Pictures
from drivers.files.pixels import require_sane_size

LAYOUT = struct.Struct("<10I4B2I")
FOOTER = struct.Struct("<12xQI")
"""Unix time in microseconds, and a frame counter."""
_LIKELY_UNIX_TIMES_S = (9e8, 4.2e9)
_MOST_FRAMES_A_SECOND = 5000


class _Layout(NamedTuple):
    major: int
    minor: int
    frame_bytes: int
    """From one frame to the next: the pixels, then a footer."""
    bit_depth: int
    width: int
    height: int
    rate_hz: int
    start: int
    stream_size: int
    real_frame_size: int
    pixel_format: int
    channels: int
    channel_bytes: int
    alignment: int
    camera_id: int
    serial: int


def xvi_pictures(path: Path, max_pixels: int) -> Pictures:
    """A footer counts only if its time is a likely one, since not every camera fills it in."""
    layout = _read_layout(path, max_pixels)
    bit_depth = layout.bit_depth if 8 <= layout.bit_depth <= 8 * layout.channel_bytes else None
    header = Header("Xenics .xvi", str(layout.serial or ""), layout.rate_hz or None, bit_depth)
    last: tuple[float, int] | None = None
    with path.open("rb") as file:
        for offset in range(layout.start, path.stat().st_size, layout.frame_bytes):
            pixels = np.empty((layout.height, layout.width), f"<u{layout.channel_bytes}")
            file.seek(offset)
            if file.readinto(pixels.data) < pixels.nbytes:
                yield Damage(f"{path} ends inside a frame.")
                return
            footer = file.read(min(layout.frame_bytes - pixels.nbytes, FOOTER.size))
            stamp = _stamp(footer)
            time_s = stamp and stamp[0]
            yield Picture(path, pixels, header, time_s, time_s, _missed(last, stamp))
            last = stamp


def _stamp(footer: bytes) -> tuple[float, int] | None:
    microseconds, counter = FOOTER.unpack(footer) if len(footer) == FOOTER.size else (0, 0)
    earliest_s, latest_s = _LIKELY_UNIX_TIMES_S
    return (microseconds / 1e6, counter) if earliest_s < microseconds / 1e6 < latest_s else None


def _missed(earlier: tuple[float, int] | None, later: tuple[float, int] | None) -> int:
    """A step that the camera had no time to make is a new start of its counter."""
    if earlier is None or later is None:
        return 0
    step = (later[1] - earlier[1]) % 2**32
    return step - 1 if 1 < step < (later[0] - earlier[0]) * _MOST_FRAMES_A_SECOND else 0


def _read_layout(path: Path, max_pixels: int) -> _Layout:
    with path.open("rb") as file:
        start = file.read(LAYOUT.size)
    if len(start) < LAYOUT.size:
        raise ValueError("it is too short for an .xvi header")
    layout = _Layout(*LAYOUT.unpack(start))
    if layout.major != 2:
        raise ValueError(f"its .xvi version is {layout.major}.{layout.minor}; only 2 is known")
    if layout.channels != 1 or layout.channel_bytes not in (1, 2):
        raise ValueError("only .xvi files of 8- or 16-bit grey are known")
    require_sane_size(layout.width, layout.height, max_pixels)
    pixel_bytes = layout.width * layout.height * layout.channel_bytes
    if layout.frame_bytes < pixel_bytes or layout.start < LAYOUT.size:
        raise ValueError("its header's sizes contradict each other")
    if path.stat().st_size < layout.start + pixel_bytes:
        raise ValueError("it ends before its first frame does")
    return layout
