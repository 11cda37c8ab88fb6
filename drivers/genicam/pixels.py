"""From a transport's bytes to counts that the receiver owns."""

from dataclasses import dataclass

import numpy as np

from drivers.camera import Counts

BIT_DEPTHS = {"Mono16": 16, "Mono14": 14, "Mono12": 12, "Mono10": 10, "Mono8": 8}
"""The pixel formats that can be read, best first. All but Mono8 take two bytes a pixel."""


@dataclass(frozen=True)
class PixelLayout:
    width: int
    height: int
    bit_depth: int
    byte_order: str

    def decode(self, payload: bytes | memoryview, line_padding: int) -> Counts | None:
        """A copy without the padding that ends each line, or None if the payload is too short."""
        word = ">u2" if self.byte_order == "big" else "<u2"
        pixel = np.dtype("u1" if self.bit_depth == 8 else word)
        stride = self.width * pixel.itemsize + line_padding
        if len(payload) < stride * self.height - line_padding:
            return None
        lines = np.ndarray((self.height, self.width), pixel, payload, 0, (stride, pixel.itemsize))
        return lines.astype(np.uint16, order="C")
