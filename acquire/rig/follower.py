"""Follows a sweep frame by frame: where the ear is, how far the chair has turned, when it ends."""

import math
from bisect import bisect_left
from collections import deque
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from acquire.pipeline.finder import EarFinder
from acquire.pipeline.stages import Pipeline
from drivers.camera import Counts, Frame
from recognize.detection.checker import Ear, check
from recognize.detection.quality import assess
from recognize.detection.surround import Surround
from recognize.detection.view import View
from recognize.ears import cut_crop
from recognize.sweep.angles import Degrees, estimate_angles, off_profile_deg
from recognize.sweep.odometer import Odometer, thumbnail

MOMENT_S = 0.035
"""Between the frames that are looked at: every second one of a Gobi's."""
_LOOK_BACK_MOMENTS, _STILL_AN_EAR = 20, 0.5
_STILL_THERE = 0.5
"""The picture's correlation with the last one that showed an ear. Below it the person has left."""
_AT_REST_DEG, _NEAR_PROFILE_DEG = 4.0, 12.0
_REST_IN_PROFILE_S, _REST_ELSEWHERE_S = 1.5, 5.0
MOSTLY_TURNED_DEG = 120.0


@dataclass(frozen=True)
class Moment:
    frame: int
    camera_time_s: float
    host_time_s: float
    travel_px: float
    view: View | None
    head_width_px: float = math.nan


class Follower:
    def __init__(self, pipeline: Pipeline) -> None:
        self._finder, self._odometer = EarFinder(pipeline), Odometer()
        self._detector, self._correct = pipeline.detector, pipeline.correct
        self._with_person: NDArray[np.float32] | None = None
        self._earless: deque[Counts] = deque(maxlen=_LOOK_BACK_MOMENTS)
        self.moments: list[Moment] = []
        self.person_left = False

    def look(self, frame: Frame) -> None:
        small = thumbnail(frame.counts)
        outline = small[::4, ::4].ravel() - small[::4, ::4].mean()
        outline /= np.linalg.norm(outline) + 1e-6
        if self._with_person is not None and outline @ self._with_person < _STILL_THERE:
            self.person_left = True
            return
        if view := nearest_view(self._finder, frame):
            self._with_person = outline
            self._look_back(view.ear)
        else:
            self._earless.append(frame.counts)
        travel_px = self._odometer.travel_px(small, frame.counts.shape[1])
        when = frame.id, frame.camera_time_s, frame.host_time_s
        self.moments.append(Moment(*when, travel_px, view, self._odometer.head_width_px))

    def is_over(self, angles_deg: Degrees) -> bool:
        """Whether the chair has come round and rests. A pause on the way does not end a sweep."""
        if not abs(angles_deg[-1] - angles_deg[0]) > MOSTLY_TURNED_DEG:
            return False
        now = self.moments[-1]
        in_profile = (
            now.view and off_profile_deg(angles_deg[-1], now.view.ear.side) < _NEAR_PROFILE_DEG
        )
        since_s = now.camera_time_s - (_REST_IN_PROFILE_S if in_profile else _REST_ELSEWHERE_S)
        first = bisect_left(self.moments, since_s, key=lambda moment: moment.camera_time_s)
        return bool(np.ptp(angles_deg[first:]) < _AT_REST_DEG)

    def _look_back(self, ear: Ear) -> None:
        """Finding an ear takes some frames, in which the chair has turned on. Follow it back."""
        for back, raw in enumerate(reversed(self._earless), 1):
            counts = self._correct(raw)
            for _ in range(2):
                [ear] = check(self._detector.checker, counts, [ear.glance])
            if ear.score < _STILL_AN_EAR:
                break
            self.moments[-back] = replace(self.moments[-back], view=sweep_view(counts, ear))
        self._earless.clear()


def nearest_view(finder: EarFinder, frame: Frame) -> View | None:
    counts, tracks = finder.look(frame)
    ears = sorted((track.view.ear for track in tracks), key=lambda ear: ear.box.height)
    return sweep_view(counts, ears[-1]) if ears else None


def sweep_view(counts: Counts, ear: Ear) -> View:
    """Its quality leaves the turn out of account, since a sweep is meant to turn."""
    crop = cut_crop(counts, ear.box, ear.tilt_deg)
    quality = assess(crop, replace(ear, off_profile_deg=0.0), counts.shape)
    return View(ear, crop, quality, Surround.of(counts, ear.box))


def subjects_views(moments: list[Moment]) -> dict[int, View]:
    """By position, without the ears whose size shows them to be somebody else's."""
    views = {index: moment.view for index, moment in enumerate(moments) if moment.view}
    usual_px = np.median([view.ear.box.height for view in views.values()] or [1])
    return {i: view for i, view in views.items() if 0.75 < view.ear.box.height / usual_px < 1.33}


def estimated_angles(moments: list[Moment], finished: bool = True) -> Degrees:
    """NaN until an ear has been seen."""
    if not (views := subjects_views(moments)):
        return np.full(len(moments), math.nan)
    travel_px = np.array([moment.travel_px for moment in moments])
    widths_px = np.array([moment.head_width_px for moment in moments])
    ears = {index: view.ear for index, view in views.items()}
    return estimate_angles(travel_px, ears, finished, widths_px)
