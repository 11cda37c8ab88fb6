"""Aravis's fake camera, given a Gobi's node map, a noisy thermal scene and a shutter.

Arguments: a folder for the node map, a serial number, and JSON for any other option.
"""

import json
import sys
import threading
import time
from pathlib import Path

import numpy as np
import tifffile

from drivers.genicam.network import BIG_ENDIAN_PIXELS, Register
from tests.peers.aravis import HEIGHT, MAC_LOW, TRIGGER_MODE, AravisCamera
from tests.peers.gobi_xml import NODES, node_map
from tests.peers.network import CAMERA, serve

SHUTTER_COUNTS = 5000
SHUTTER_S = 0.1
NOISE_COUNTS = 6
GAINS = (1, 0.5, 1 / 3)


def scene():
    rows, columns = np.mgrid[:480, :640]
    return 20_000 + 3 * columns + 2000 * (np.hypot(rows - 60, columns - 80) < 40)


class Gobi(AravisCamera):
    def __init__(self, folder, serial, address=CAMERA, footer_rows=0, mac_low=0):
        xml = Path(folder, "gobi.xml")
        xml.write_text(node_map(footer_rows))
        super().__init__(serial, bytes(xml), address)
        for node in NODES.values():
            self.poke(node.address, node.initial)
        self.poke(HEIGHT, 480 + footer_rows)
        self.poke(MAC_LOW, mac_low)
        self._footer_rows = footer_rows
        self._scenes = scene().astype(np.uint16)[None]
        noise = np.random.default_rng(0).normal(0, NOISE_COUNTS, (520, 680))
        self._noise = (
            noise.round().astype(np.int16).view(np.uint16)
        )  # Sums wrap to the right value.
        self._frames, self._calibrations, self._word = 0, 0, "<u2"
        self._shut_until, self._while_shut = 0, "show"
        self.draw_with(self._draw)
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
            is_triggered = self.get("TriggerInEnable") or self.get("TriggerInMode")
            self.poke(TRIGGER_MODE, is_triggered or self._shut("stop"))
            time.sleep(0.01)

    def _draw(self):
        if not self._shut("repeat"):
            self._frames += 1
        width, height, x, y = map(self.get, ("Width", "Height", "OffsetX", "OffsetY"))
        height -= self._footer_rows
        image = self._scenes[self._frames % len(self._scenes), y : y + height, x : x + width]
        if gain := self.get("DeviceGain"):
            image = (image * GAINS[gain]).astype(np.uint16)
        if self._shut("show"):
            image = np.full_like(image, SHUTTER_COUNTS)
        elif not self.get("GainControl"):
            image = (image * (1 + 0.1 * np.sin(self._frames / 5))).astype(np.uint16)
        top, left = divmod(self._frames % 1600, 40)
        counts = image + self._noise[top : top + height, left : left + width]
        if self._footer_rows:
            counts = np.vstack([counts, np.full((self._footer_rows, width), self._frames % 65536)])
        is_flagged = self.peek(Register.PACKET_SIZE) & BIG_ENDIAN_PIXELS
        return counts.astype(">u2" if is_flagged else self._word)


if __name__ == "__main__":
    serve(Gobi(*sys.argv[1:3], **json.loads("".join(sys.argv[3:]) or "{}")))
