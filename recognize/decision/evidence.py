"""One ear's best views, and when to try to name it on which share of the allowance for error."""

from enum import Enum, auto

import numpy as np
from numpy.typing import NDArray

from recognize.detection.view import View

_MOMENT_S = 0.05
"""Frames closer than this are near copies, so only the best of them is kept."""
_BEST_VIEWS = 8
_EARLY_ATTEMPTS_S = (0.075, 0.3, 0.7)
"""After the first usable view. They are few and fixed, so lingering buys no further chances."""
_LAST_ATTEMPT_S = 2.0
_EARLY_SHARE = 0.06
_PROMPT_S = 2.5
"""Of seeing an ear and never well. Then its owner is told what to change."""


class Attempt(Enum):
    FIRST = auto()
    """It can only name: an ear that is just entering the picture is often blurred."""
    EARLY = auto()
    """It can also refuse, if that is clear."""
    LOST = auto()
    """The ear has gone. It can only name, as the ear may be found again."""
    LAST = auto()


_SHARES = {Attempt.FIRST: _EARLY_SHARE, Attempt.EARLY: _EARLY_SHARE, Attempt.LOST: 0.5}


class Evidence:
    """The shares that its attempts `spend` add up to at most 1."""

    def __init__(self, view: View, counts: NDArray[np.uint16], time_s: float) -> None:
        self.best, self.best_counts = view, counts
        self.first_s = self.seen_s = time_s
        self.usable_since_s: float | None = None
        self._by_moment: dict[int, View] = {}
        self._attempts = 0
        self._unspent, self._spent_on_these_views = 1.0, 0.0

    @property
    def views(self) -> list[View]:
        return [*self._by_moment.values()]

    @property
    def usable_views(self) -> list[View]:
        return [view for view in self._by_moment.values() if view.quality.usable]

    @property
    def waited_s(self) -> float:
        return self.seen_s - (self.first_s if self.usable_since_s is None else self.usable_since_s)

    def add(self, view: View, counts: NDArray[np.uint16], time_s: float) -> None:
        self.seen_s, self._spent_on_these_views = time_s, 0.0
        if view.quality > self.best.quality:
            self.best, self.best_counts = view, counts
        if self.usable_since_s is None and view.quality.usable:
            self.usable_since_s = time_s
        moment = int(time_s / _MOMENT_S)
        if view.quality >= self._by_moment.get(moment, view).quality:
            self._by_moment[moment] = view
        if len(self._by_moment) > _BEST_VIEWS:
            del self._by_moment[min(self._by_moment, key=lambda at: self._by_moment[at].quality)]

    def due(self) -> Attempt | None:
        """The attempt whose time has come. Each is given out once."""
        if self.usable_since_s is None:
            return Attempt.LAST if self.waited_s >= _PROMPT_S else None
        if self.waited_s >= _LAST_ATTEMPT_S:
            return Attempt.LAST
        due = sum(self.waited_s >= at_s for at_s in _EARLY_ATTEMPTS_S)
        if due == self._attempts:
            return None
        self._attempts = due
        return Attempt.FIRST if due == 1 or len(self.usable_views) < 3 else Attempt.EARLY

    def spend(self, attempt: Attempt) -> float:
        """A second test of the same views contains the first, so it has that one's share too."""
        share = self._unspent * _SHARES.get(attempt, 1)
        self._unspent -= share
        self._spent_on_these_views += share
        return self._spent_on_these_views

    def refund(self, share: float) -> None:
        """For an attempt that compared nothing."""
        self._unspent, self._spent_on_these_views = self._unspent + share, 0.0
