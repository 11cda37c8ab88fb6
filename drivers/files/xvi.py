"""Xenics `.xvi` recordings, version 2.

Built from a description of the format. It has never read a file that a camera made.
"""

import struct
from pathlib import Path
from typing import NamedTuple

import numpy as np

from drivers.files.images import decoding
from drivers.files.pixels import require_sane_size
from drivers.files.replay import Damage, FileCamera, Picture, Pictures, play

LAYOUT = struct.Struct("<10I4B2I")


class Header(NamedTuple):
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


def open_xvi(path: Path) -> FileCamera:
    with decoding(path):
        header = _read_header(path)
    serial = str(header.serial or "")
    return play(_pictures(path, header), False, "Xenics .xvi", header.rate_hz or None, serial)


def _read_header(path: Path) -> Header:
    with path.open("rb") as file:
        start = file.read(LAYOUT.size)
    if len(start) < LAYOUT.size:
        raise ValueError("it is too short for an .xvi header")
    header = Header(*LAYOUT.unpack(start))
    if header.major != 2:
        raise ValueError(f"its .xvi version is {header.major}.{header.minor}; only 2 is known")
    if header.channels != 1 or header.channel_bytes not in (1, 2):
        raise ValueError("only .xvi files of 8- or 16-bit grey are known")
    require_sane_size(header.width, header.height)
    pixel_bytes = header.width * header.height * header.channel_bytes
    if header.frame_bytes < pixel_bytes or header.start < LAYOUT.size:
        raise ValueError("its header's sizes contradict each other")
    if path.stat().st_size < header.start + pixel_bytes:
        raise ValueError("it ends before its first frame does")
    return header


def _pictures(path: Path, header: Header) -> Pictures:
    with path.open("rb") as file:
        for offset in range(header.start, path.stat().st_size, header.frame_bytes):
            pixels = np.empty((header.height, header.width), f"<u{header.channel_bytes}")
            file.seek(offset)
            whole = file.readinto(pixels.data) == pixels.nbytes
            yield Picture(path, pixels) if whole else Damage(f"{path} ends inside a frame.")
