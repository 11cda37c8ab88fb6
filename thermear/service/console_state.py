"""All that a console draws from, as it is now. A tab that missed something just gets it again."""

import base64
import math
import time
from collections import deque
from typing import Any

from acquire.pipeline.picture import crop_png
from recognize.decision.verdict import Decision
from thermear.service.changes import Changes
from thermear.service.checkpoint import PassageResult
from thermear.service.service import Service

_REFUSAL_SHOWN_S = 2.5
"""Someone who is told to try again has often left the picture by then."""
_REPLAYED = 8


class ConsoleState:
    def __init__(self, service: Service) -> None:
        self._service = service
        self.changes = Changes(service)
        self._results: deque[PassageResult] = deque(maxlen=_REPLAYED)
        self._decided_s = -math.inf
        service.listeners.add(self._remember)
        service.callback(self.changes.close)

    def status(self) -> dict[str, Any]:
        service = self._service
        more = {"origin": service.camera.origin, "temporary": service.home.settings.temporary}
        return service.status() | more

    def passage(self) -> PassageResult | None:
        """The latest decision. A name stands only while its person is in view."""
        if not (results := self._unerased()):
            return None
        latest = results[0]
        is_recent = time.monotonic() - self._decided_s < _REFUSAL_SHOWN_S
        lingers = is_recent and latest.decision is not Decision.IDENTIFIED
        return latest if lingers or latest.event.id in self._service.in_view() else None

    def replayed(self) -> list[PassageResult]:
        """The latest decisions on a file, newest first. No log holds them."""
        return [result for result in self._unerased() if result.is_replay]

    def record(self, result: PassageResult) -> dict[str, Any]:
        """Its event, with its ear as a base-64 PNG."""
        view, ear = result.passage.view, None
        if view:
            ear = base64.b64encode(crop_png(view.crop, self._service.home.band)).decode()
        return result.event.record() | {"ear": ear}

    def _remember(self, result: PassageResult) -> None:
        self._decided_s = time.monotonic()
        self._results.appendleft(result)

    def _unerased(self) -> list[PassageResult]:
        directory = self._service.checkpoint.gallery.directory
        return [
            result
            for result in self._results.copy()
            if result.event.person_id is None or directory.get(result.event.person_id)
        ]
