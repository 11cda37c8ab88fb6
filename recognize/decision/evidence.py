"""Gathers one tracked ear's best views, and decides on them once."""

from recognize.decision.gallery import Gallery
from recognize.decision.verdict import Decision, Enrollee, Verdict
from recognize.detection.view import View

_MOMENT_S = 0.05
"""Frames closer than this tell the same story, so only the best of them is kept."""
_BEST_VIEWS = 8
_EARLY_ATTEMPTS_S = (0.15, 0.35, 0.7)
"""After the first usable view. They are few and fixed, so lingering buys no further chances."""
_LAST_ATTEMPT_S = 2.0
_EARLY_SHARE = 0.06
"""Of the allowance for error. The last attempt takes what the early ones leave."""
_PROMPT_S = 2.5
"""Of seeing an ear and never well. Then its owner is told what to change."""


class Evidence:
    """`share` is this ear's part of the allowance for error."""

    def __init__(
        self, share: float = 1.0, claim: Enrollee | None = None, live: bool = True
    ) -> None:
        self._share, self.claim, self._live = share, claim, live
        self._by_moment: dict[int, View] = {}
        self._first_s: float | None = None
        self._usable_since_s: float | None = None
        self._attempts = 0

    @property
    def usable_views(self) -> list[View]:
        return [view for view in self._by_moment.values() if view.quality.usable]

    def weigh(self, view: View, time_s: float, gallery: Gallery) -> Verdict | None:
        """Add a view. Gives a verdict if it is time for one, after which the evidence is spent."""
        self._keep(view, time_s)
        if self._first_s is None:
            self._first_s = time_s
        if self._usable_since_s is None:
            if not view.quality.usable:
                return self.conclude(gallery) if time_s - self._first_s >= _PROMPT_S else None
            self._usable_since_s = time_s
        waited_s = time_s - self._usable_since_s
        if waited_s >= _LAST_ATTEMPT_S:
            return self.conclude(gallery)
        if (due := sum(waited_s >= at_s for at_s in _EARLY_ATTEMPTS_S)) == self._attempts:
            gallery.describe(self.usable_views[:-1])  # so that no one frame has all the work
            return None
        self._attempts = due
        verdict = gallery.identify(
            self.usable_views, self.claim, share=self._share * _EARLY_SHARE, live=self._live
        )
        if verdict.decision is Decision.SPOOF:
            sure = due > 1  # an ear that is just entering the picture is blurred
        else:
            sure = bool(verdict.named) or gallery.rules_out(verdict, view.ear.side)
        return verdict if sure else None

    def conclude(self, gallery: Gallery) -> Verdict:
        share = self._share * (1 - _EARLY_SHARE * self._attempts)
        return gallery.identify(
            [*self._by_moment.values()], self.claim, share=share, live=self._live
        )

    def _keep(self, view: View, time_s: float) -> None:
        moment = int(time_s / _MOMENT_S)
        if view.quality >= self._by_moment.get(moment, view).quality:
            self._by_moment[moment] = view
        if len(self._by_moment) > _BEST_VIEWS:
            del self._by_moment[min(self._by_moment, key=lambda at: self._by_moment[at].quality)]
