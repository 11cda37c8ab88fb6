"""The frames between a camera's receiving thread and its reader."""

import math
import time
from collections import Counter, deque
from threading import Condition

from drivers.camera import CameraError, Frame, FrameStatus, Loss
from drivers.genicam.device import Block
from drivers.genicam.ledger import Ledger

CAPACITY_BYTES = 160 << 20
"""5.4 s of a Gobi's stream. Beyond it the oldest frame is dropped, and counted as an overrun."""
CAPACITY_FRAMES = 2000


class Inbox:
    """Safe for any thread."""

    def __init__(self) -> None:
        self.frozen_until_s = -math.inf
        self.last_heard_s = -math.inf
        self._changed = Condition()
        self._frames: deque[Frame] = deque()
        self._ledger = Ledger()
        self._overruns = 0
        self._forgiven: Counter[Loss] = Counter()
        self._last_rows = b""
        self._closed: tuple[float, str] | None = None

    @property
    def losses(self) -> Counter[Loss]:
        with self._changed:
            now_s = self._closed[0] if self._closed else time.monotonic()
            overruns = Counter({Loss.OVERRUN: self._overruns})
            return self._ledger.losses(now_s) + overruns - self._forgiven

    @property
    def period_s(self) -> float | None:
        with self._changed:
            return self._ledger.period_s

    def report(self, transport_losses: Counter[Loss]) -> None:
        with self._changed:
            if not self._closed and self._ledger.report(transport_losses):
                self.last_heard_s = time.monotonic()

    def put(self, block: Block) -> None:
        now_s = time.monotonic()
        with self._changed:
            if self._closed:
                return
            self.last_heard_s = now_s
            ledger = self._ledger
            ledger.enter(block.id, block.time_s, now_s)
            # A sensor's noise changes every row of every frame, so a few rows reveal a repeat.
            rows = block.counts[::8].tobytes()
            frozen = rows == self._last_rows or now_s < self.frozen_until_s
            self._last_rows = rows
            if len(self._frames) > min(CAPACITY_BYTES // block.counts.nbytes, CAPACITY_FRAMES):
                self._frames.popleft()
                self._overruns += 1
            status = FrameStatus.FROZEN if frozen else FrameStatus.OK
            self._frames.append(
                Frame(block.counts, ledger.frame_id, ledger.time_s, time.time(), status)
            )
            self._changed.notify()

    def get(self, timeout_s: float) -> Frame | None:
        with self._changed:
            self._changed.wait_for(lambda: self._frames or self._closed, timeout_s)
            if self._closed:
                raise CameraError(self._closed[1])
            return self._frames.popleft() if self._frames else None

    def interrupt(self) -> None:
        with self._changed:
            self._ledger.interrupt()

    def disconnect(self) -> None:
        with self._changed:
            self._ledger.disconnect()

    def clear(self) -> None:
        """Forget the frames and the losses so far."""
        with self._changed:
            self._frames.clear()
            self._forgiven += self.losses

    def close(self, reason: str) -> None:
        with self._changed:
            self._closed = self._closed or (time.monotonic(), reason)
            self._frames.clear()
            self._changed.notify_all()
