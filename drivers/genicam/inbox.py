"""The frames between a camera's receiving thread and its reader."""

import math
import time
from collections import Counter
from threading import RLock

from drivers.camera import CameraError, Frame, FrameStatus, Loss
from drivers.genicam.device import Block
from drivers.genicam.ledger import Ledger
from drivers.stream import FrameQueue, Overflow

CAPACITY_BYTES = 160 << 20
"""5.4 s of a Gobi's stream. Beyond it the oldest frame is dropped, and counted as an overrun."""
CAPACITY_FRAMES = 2000


class Inbox:
    """Safe for any thread. It keeps `perf_counter`'s time: Windows's other clocks tick in 16 ms."""

    def __init__(self) -> None:
        self.frozen_until_s = -math.inf
        self.last_heard_s = -math.inf
        self._lock = RLock()
        self._frames = FrameQueue(CAPACITY_FRAMES, Overflow.DROP_OLDEST)
        self._ledger = Ledger()
        self._forgiven: Counter[Loss] = Counter()
        self._last_rows = b""
        self._closed_s: float | None = None

    @property
    def losses(self) -> Counter[Loss]:
        with self._lock:
            now_s = self._closed_s or time.perf_counter()
            overruns = Counter({Loss.OVERRUN: self._frames.dropped})
            return self._ledger.losses(now_s) + overruns - self._forgiven

    @property
    def period_s(self) -> float | None:
        with self._lock:
            return self._ledger.period_s

    def report(self, transport_losses: Counter[Loss]) -> None:
        with self._lock:
            if not self._closed_s and self._ledger.report(transport_losses):
                self.last_heard_s = time.perf_counter()

    def put(self, block: Block) -> None:
        now_s = time.perf_counter()
        with self._lock:
            if self._closed_s:
                return
            self.last_heard_s = now_s
            ledger = self._ledger
            ledger.enter(block.id, block.time_s, now_s)
            # A sensor's noise changes every row of every frame, so a few rows reveal a repeat.
            rows = block.counts[::8].tobytes()
            frozen = rows == self._last_rows or now_s < self.frozen_until_s
            self._last_rows = rows
            self._frames.capacity = min(CAPACITY_BYTES // block.counts.nbytes, CAPACITY_FRAMES)
            status = FrameStatus.FROZEN if frozen else FrameStatus.OK
            self._frames.put(
                Frame(block.counts, ledger.frame_id, ledger.time_s, time.time(), status)
            )

    def get(self, timeout_s: float) -> Frame | None:
        return self._frames.get(timeout_s)

    def interrupt(self) -> None:
        with self._lock:
            self._ledger.interrupt()

    def disconnect(self) -> None:
        with self._lock:
            self._ledger.disconnect()

    def clear(self) -> None:
        """Forget the frames and the losses so far."""
        with self._lock:
            self._frames.clear()
            self._forgiven += self.losses

    def close(self, reason: str) -> None:
        with self._lock:
            self._closed_s = self._closed_s or time.perf_counter()
            self._frames.end(CameraError(reason))
            self._frames.clear()
