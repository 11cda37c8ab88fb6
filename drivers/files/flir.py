"""FLIR's radiometric files, which all hold FFF blocks: a directory, and records that it lists.

A JPEG spreads one block over its APP1 segments. `.fff`, `.seq` and `.csq` hold a block a frame.
The offsets are those that ExifTool documents. flyr reads only the JPEGs, and flirpy needs ExifTool
or several large libraries, so the few records that matter are read here.
"""

import io
import struct
from pathlib import Path
from typing import BinaryIO, NamedTuple

import numpy as np
from PIL import Image

from drivers.byte_order import smoother_when_swapped
from drivers.camera import Counts
from drivers.files.picture import Damage, Header, Picture, Pictures, picture_or_damage
from drivers.files.pixels import require_sane_size
from drivers.files.radiometry import FlirScale

SIGNATURE = b"FFF\0"
_JPEG_SEGMENT = b"FLIR\0"
_HEAD_BYTES, _ENTRY_BYTES, _MAX_ENTRIES = 64, 32, 256
_RAW_DATA, _CAMERA_INFO = 1, 32
_RAW_HEAD_BYTES = 32
_CAMERA_INFO_BYTES = 0x466
_SEARCH_BYTES = 1 << 20
_SCALE_FLOATS = {
    "emissivity": 0x20,
    "distance_m": 0x24,
    "reflected_k": 0x28,
    "air_k": 0x2C,
    "window_k": 0x30,
    "window_transmission": 0x34,
    "humidity": 0x3C,
    "planck_r1": 0x58,
    "planck_b": 0x5C,
    "planck_f": 0x60,
    "air_alpha1": 0x70,
    "air_alpha2": 0x74,
    "air_beta1": 0x78,
    "air_beta2": 0x7C,
    "air_x": 0x80,
    "planck_r2": 0x30C,
}


class _Block(NamedTuple):
    start: int
    end: int
    records: dict[int, range]
    """Where in the file the record of each type lies."""


def flir_pictures(path: Path, max_pixels: int) -> Pictures:
    """Every frame of an `.fff`, `.seq` or `.csq` file. After damage it finds the next frame."""
    size = path.stat().st_size
    with path.open("rb") as file:
        if (block := _next_block(file, 0)) is None:
            raise ValueError("its FLIR header is damaged or truncated")
        if block.start:
            yield Damage(f"{path} is damaged before byte {block.start}.")
        while block:
            picture = picture_or_damage(path, _picture, path, file, block, max_pixels)
            if _RAW_DATA in block.records:
                yield picture
            # A damaged block may be wrong about its own end.
            is_whole = isinstance(picture, Picture)
            following = _next_block(file, block.end if is_whole else block.start + _HEAD_BYTES)
            unused = (following.start if following else size) - block.end
            file.seek(block.end)
            lost = round(unused / (block.end - block.start)) or int(file.read(1) == b"F")
            if unused > 0 and lost:
                yield Damage(f"{path} is damaged or truncated at byte {block.end}.", lost)
            block = following


def flir_jpeg_picture(path: Path, segments: list[bytes], max_pixels: int) -> Picture | None:
    """The raw counts in a JPEG's APP1 segments. None if it has none: it is then only a picture."""
    chunks = {each[6]: each for each in segments if each.startswith(_JPEG_SEGMENT)}
    if not chunks:
        return None
    file = io.BytesIO(b"".join(chunks[number][8:] for number in sorted(chunks)))
    if sorted(chunks) != [*range(chunks[min(chunks)][7] + 1)] or not (block := _block_at(file, 0)):
        raise ValueError("part of its FLIR data is missing or damaged")
    return _picture(path, file, block, max_pixels) if _RAW_DATA in block.records else None


def _block_at(file: BinaryIO, start: int) -> _Block | None:
    file.seek(start)
    head = file.read(_HEAD_BYTES)
    if len(head) < _HEAD_BYTES or not head.startswith(SIGNATURE):
        return None
    order = "<" if head[0x14] else ">"
    version, directory_at, entries = struct.unpack_from(f"{order}3I", head, 0x14)
    if not (100 <= version < 200 and 0 < entries <= _MAX_ENTRIES):
        return None
    file.seek(start + directory_at)
    if len(directory := file.read(entries * _ENTRY_BYTES)) < entries * _ENTRY_BYTES:
        return None
    listed = [
        (kind, range(start + at, start + at + size))
        for kind, at, size in struct.iter_unpack(f"{order}H10x2I12x", directory)
        if kind
    ]
    end = max([file.tell(), *(place.stop for _, place in listed)])
    return _Block(start, end, dict(reversed(listed)))


