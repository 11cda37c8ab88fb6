"""Follows ears from frame to frame, so that the whole frame is searched only now and then."""

import itertools
import math
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from recognize.detection.checker import Ear, Glance, check
from recognize.detection.detector import ALL_SIZES, SIZE_BANDS, Detector
from recognize.detection.stillness import Stillness
from recognize.detection.view import View

_IDLE_SEARCH_S, _BUSY_SEARCH_S = 0.015, 0.115
"""Between searches for one band of sizes, with no ear in view and with one."""
_STILL_SEARCH_S = 5.0
"""A scene that does not change is searched again all the same, this long after."""
_SLOW_FILM_S = 0.1
_SMALL_FRAME_PIXELS = 320 * 256
_PATIENCE_S = 0.3
_STILL_AN_EAR = 0.5
_LEAST_LIKENESS = 0.85
"""Between successive crops. Below it another person's ear may have taken the place."""


@dataclass(eq=False)
class Track:
    id: int
    view: View
    seen_s: float
    velocity_px_per_s: complex = 0

    def expected(self, time_s: float) -> Glance:
        shift = self.velocity_px_per_s * (time_s - self.seen_s)
        last = self.view.ear.glance
        return last._replace(x=last.x + shift.real, y=last.y + shift.imag)

    def continue_with(self, view: View, time_s: float) -> bool:
        """Take the view if it looks like this track's ear."""
        if view.ear.side is not self.view.ear.side or _likeness(view, self.view) < _LEAST_LIKENESS:
            return False
        shift = complex(*view.ear.box.centre) - complex(*self.view.ear.box.centre)
        self.velocity_px_per_s = 0.8 * shift / max(time_s - self.seen_s, 1e-3)
        self.view, self.seen_s = view, time_s
        return True


class Tracker:
    def __init__(self, detector: Detector) -> None:
        self._detector = detector
        self._ids = itertools.count(1)
        self._stillness = Stillness()
        self._bands = itertools.cycle(SIZE_BANDS)
        self._bands_owed = 0
        self._searched_s = self._frame_s = -math.inf
        self._frame_interval_s = math.inf
        self.tracks: list[Track] = []
        """Ears in view, or missed only for a moment. A track that leaves this list has ended."""

    def wants(self, raw_counts: NDArray[np.uint16], time_s: float) -> bool:
        """Whether to correct this frame and `update` with it. Ask for each; times must rise."""
        self.tracks = [track for track in self.tracks if time_s - track.seen_s <= _PATIENCE_S]
        self._frame_interval_s, self._frame_s = time_s - self._frame_s, time_s
        waited_s = time_s - self._searched_s
        if self.tracks or waited_s > _STILL_SEARCH_S or self._stillness.has_changed(raw_counts):
            self._bands_owed = len(SIZE_BANDS)
        return bool(self.tracks) or (self._bands_owed > 0 and waited_s >= _IDLE_SEARCH_S)

    def update(self, counts: NDArray[np.uint16], time_s: float) -> list[Track]:
        """The tracks seen in this frame."""
        seen: list[Track] = []
        glances = [track.expected(time_s) for track in self.tracks]
        followed = check(self._detector.checker, counts, glances)
        for track, glance, ear in zip(self.tracks, glances, followed, strict=True):
            if math.dist(ear.box.centre, glance[:2]) > 0.06 * glance.height:
                [ear] = check(self._detector.checker, counts, [ear.glance])
            claimed = ear.score < _STILL_AN_EAR or _overlaps(ear, seen)
            is_hair = any(map(ear.is_on_head_of, followed))
            if not (claimed or is_hair) and track.continue_with(View.of(counts, ear), time_s):
                seen.append(track)

        if time_s - self._searched_s >= (_BUSY_SEARCH_S if seen else _IDLE_SEARCH_S):
            self._searched_s = time_s
            for ear in self._search(counts, [track.view.ear for track in seen]):
                seen.append(self._adopt(View.of(counts, ear), time_s))
        return seen

    def _search(self, counts: NDArray[np.uint16], known: list[Ear]) -> list[Ear]:
        """One band of sizes, unless frames are so rare or so small that there is time for all."""
        has_time = self._frame_interval_s >= _SLOW_FILM_S or counts.size <= _SMALL_FRAME_PIXELS
        self._bands_owed -= 1
        return self._detector.find(counts, ALL_SIZES if has_time else next(self._bands), known)

    def _adopt(self, view: View, time_s: float) -> Track:
        """The nearby track that lost this ear, or else a new one."""
        for track in self.tracks:
            distance = math.dist(view.ear.box.centre, track.expected(time_s)[:2])
            is_lost = track.seen_s < time_s
            if is_lost and distance < view.ear.box.height and track.continue_with(view, time_s):
                return track
        self.tracks.append(Track(next(self._ids), view, time_s))
        return self.tracks[-1]


def _overlaps(ear: Ear, tracks: list[Track]) -> bool:
    return any(ear.lies_on(track.view.ear) for track in tracks)


def _likeness(one: View, other: View) -> float:
    """The correlation of the crops' folds, at the best of a few small shifts."""
    folds = []
    for view in (one, other):
        small = cv2.resize(view.crop.astype(np.float32), (30, 40), interpolation=cv2.INTER_AREA)
        folds.append(small - cv2.blur(small, (7, 7)))
    return float(
        cv2.matchTemplate(folds[0][3:-3, 3:-3], folds[1][5:-5, 5:-5], cv2.TM_CCORR_NORMED).max()
    )
