"""Work that a thread repeats for as long as the service runs, whatever goes wrong."""

import logging
import threading
import time
from collections.abc import Callable

log = logging.getLogger(__name__)


class Worker:
    """Calls `work` after each pause, or sooner when woken. It returns True if more is waiting."""

    def __init__(
        self,
        name: str,
        work: Callable[[], bool | None],
        pause_s: float,
        explain: Callable[[Exception], str] = str,
    ) -> None:
        self._work, self._pause_s, self._explain = work, pause_s, explain
        self._woken = threading.Event()
        self.closing = False
        self.fault: str | None = None
        """Why the last call failed, if it did."""
        self._called_s: float | None = None
        self._thread = threading.Thread(target=self._repeat, name=name, daemon=True)

    @property
    def busy_s(self) -> float:
        """How long the present call has lasted."""
        called_s = self._called_s
        return 0 if called_s is None else time.monotonic() - called_s

    def start(self) -> None:
        self._thread.start()

    def wake(self) -> None:
        self._woken.set()

    def close(self, patience_s: float | None = None) -> None:
        self.closing = True
        self.wake()
        self._thread.join(patience_s)

    def _repeat(self) -> None:
        while not self.closing:
            self._woken.clear()
            self._called_s = time.monotonic()
            try:
                more, fault = self._work(), None
            except Exception as error:  # noqa: BLE001 - shown as the fault, and tried again
                more, fault = False, self._explain(error) or repr(error)
            if fault != self.fault:
                log.warning("%s: %s", self._thread.name, fault or "working again")
            self.fault, self._called_s = fault, None
            if not (more or self.closing):
                self._woken.wait(self._pause_s)
