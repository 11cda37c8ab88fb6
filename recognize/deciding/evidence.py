"""Gathers one tracked ear's best views, and decides on them once."""

from recognize.deciding.gallery import Gallery
from recognize.deciding.verdict import Decision, Verdict
from recognize.detection.view import View

_MOMENT_S = 0.06
"""Frames closer than this tell the same story, so only the best of them is kept."""
_BEST_VIEWS = 8
_EARLY_ATTEMPTS_S = (0.1, 0.4, 1.0)
"""After the first usable view. They are few and fixed, so lingering buys no further chances."""
_LAST_ATTEMPT_S = 3.0


class Evidence:
    def __init__(self) -> None:
        self._by_moment: dict[int, View] = {}
        self._usable_since_s: float | None = None
        self._attempts_s = list(_EARLY_ATTEMPTS_S)
        self.verdict: Verdict | None = None

    def weigh(self, view: View, time_s: float, gallery: Gallery) -> Verdict | None:
        """Add a view. Gives the verdict as soon as there is one, and only then."""
        if self.verdict:
            return None
        moment = int(time_s / _MOMENT_S)
        if view.quality >= self._by_moment.get(moment, view).quality:
            self._by_moment[moment] = view
        if len(self._by_moment) > _BEST_VIEWS:
            del self._by_moment[min(self._by_moment, key=lambda at: self._by_moment[at].quality)]

        if self._usable_since_s is None and view.quality.usable:
            self._usable_since_s = time_s
        waited_s = 0 if self._usable_since_s is None else time_s - self._usable_since_s
        if waited_s >= _LAST_ATTEMPT_S:
            return self.conclude(gallery)
        if self._attempts_s and waited_s >= self._attempts_s[0]:
            del self._attempts_s[0]
            if (verdict := self._attempt(gallery)).decision is Decision.IDENTIFIED:
                self.verdict = verdict
        return self.verdict

    def conclude(self, gallery: Gallery) -> Verdict:
        self.verdict = self._attempt(gallery)
        return self.verdict

    def _attempt(self, gallery: Gallery) -> Verdict:
        return gallery.identify([*self._by_moment.values()], attempts=len(_EARLY_ATTEMPTS_S) + 1)
