"""Writes FLIR's formats. ExifTool and flyr read what it writes, which keeps it honest."""

import io
import struct

import imagecodecs
import numpy as np
from PIL import Image

FLOATS = {
    **{0x20: 0.95, 0x24: 3.0, 0x28: 291.15, 0x2C: 295.15, 0x30: 298.15, 0x34: 0.9, 0x3C: 0.4},
    **{0x58: 17_500.0, 0x5C: 1430.0, 0x60: 1.0, 0x30C: 0.0125},
    **{0x70: 0.006569, 0x74: 0.01262, 0x78: -0.002276, 0x7C: -0.00667, 0x80: 1.9},
}
START_S = 1_600_000_000


def block(counts, coding="raw", order=">", time_s=0.0, planck_o=-2500, floats=FLOATS):
    """One frame. `order` is the directory's."""
    inner = ">" if coding == "big-endian raw" else "<"
    pixels = {
        "raw": lambda: counts.astype("<u2").tobytes(),
        "big-endian raw": lambda: counts.astype(">u2").tobytes(),
        "png": lambda: imagecodecs.png_encode(counts.byteswap()),
        "proper png": lambda: imagecodecs.png_encode(counts),
        "jpeg-ls": lambda: imagecodecs.jpegls_encode(counts),
    }[coding]()
    records = {1: struct.pack(f"{inner}3H26x", 2, *counts.shape[::-1]) + bytes(pixels)}
    if floats:
        records = {32: _camera_info(time_s, planck_o, floats), **records}
    head = b"FFF\0Test".ljust(20, b"\0") + struct.pack(f"{order}3I32x", 100, 64, 4)
    at, directory = 192, b""
    for kind, record in records.items():
        directory += struct.pack(f"{order}2H4I12x", kind, 1, 100, 1, at, len(record))
        at += len(record)
    return head + directory.ljust(128, b"\0") + b"".join(records.values())


def jpeg(fff, orientation=1):
    """A picture in false colour, with the block in its APP1 segments."""
    picture, exif = io.BytesIO(), Image.Exif()
    exif[274] = orientation
    Image.fromarray(np.full((48, 64, 3), (200, 30, 90), np.uint8)).save(picture, "JPEG", exif=exif)
    chunks = [fff[at : at + 60_000] for at in range(0, len(fff), 60_000)]
    segments = b"".join(
        struct.pack(">HH6s2B", 0xFFE1, len(chunk) + 10, b"FLIR\0\1", number, len(chunks) - 1)
        + chunk
        for number, chunk in enumerate(chunks)
    )
    return picture.getvalue()[:2] + segments + picture.getvalue()[2:]


def _camera_info(time_s, planck_o, floats):
    record = bytearray(2476)
    for at, value in floats.items():
        struct.pack_into("<f", record, at, value)
    struct.pack_into("<H", record, 0, 2)
    struct.pack_into("<32s16x16s", record, 0xD4, b"Test T1", b"4711")
    struct.pack_into("<i", record, 0x308, planck_o)
    struct.pack_into("<2I", record, 0x384, *divmod(round(1000 * (START_S + time_s)), 1000))
    struct.pack_into("<H", record, 0x464, 30)
    return bytes(record)
