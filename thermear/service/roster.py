"""Keeps a running checkpoint's gallery in step with the database."""

import threading
import time
from functools import partial

from recognize.decision.gallery import Gallery
from recognize.matching.matcher import Matcher
from thermear.service.chore import Chore
from thermear.site.store.database import explain
from thermear.site.store.people import People

_POLL_S = 0.25


class Roster:
    """It trusts what it last read for `offline_s`, as someone may have been erased since."""

    def __init__(self, people: People, matcher: Matcher, fpir: float, offline_s: float) -> None:
        self._people, self._offline_s = people, offline_s
        self._gallery = self._nobody = Gallery(matcher, fpir=fpir)
        self._refreshing = threading.Lock()
        self.refresh()
        self._chore = Chore("Roster", self.refresh, _POLL_S, partial(explain, people.engine))
        self._chore.start()

    @property
    def fault(self) -> str | None:
        return self._chore.fault

    @property
    def expired(self) -> bool:
        return time.monotonic() - self._confirmed_s > self._offline_s

    def gallery(self) -> Gallery:
        return self._nobody if self.expired else self._gallery

    def refresh(self) -> None:
        with self._refreshing:
            if self._people.generation() != self._gallery.generation:
                gallery = self._people.updated(self._gallery)
                _ = gallery.impostors  # measured here, so that no passage waits for it
                self._gallery = gallery
            self._confirmed_s = time.monotonic()

    def close(self) -> None:
        self._chore.close(patience_s=0.5)
