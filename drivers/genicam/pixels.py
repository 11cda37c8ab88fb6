"""From a transport's bytes to counts that the receiver owns."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from drivers.camera import Counts

BIT_DEPTHS = {"Mono16": 16, "Mono14": 14, "Mono12": 12, "Mono10": 10, "Mono8": 8}
"""The pixel formats that can be read, best first. All but Mono8 take two bytes a pixel."""
FOOTER_ROWS = 4
"""A camera may send what it knows of a frame as so many rows below it."""


@dataclass(frozen=True)
class PixelLayout:
    width: int
    height: int
    bit_depth: int
    byte_order: str

    def adopt(self, pixels: NDArray[Any]) -> Counts | None:
        """A transport's own copy, read as little-endian. None if it is of another size."""
        if pixels.shape[1:] != (self.width,) or not 0 <= len(pixels) - self.height <= FOOTER_ROWS:
            return None
        pixels = pixels[: self.height]
        if self.byte_order == "big":
            pixels.byteswap(inplace=True)
        return pixels.astype(np.uint16, copy=False)

    def decode(self, payload: bytes | memoryview, line_padding: int) -> Counts | None:
        """A copy without the padding that ends each line, or None if the payload is too short."""
        word = ">u2" if self.byte_order == "big" else "<u2"
        pixel = np.dtype("u1" if self.bit_depth == 8 else word)
        stride = self.width * pixel.itemsize + line_padding
        if len(payload) < stride * self.height - line_padding:
            return None
        lines = np.ndarray((self.height, self.width), pixel, payload, 0, (stride, pixel.itemsize))
        return lines.astype(np.uint16, order="C")
