"""Passages go to a file in the home first, so none is lost while the database is away."""

import json
import math
import time
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from storage.atomic import replacing
from thermear.service.worker import Worker
from thermear.site.store.database import explain
from thermear.site.store.events import Event, Events

FORMAT_VERSION = 1
_BATCH = 200
_PICTURES_WAITING = 1000
_EXPIRY_INTERVAL_S = 3600


class Journal:
    """Pictures wait in memory, where erasing need not look for them. Beyond 1,000 they are dropped.

    With a `sender`, passages also enter its outbox, and `on_stored` is told.
    """

    def __init__(
        self,
        home: Path,
        events: Events,
        retention_days: float,
        sender: str | None = None,
        on_stored: Callable[[], None] = lambda: None,
    ) -> None:
        self._folder, self._events, self._retention_days = home / "journal", events, retention_days
        self._sender, self._on_stored = sender, on_stored
        self._pngs: dict[str, bytes] = {}
        self._expired_s = -math.inf
        self._worker = Worker("Journal", self._forward, 1.0, partial(explain, events.engine))
        self._worker.start()

    @property
    def waiting(self) -> int:
        return sum(1 for _ in self._folder.glob("*.json"))

    def write(self, event: Event, png: bytes | None = None) -> None:
        """Returns once the event is on the disk."""
        if png and len(self._pngs) < _PICTURES_WAITING:
            self._pngs[event.id] = png
        with replacing(self._folder / f"{event.id}.json") as file:
            file.write(json.dumps({"version": FORMAT_VERSION} | event.row(), default=str).encode())
        self._worker.wake()

    def close(self) -> None:
        """What the database does not take now, it gets at the next start."""
        deadline_s = time.monotonic() + 1
        while self.waiting and not self._worker.fault and time.monotonic() < deadline_s:
            time.sleep(0.02)
        self._worker.close(patience_s=0.5)

    def _forward(self) -> bool:
        if files := sorted(self._folder.glob("*.json"))[:_BATCH]:
            self._events.add([*map(_read, files)], self._pngs, [*filter(None, [self._sender])])
            for file in files:
                self._pngs.pop(file.stem, None)
                file.unlink(missing_ok=True)
            self._on_stored()
            return True
        if time.monotonic() - self._expired_s > _EXPIRY_INTERVAL_S:
            if self._events.expire(self._retention_days):
                return True
            self._expired_s = time.monotonic()
        return False


def _read(file: Path) -> Event:
    row = json.loads(file.read_bytes())
    if row.pop("version") != FORMAT_VERSION:
        raise ValueError(f"{file} was written by a newer Thermear.")
    return Event(**row | {"time": datetime.fromisoformat(row["time"])})
