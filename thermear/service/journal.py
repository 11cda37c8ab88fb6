"""Events go to a file in the home first, so none is lost while the database is away."""

import json
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from storage.atomic import replacing
from thermear.service.worker import Worker
from thermear.site.damaged import set_aside
from thermear.site.store.database import explain
from thermear.site.store.events import Event, Events, Kind

FORMAT_VERSION = 2
_READABLE_VERSIONS = (1, 2)
"""Version 1 lacks the fields from `threshold` on."""
_BATCH = 500
_IN_MEMORY = 1000
"""Of pictures, and of events that the disk refused. Beyond that they are dropped."""
_STUCK_S = 5.0


class Journal:
    """Pictures wait in memory, where erasing need not look for them.

    Passages also enter the outbox of each of the `senders`, and `on_stored` is told.
    """

    def __init__(
        self,
        home: Path,
        events: Events,
        senders: Sequence[str] = (),
        on_stored: Callable[[], None] = lambda: None,
    ) -> None:
        self._home, self._folder, self._events = home, home / "journal", events
        self._senders, self._on_stored = senders, on_stored
        self._pngs: dict[str, bytes] = {}
        self._unwritten: deque[Event] = deque(maxlen=_IN_MEMORY)
        self._disk_fault: str | None = None
        self._listed: list[Path] = []
        self._written_since_listing = 0
        self._worker = Worker("Journal", self._forward, 1.0, partial(explain, events.engine))
        self._worker.start()

    @property
    def waiting(self) -> int:
        return len(self._listed) + self._written_since_listing + len(self._unwritten)

    @property
    def fault(self) -> str | None:
        """Why events do not reach the audit log."""
        stuck = self._worker.busy_s > _STUCK_S and "The database is locked, or does not answer."
        return self._disk_fault or stuck or self._worker.fault

    def write(self, event: Event, png: bytes | None = None) -> None:
        """Returns once the event is on the disk, or raises OSError."""
        if png and len(self._pngs) < _IN_MEMORY:
            self._pngs[event.id] = png
        try:
            with replacing(self._folder / f"{event.id}.json") as file:
                row = {"version": FORMAT_VERSION} | event.row()
                file.write(json.dumps(row, default=str).encode())
        except OSError as error:
            self._disk_fault = f"Cannot write to {self._folder}: {error.strerror}."
            raise
        self._written_since_listing += 1
        self._worker.wake()

    def write_later(self, event: Event) -> None:
        """For one that the disk refused. It waits in memory until the disk takes it."""
        self._unwritten.append(event)

    def close(self) -> None:
        """What the database does not take now, it gets at the next start."""
        deadline_s = time.monotonic() + 1
        while any(self._folder.glob("*.json")) and not self.fault and time.monotonic() < deadline_s:
            time.sleep(0.02)
        self._worker.close(patience_s=0.5)

    def _forward(self) -> bool:
        with suppress(OSError):  # `write` keeps the cause
            while self._unwritten:
                self.write(self._unwritten[0])
                self._unwritten.popleft()
            self._disk_fault = None
        if not self._listed or self._worker.fault:
            self._listed = sorted(self._folder.glob("*.json"), key=str)
            self._written_since_listing = 0
        if not (files := self._listed[:_BATCH]):
            return False
        self._events.add([*filter(None, map(self._read, files))], self._pngs, self._senders)
        self._on_stored()
        for file in files:
            self._pngs.pop(file.stem, None)
            file.unlink(missing_ok=True)
        del self._listed[:_BATCH]
        return True

    def _read(self, file: Path) -> Event | None:
        try:
            row = json.loads(file.read_bytes())
            if row.pop("version") in _READABLE_VERSIONS and row["id"] == file.stem:
                parsed = {"time": datetime.fromisoformat(row["time"]), "kind": Kind(row["kind"])}
                return Event(**row | parsed)
        except FileNotFoundError:  # another process on this home stored it
            return None
        except (ValueError, KeyError, TypeError, AttributeError):
            pass
        set_aside(file, self._home)
        return None
