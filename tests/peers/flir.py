"""Aravis's fake camera behind a real FLIR camera's own description.

The argument is the description's path. Both that are known use Pleora's registers, whose values
are passed on to Aravis's. The registers start as an A35 does: 8 bits, and automatic gain.
"""

import sys
import threading
import time

import numpy as np

from tests.peers.aravis import (
    ACQUISITION,
    FRAME_PERIOD_US,
    HEIGHT,
    PIXEL_FORMAT,
    WIDTH,
    AravisCamera,
)
from tests.peers.network import serve

REGISTERS = {
    "Width": (0xD300, 320),
    "Height": (0xD304, 256),
    "PixelFormat": (0xD308, 0x0108_0001),
    "CMOSBitDepth": (0xEA50, 1),
    "SensorGainMode": (0xE980, 0),
    "NUCMode": (0xE984, 1),
    "TemperatureLinearMode": (0xEA08, 0),
    "TemperatureLinearResolution": (0xEA0C, 1),
}
PAYLOAD_SIZE, START, STOP = 0xD30C, 0xD314, 0xD318
SCENE_COUNTS = 7600


class Flir(AravisCamera):
    def __init__(self, description):
        super().__init__("FLIR-1", description.encode())
        self._has_depth_switch = "A35" in description
        for address, initial in REGISTERS.values():
            self.poke(address, initial)
        self.poke(FRAME_PERIOD_US, 20_000)
        self._random = np.random.default_rng(0)
        self.draw_with(self._draw)
        threading.Thread(target=self._obey, daemon=True).start()

    def get(self, name):
        return self.peek(REGISTERS[name][0])

    def _obey(self):
        while True:
            width, height, pixel_format = map(self.get, ("Width", "Height", "PixelFormat"))
            self.poke(PAYLOAD_SIZE, width * height * (pixel_format >> 16 & 0xFF) // 8)
            if self.peek(STOP):
                self.poke(STOP, 0)
                self.poke(ACQUISITION, 0)
            elif self.peek(START):
                self.poke(START, 0)
                for address, value in {
                    WIDTH: width,
                    HEIGHT: height,
                    PIXEL_FORMAT: pixel_format,
                }.items():
                    self.poke(address, value)
                self.poke(ACQUISITION, 1)
            time.sleep(0.005)

    def _draw(self):
        is_video = self._has_depth_switch and self.get("CMOSBitDepth")
        level = 100 if is_video else SCENE_COUNTS
        shape = self.peek(HEIGHT), self.peek(WIDTH)
        return self._random.integers(level - 5, level + 6, shape, np.uint16)


if __name__ == "__main__":
    serve(Flir(*sys.argv[1:]))
