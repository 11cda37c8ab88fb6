"""Keeps a running checkpoint's gallery in step with the store."""

import logging
import threading
from pathlib import Path

import sqlalchemy as sa

from acquire.models import active_matcher
from acquire.store.people import People
from calibration import Band
from recognize import Gallery

_POLL_S = 0.5

log = logging.getLogger(__name__)


class Roster:
    """Reloads `gallery` beside the pipeline, so an erased person is never named a moment later."""

    def __init__(self, engine: sa.Engine, home: Path, band: Band, fpir: float) -> None:
        self._people, self._matcher, self._fpir = People(engine), active_matcher(home, band), fpir
        self._generation: int | None = None
        self._refresh()
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._follow, name="roster", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        self._thread.join()

    def _refresh(self) -> None:
        if (generation := self._people.generation()) != self._generation:
            self.gallery = self._people.gallery(self._matcher, self._fpir)
            self._generation = generation

    def _follow(self) -> None:
        while not self._closed.wait(_POLL_S):
            try:
                self._refresh()
            except sa.exc.DatabaseError as error:
                log.warning("Everyone is unknown until the database answers: %s", error.orig)
                self.gallery, self._generation = Gallery(self._matcher, {}), None
