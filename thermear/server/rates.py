"""Limits how often each caller may do a thing."""

import threading
import time

from fastapi import HTTPException

_MOST_CALLERS = 10_000


class RateLimit:
    """Allows a burst, and then a steady rate."""

    def __init__(self, per_s: float, burst: int) -> None:
        self._interval_s, self._burst_s = 1 / per_s, burst / per_s
        self._clear_at_s: dict[str, float] = {}
        self._lock = threading.Lock()

    def spend(self, caller: str) -> None:
        with self._lock:
            now_s = time.monotonic()
            clear_at_s = max(self._clear_at_s.pop(caller, now_s), now_s)
            allowed = clear_at_s - now_s < self._burst_s
            self._clear_at_s[caller] = clear_at_s + allowed * self._interval_s
            if len(self._clear_at_s) > _MOST_CALLERS:
                del self._clear_at_s[next(iter(self._clear_at_s))]
        if not allowed:
            raise HTTPException(429, "Too many requests. Wait a second.", {"Retry-After": "1"})
