"""Appends 16-bit frames to a TIFF that is valid after every one of them.

A page is written whole before the previous page is made to point at it, so a crash or a full disk
can only leave bytes that nothing refers to. TIFF libraries promise no such order.
"""

import struct
from pathlib import Path

from drivers.camera import Counts

SIGNATURE = b"II*\0"
POINTER = struct.Struct("<I")
ENTRY = struct.Struct("<HHII")
ASCII, SHORT, LONG = 2, 3, 4
ENTRIES = 10
DIRECTORY_BYTES = 2 + ENTRIES * ENTRY.size + POINTER.size


class StackWriter:
    def __init__(self, path: Path) -> None:
        """Raises FileExistsError rather than touch an earlier file."""
        self.path = path
        self.size = 0
        """Bytes up to the end of the last whole page."""
        self._file = path.open("xb", buffering=0)
        self._last_pointer = len(SIGNATURE)

    def append(self, counts: Counts, description: str) -> None:
        head = b"" if self.size else SIGNATURE + POINTER.pack(0)
        text = description.encode("ascii") + b"\0"
        directory_at = self.size + len(head)
        text_at = directory_at + DIRECTORY_BYTES
        pixels_at = text_at + len(text) + -(text_at + len(text)) % 4
        height, width = counts.shape
        entries = [
            (256, LONG, 1, width),
            (257, LONG, 1, height),
            (258, SHORT, 1, 16),  # bits a sample
            (259, SHORT, 1, 1),  # no compression
            (262, SHORT, 1, 1),  # zero is black
            (270, ASCII, len(text), text_at),
            (273, LONG, 1, pixels_at),
            (277, SHORT, 1, 1),  # samples a pixel
            (278, LONG, 1, height),  # rows in the one strip
            (279, LONG, 1, counts.nbytes),
        ]
        head += struct.pack("<H", ENTRIES) + b"".join(ENTRY.pack(*entry) for entry in entries)
        head += POINTER.pack(0) + text.ljust(pixels_at - text_at, b"\0")
        self._write(self.size, memoryview(head))
        self._write(pixels_at, counts.astype("<u2", order="C", copy=False).data.cast("B"))
        self._write(self._last_pointer, memoryview(POINTER.pack(directory_at)))
        self._last_pointer = text_at - POINTER.size
        self.size = pixels_at + counts.nbytes

    def close(self) -> None:
        """Give back the space of a half-written page. A file with no page is removed."""
        with self._file:
            self._file.truncate(self.size)
        if not self.size:
            self.path.unlink()

    def _write(self, offset: int, data: memoryview) -> None:
        self._file.seek(offset)
        while data:
            data = data[self._file.write(data) :]
