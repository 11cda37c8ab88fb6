"""What passages teach the site, stored on a thread of its own so that no passage waits."""

from collections import deque
from functools import partial

from recognize.decision.collector import CohortCollector
from recognize.decision.gallery import Gallery
from recognize.decision.passages import Passage
from recognize.decision.verdict import Decision
from thermear.service.worker import Worker
from thermear.site.home import Home
from thermear.site.store.database import explain
from thermear.site.store.ears import learn_view
from thermear.site.store.galleries import merge_cohort

_WAITING = 20
"""Beyond that, the oldest passage teaches nothing."""


class Learning:
    """Every real ear adds to the cohort's statistics. Only a granted one can add to a template."""

    def __init__(self, home: Home) -> None:
        self._home, self._collector = home, CohortCollector()
        self._matcher_id: str | None = None
        self._waiting: deque[tuple[Gallery, Passage, bool]] = deque(maxlen=_WAITING)
        self._worker = Worker("Learning", self._learn, 60, partial(explain, home.engine))
        self._worker.start()

    def add(self, gallery: Gallery, passage: Passage, is_granted: bool) -> None:
        if passage.verdict.decision in (Decision.IDENTIFIED, Decision.UNKNOWN):
            self._waiting.append((gallery, passage, is_granted))
            self._worker.wake()

    def close(self) -> None:
        self._worker.close(patience_s=2)

    def _learn(self) -> bool:
        if not self._waiting:
            return False
        gallery, passage, is_granted = self._waiting.popleft()
        if gallery.matcher.id != self._matcher_id:
            self._matcher_id, self._collector = gallery.matcher.id, CohortCollector()
        if is_granted:
            learn_view(self._home.engine, gallery, passage, self._home.settings.gate)
        if group := self._collector.add(gallery, passage.views):
            merge_cohort(self._home.engine, gallery.matcher, group)
        return True
