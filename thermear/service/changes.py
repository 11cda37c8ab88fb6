"""Notices what has changed in a site, whichever program changed it, for consoles to read again."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from thermear.service.service import Service
from thermear.service.worker import Worker
from thermear.site.folders import modified
from thermear.site.store.database import DatabaseFailure
from thermear.site.store.events import EventFilter

_POLL_S = 0.25


class Changes:
    """Keeps a stamp for each subject, but only while someone follows them."""

    def __init__(self, service: Service) -> None:
        self._service, self._followers = service, 0
        self.stamps: dict[str, str] = {}
        self._worker = Worker("Changes", self._look, _POLL_S)
        self._worker.start()

    @contextmanager
    def followed(self) -> Iterator[None]:
        self._followers += 1
        self._worker.wake()
        try:
            yield
        finally:
            self._followers -= 1

    def close(self) -> None:
        self._worker.close(patience_s=0.5)

    def _look(self) -> None:
        if not self._followers:
            return
        service = self._service
        home, workspace, camera = service.home, service.workspace.folder, service.camera.camera
        gallery, newest = service.checkpoint.gallery, None
        if not gallery.fault:
            with suppress(DatabaseFailure):  # the status names it
                newest = [event.id for event in home.events.page(EventFilter(), 1)]
        people = gallery.now().generation
        facts = {
            "people": people,
            "events": (people, newest, service.checkpoint.journal.waiting > 0),
            "camera": (id(camera), service.setup),
            "models": modified(home.folder.glob("models/*/**")),
            "recordings": modified(workspace.glob("recordings/*")),
            "datasets": modified(workspace.glob("datasets/*/*")),
        }
        self.stamps = {
            subject: hashlib.sha256(repr(fact).encode()).hexdigest()[:12]
            for subject, fact in facts.items()
        }
