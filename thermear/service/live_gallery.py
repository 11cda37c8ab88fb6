"""Keeps a running checkpoint's gallery and directory in step with the database."""

import threading
import time
from functools import partial

from recognize.decision.gallery import Gallery
from thermear.service.worker import Worker
from thermear.site.erasure import requested_erasures
from thermear.site.home import Home
from thermear.site.store.database import explain
from thermear.site.store.directory import Member

_POLL_S = 0.25


class LiveGallery:
    """It trusts what it last read for `offline_s`, as someone may have been erased since."""

    def __init__(self, home: Home) -> None:
        self._home, self._refreshing = home, threading.Lock()
        self.refresh()
        self._worker = Worker("Gallery", self.refresh, _POLL_S, partial(explain, home.engine))
        self._worker.start()

    @property
    def fault(self) -> str | None:
        if not self.expired:
            return self._worker.fault
        cause = self._worker.fault or "The database does not answer."
        return f"{cause} Nobody is named until it is back."

    @property
    def expired(self) -> bool:
        return time.monotonic() - self._confirmed_s > self._home.settings.offline_s

    def now(self) -> Gallery:
        gallery = self._gallery
        return Gallery(gallery.matcher, fpir=gallery.fpir) if self.expired else gallery

    def member(self, person_id: str) -> Member | None:
        return None if person_id in self._being_erased else self.directory.get(person_id)

    def refresh(self) -> None:
        with self._refreshing:  # or a slow, earlier reading could undo a suspension
            self._being_erased = requested_erasures(self._home.folder)
            self.directory = self._home.directory()
            gallery = self._home.gallery()
            gallery.warm_up()  # so that no passage waits for it
            self._gallery, self._confirmed_s = gallery, time.monotonic()

    def close(self) -> None:
        self._worker.close(patience_s=0.5)
