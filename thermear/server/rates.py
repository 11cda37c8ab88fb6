"""Limits how often each caller may do a thing."""

from fastapi import HTTPException
from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter


class RateLimit:
    def __init__(self, limit: str) -> None:
        self._limit, self._limiter = parse(limit), MovingWindowRateLimiter(MemoryStorage())

    def spend(self, caller: str) -> None:
        if not self._limiter.hit(self._limit, caller):
            wait_s = str(self._limit.get_expiry())
            raise HTTPException(
                429, f"Too many requests. Wait {wait_s} s.", {"Retry-After": wait_s}
            )
