"""Tells a live camera's new frames from ones that it has sent before."""

import hashlib
import time

import numpy as np

from drivers.camera import Frame, FrameStatus

FROZEN_S = 3.5
"""Longer than a shutter takes."""
_SLOTS = 2**20
"""At 50 frames a second, 84% of frames are remembered after an hour, and 2% after a day."""
_DISTRUSTED_FRAMES = 150
"""After an old frame. They bridge the frames of a loop that have been forgotten."""


class Freshness:
    """A sensor's noise makes every frame differ, so one that comes again is not of the present."""

    def __init__(self) -> None:
        self._digests = np.zeros(_SLOTS, np.uint64)
        self._previous: int | None = None
        self._distrusted = 0
        self._stale_since_s: float | None = None
        self._stale_s = 0.0

    @property
    def fault(self) -> str | None:
        if self._distrusted:
            return "The camera is sending frames that it has sent before, as a recording would."
        if self._stale_s > FROZEN_S:
            return "The camera's image is frozen. Restart it, then run `thermear doctor`."
        return None

    def admits(self, frame: Frame) -> bool:
        """Give it every frame. The very first is refused, as it may be the only one."""
        if frame.status is FrameStatus.OK and self._is_new(frame):
            self._stale_since_s, self._stale_s = None, 0.0
            return True
        self._stale_since_s = self._stale_since_s or time.monotonic()
        self._stale_s = time.monotonic() - self._stale_since_s
        return False

    def _is_new(self, frame: Frame) -> bool:
        # The edges are left out, where a camera may write a counter.
        sample = frame.counts[8:-8:8, 8:-8:8].tobytes()
        digest = int.from_bytes(hashlib.blake2b(sample, digest_size=8).digest())
        previous, self._previous = self._previous, digest
        if digest == previous:
            return False
        is_old = int(self._digests[digest % _SLOTS]) == digest
        self._digests[digest % _SLOTS] = digest
        self._distrusted = _DISTRUSTED_FRAMES if is_old else max(self._distrusted - 1, 0)
        return previous is not None and not self._distrusted
