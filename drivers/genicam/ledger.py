"""Gives blocks ids and times that never go back, and accounts for every frame in between."""

import statistics
from collections import Counter, deque

from drivers.camera import Loss

LAST_BLOCK_ID = 65_535
"""GigE Vision's 16-bit ids go on from here to 1."""
MOST_DELAY_S = 2.0
"""How far two blocks' arrivals may be closer together than their exposures were."""


class Ledger:
    """Arrivals are in seconds on a host clock that never goes back. Not thread-safe."""

    def __init__(self) -> None:
        self.frame_id = -1
        self.time_s = 0.0
        self._losses: Counter[Loss] = Counter()
        self._reported: Counter[Loss] = Counter()
        self._explained = 0  # Losses with a cause, whose gap in the ids is still to come.
        self._periods_s: deque[float] = deque(maxlen=51)
        self._last: tuple[int, float | None, float] | None = None
        self._away = False
        self._gap_cause = Loss.MISSING

    @property
    def period_s(self) -> float | None:
        return statistics.median(self._periods_s) if self._periods_s else None

    def losses(self, now_s: float) -> Counter[Loss]:
        return self._losses + Counter({Loss.DISCONNECTED: self._due_while_away(now_s)})

    def report(self, since_connecting: Counter[Loss]) -> bool:
        """Take in the transport's own counts. Returns whether they rose."""
        news = since_connecting - self._reported
        self._reported += news
        self._losses += news
        self._explained += news.total()
        return bool(news)

    def interrupt(self) -> None:
        """The link is down, but the stream may yet go on where it left off."""
        self._gap_cause = Loss.DISCONNECTED

    def disconnect(self) -> None:
        self.interrupt()
        self._away = True
        self._reported = Counter()

    def enter(self, block_id: int, camera_time_s: float | None, arrival_s: float) -> None:
        """Move `frame_id` and `time_s` on to a whole block."""
        skipped = self._explained
        if self._last is not None:
            last_id, last_time_s, last_arrival_s = self._last
            elapsed_s = arrival_s - last_arrival_s
            if self._away:
                skipped += self._due_while_away(arrival_s)
            else:
                if camera_time_s is not None and last_time_s is not None:
                    ticked_s = camera_time_s - last_time_s
                    if 0 < ticked_s < elapsed_s + MOST_DELAY_S:  # Otherwise its clock was set.
                        elapsed_s = ticked_s
                skipped = self._skipped(last_id, block_id, elapsed_s)
                if elapsed_s > 0:
                    self._periods_s.append(elapsed_s / (skipped + 1))
            self.time_s += elapsed_s
        explained = min(skipped, self._explained)
        self._explained -= explained
        self._losses[self._gap_cause] += skipped - explained
        self.frame_id += skipped + 1
        self._last = (block_id, camera_time_s, arrival_s)
        self._away, self._gap_cause = False, Loss.MISSING

    def _skipped(self, last_id: int, block_id: int, elapsed_s: float) -> int:
        step = block_id - last_id
        if step < 0:
            step += LAST_BLOCK_ID
        if step <= 1:
            return 0
        # A step that the camera had no time to make is a new start of its numbering.
        possible = (elapsed_s + MOST_DELAY_S) / (self.period_s or 0.001)
        return step - 1 if step <= 2 * possible else 0

    def _due_while_away(self, now_s: float) -> int:
        if not (self._away and self._last and (period_s := self.period_s)):
            return 0
        return max(int((now_s - self._last[2]) / period_s) - 1 - self._explained, 0)
