"""libosdp's own control panel, on a pseudo-terminal that stands for the RS-485 bus."""

import os
from contextlib import suppress
from importlib.util import find_spec

from tests.prerequisites import require


class Bus:
    """The panel's end of the line. The reader opens `device`."""

    def __init__(self):
        require(find_spec("osdp") and hasattr(os, "openpty"), "needs the osdp extra and a pty")
        import tty

        self._own, self._other = os.openpty()
        tty.setraw(self._other)
        os.set_blocking(self._own, False)
        self.device = os.ttyname(self._other)
        self.is_cut = False
        self.loses = lambda reply: False
        self.commands = 0
        self.carried = b""
        self.panel, self.cards = None, []

    def start_panel(self, key, address=0, pairs=False, on_card=lambda: None):
        import osdp

        def note(_, event):
            if isinstance(event, osdp.events.CardRead):
                bits = f"{int.from_bytes(event.data):0{8 * len(event.data)}b}"
                self.cards.append(bits[: event.bits])
                on_card()
            return 0

        self.stop_panel()
        flags = [osdp.LibFlag.InstallMode] if pairs else [osdp.LibFlag.EnforceSecure] * bool(key)
        info = osdp.PDInfo(address, self, key, flags=flags)
        self.panel = osdp.ControlPanel([info], osdp.LogLevel.Emergency, note)
        self.panel.start()

    def stop_panel(self):
        if self.panel:
            self.panel.teardown()
        self.panel = None

    def read(self, max_bytes):
        with suppress(BlockingIOError):
            reply = os.read(self._own, max_bytes)
            self.carried += reply
            return b"" if self.is_cut or self.loses(reply) else reply
        return b""

    def write(self, command):
        self.commands += 1
        return len(command) if self.is_cut else os.write(self._own, command)

    def flush(self):
        self.read(4096)

    def close(self):
        self.stop_panel()
        os.close(self._own)
        os.close(self._other)
