"""Notices that someone came into view, whether or not an ear was found on them."""

import math

import cv2
import numpy as np
from numpy.typing import NDArray

Thumbnail = NDArray[np.float32]

_THUMBNAIL_ROWS = 40
_INTERVAL_S = 0.09
_CHANGE_IN_NOISE = 10
_LEAST_CHANGED = 0.02
"""Of the picture. A head with an ear large enough to use changes more as it moves."""
_LEAST_MOVES = 3
"""A shutter or a change of gain is over in fewer."""
_STILL_S = 0.3
_LEAVING_S = 2.0
"""Motion this soon after a known person is theirs, unless the scene was still in between."""
_PROMPT_S = 3.0


class Motion:
    def __init__(self) -> None:
        self._latest: Thumbnail | None = None
        self._empty: Thumbnail | None = None
        self._occupied: Thumbnail | None = None
        """The scene in which someone who came may still be standing."""
        self._sampled_s = self._moved_s = self._known_s = -math.inf
        self._moves_s: list[float] = []
        """The times of the motion that nobody accounts for."""
        self._reported = False
        self.is_still = False

    def account_for(self, time_s: float) -> None:
        """The motion so far is that of someone who is tracked."""
        self._known_s, self._moves_s, self._reported = time_s, [], False

    def update(self, raw_counts: NDArray[np.uint16], time_s: float) -> bool:
        """Whether to report someone with no ear now."""
        if time_s - self._sampled_s < _INTERVAL_S:
            return False
        earlier, scene = self._latest, _thumbnail(raw_counts)
        self._latest, self._sampled_s = scene, time_s
        if earlier is None or _differ(earlier, scene):
            self._moved_s, self.is_still = time_s, False
            if time_s - self._known_s <= _LEAVING_S or self._reported:
                return False
            self._moves_s.append(time_s)
            return time_s - self._moves_s[0] >= _PROMPT_S and self.conclude()
        if time_s - self._moved_s < _STILL_S:
            return False
        self.is_still = True
        is_settled = self._known_s == -math.inf and not (self._moves_s or self._reported)
        return not (is_settled or self._known_s == time_s) and self._come_to_rest(scene)

    def conclude(self) -> bool:
        """Whether the motion so far is someone's who has not been reported."""
        report, self._moves_s = len(self._moves_s) >= _LEAST_MOVES, []
        self._reported |= report
        return report

    def _come_to_rest(self, scene: Thumbnail) -> bool:
        """Someone who comes, stands still and leaves moves twice, and is reported once."""
        is_empty = self._empty is not None and not _differ(scene, self._empty)
        has_left = self._occupied is not None and _differ(scene, self._occupied)
        has_left = has_left and (is_empty or self._empty is None)
        report = not has_left and self.conclude()
        if has_left or is_empty or not (self._reported or self._known_s > -math.inf):
            self._empty, self._occupied = scene, None
        else:
            self._occupied = scene
        self._known_s, self._moves_s, self._reported = -math.inf, [], False
        return report


def _thumbnail(counts: NDArray[np.uint16]) -> Thumbnail:
    """The median removes flickering pixels, so raw counts will do."""
    stride = max(len(counts) // _THUMBNAIL_ROWS, 1)
    sample = np.ascontiguousarray(counts[::stride, ::stride])
    return np.asarray(cv2.medianBlur(sample, 3), np.float32)


def _differ(one: Thumbnail, other: Thumbnail) -> bool:
    """By more than noise and a drift of the whole picture."""
    if one.shape != other.shape:
        return True
    changes = np.sort(one - other, axis=None)
    # The narrowest third of a normal distribution is 0.86 deviations wide.
    third = len(changes) // 3
    widths = changes[third:] - changes[: len(changes) - third]
    drift, noise = changes[widths.argmin() + third // 2], max(widths.min() / 0.86, 0.5)
    return bool((np.abs(changes - drift) > _CHANGE_IN_NOISE * noise).mean() >= _LEAST_CHANGED)