def _next_block(file: BinaryIO, start: int) -> _Block | None:
    """Pixels can spell the signature too, so each find must prove to be a block."""
    if block := _block_at(file, start):
        return block
    while file.seek(start) >= 0 and len(chunk := file.read(_SEARCH_BYTES)) >= _HEAD_BYTES:
        at = -1
        while (at := chunk.find(SIGNATURE, at + 1)) >= 0:
            if block := _block_at(file, start + at):
                return block
        start += len(chunk) - len(SIGNATURE) + 1
    return None


def _picture(path: Path, file: BinaryIO, block: _Block, max_pixels: int) -> Picture:
    counts = _raw_counts(file, block.records[_RAW_DATA], max_pixels)
    is_alone = not block.start and file.seek(0, io.SEEK_END) < block.end + _HEAD_BYTES
    if (place := block.records.get(_CAMERA_INFO)) is None:
        return Picture(path, counts, Header("FLIR"))
    file.seek(place.start)
    wanted = min(len(place), _CAMERA_INFO_BYTES)
    if len(record := file.read(wanted)) < wanted:
        raise ValueError("it ends inside a frame")
    header, unix_time_s = _camera_info(record.ljust(_CAMERA_INFO_BYTES, b"\0"))
    header = header._replace(rate_hz=None) if is_alone else header
    return Picture(path, counts, header, unix_time_s, unix_time_s)


def _raw_counts(file: BinaryIO, place: range, max_pixels: int) -> Counts:
    file.seek(place.start)
    head = file.read(_RAW_HEAD_BYTES)
    order = _byte_order(head)
    width, height = struct.unpack_from(f"{order}2H", head, 2)
    require_sane_size(width, height, max_pixels)
    counts = np.empty((height, width), np.uint16)
    data = file.read(max(min(len(place) - _RAW_HEAD_BYTES, 2 * counts.nbytes + 4096), 0))
    if data.startswith(b"\x89PNG"):
        with Image.open(io.BytesIO(data), formats=["PNG"]) as image:
            if image.size != (width, height):
                raise ValueError("its raw image is not of the size that it states")
            counts[:] = np.asarray(image)
        # Most cameras put the low byte first, against PNG's rule. A few do not.
        swapped = counts.byteswap()
        return counts if smoother_when_swapped(swapped) else swapped
    if data.startswith(b"\xff\xd8\xff") and len(data) != counts.nbytes:
        if b"\xff\xd9" not in data:  # Without this end marker, the decoder runs on for seconds.
            raise ValueError("it ends inside a frame")
        from imagecodecs import jpegls_decode  # other files need not wait for it

        return np.asarray(jpegls_decode(data, out=counts))
    if len(data) < counts.nbytes:
        raise ValueError("it ends inside a frame")
    counts[:] = np.frombuffer(data, f"{order}u2", counts.size).reshape(counts.shape)
    return counts


def _camera_info(record: bytes) -> tuple[Header, float | None]:
    order = _byte_order(record)

    def number(code: str, at: int) -> float:
        return float(struct.unpack_from(order + code, record, at)[0])

    def text(at: int, size: int) -> str:
        return record[at : at + size].partition(b"\0")[0].decode(errors="replace").strip()

    floats = {name: number("f", at) for name, at in _SCALE_FLOATS.items()}
    if floats["humidity"] > 2:  # Some cameras store a percentage.
        floats["humidity"] /= 100
    scale = FlirScale(planck_o=number("i", 0x308), **floats)
    header = Header(
        model=text(0xD4, 32) or "FLIR",
        serial=text(0x104, 16),
        rate_hz=number("H", 0x464) or None,
        flir_scale=scale if scale.is_sound else None,
    )
    seconds, milliseconds = number("I", 0x384), number("I", 0x388) % 65536
    return header, seconds + milliseconds / 1000 if seconds else None


def _byte_order(record: bytes) -> str:
    """A record begins with a small number, in its own byte order."""
    return ">" if record[1] else "<"
