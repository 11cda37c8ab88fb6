"""Aravis's fake camera, given a Gobi's node map, a noisy thermal scene and a shutter.

Arguments: a folder for the node map, and a serial number.
"""

import ctypes
import sys
import threading
import time
from pathlib import Path

import numpy as np
import tifffile

from tests.peers.aravis import AravisCamera, call
from tests.peers.gobi_xml import NODES, node_map
from tests.peers.network import serve

SHUTTER_COUNTS = 5000
SHUTTER_S = 0.1
NOISE_COUNTS = 6
TRIGGER_MODE = 0x300
FillPattern = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p, *[ctypes.c_uint32] * 3)


def scene():
    rows, columns = np.mgrid[:480, :640]
    return 20_000 + 3 * columns + 2000 * (np.hypot(rows - 60, columns - 80) < 40)


class Gobi(AravisCamera):
    def __init__(self, folder, serial):
        xml = Path(folder, "gobi.xml")
        xml.write_text(node_map())
        super().__init__(serial, bytes(xml))
        for node in NODES.values():
            self.poke(node.address, node.initial)
        self._scenes = scene().astype(np.uint16)[None]
        noise = np.random.default_rng(0).normal(0, NOISE_COUNTS, (520, 680))
        self._noise = (
            noise.round().astype(np.int16).view(np.uint16)
        )  # Sums wrap to the right value.
        self._frames, self._calibrations, self._word = 0, 0, "<u2"
        self._shut_until, self._while_shut = 0, "show"
        self._fill_pattern = FillPattern(self._fill)
        call("fake_camera_set_fill_pattern", self._camera, self._fill_pattern, None)
        threading.Thread(target=self._obey, daemon=True).start()

    def get(self, name):
        return self.peek(NODES[name].address)

    def set(self, name, value):
        self.poke(NODES[name].address, value)

    def settings(self):
        return {name: self.get(name) for name in NODES} | {"packet size": self.peek(0x0D04)}

    def calibrations(self):
        return self._calibrations

    def send_big_endian(self):
        self._word = ">u2"

    def play(self, recording):
        """Show its frames, again and again, in place of the still scene."""
        self._scenes = tifffile.imread(recording)

    def close_shutter(self, seconds, frames):
        """Meanwhile frames `show` the shutter, `repeat` or `stop`."""
        self._shut_until, self._while_shut = time.monotonic() + seconds, frames

    def _shut(self, style):
        return self._while_shut == style and time.monotonic() < self._shut_until

    def _obey(self):
        while True:
            if self.get("Calibrate"):
                self.set("Calibrate", 0)
                self._calibrations += 1
                self.close_shutter(SHUTTER_S, "show")
            elif not self.get("AcquisitionStart"):
                self.close_shutter(SHUTTER_S, "show")  # So that every start finds it closed.
            self.poke(TRIGGER_MODE, self._shut("stop"))
            time.sleep(0.01)

    def _fill(self, buffer, *_):
        if not self._shut("repeat"):
            self._frames += 1
        width, height, x, y = map(self.get, ("Width", "Height", "OffsetX", "OffsetY"))
        image = self._scenes[self._frames % len(self._scenes), y : y + height, x : x + width]
        if self._shut("show"):
            image = np.full_like(image, SHUTTER_COUNTS)
        elif not self.get("GainControl"):
            image = (image * (1 + 0.1 * np.sin(self._frames / 5))).astype(np.uint16)
        top, left = divmod(self._frames % 1600, 40)
        data = (image + self._noise[top : top + height, left : left + width]).astype(self._word)
        size = ctypes.c_size_t()
        target = call("buffer_get_data", ctypes.c_void_p(buffer), ctypes.byref(size))
        pixel_bits = self.get("PixelFormat") >> 16 & 0xFF
        ctypes.memmove(target, data.ctypes.data, data.size * pixel_bits // 8)


if __name__ == "__main__":
    serve(Gobi(*sys.argv[1:]))
