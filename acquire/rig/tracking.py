"""Follows a sweep frame by frame: where the ear is, and how far the head's surface has slid."""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace

from acquire.pipeline.finder import EarFinder
from acquire.pipeline.stages import Crowded, Pipeline, subject_view
from drivers.camera import CameraInfo, Counts, Frame, FrameStatus
from recognize.detection.checker import Ear
from recognize.detection.quality import Advice, Quality
from recognize.detection.view import View
from recognize.sweep.neighbours import ear_near
from recognize.sweep.odometer import Odometer, thumbnail
from recognize.sweep.sweep import SweepFrame

_LOOK_INTERVAL_S = 0.035
"""Every second frame of a Gobi's."""
_LOOK_BACK_FRAMES = 8


class SweepTracker:
    def __init__(self, pipeline: Pipeline, info: CameraInfo) -> None:
        self._is_film = EarFinder(pipeline, info).is_film
        # As in a set of stills, whole frames are searched, so that no angle passes unseen.
        self._finder = EarFinder(pipeline, replace(info, live=False, rate_hz=None))
        self._checker, self._odometer = pipeline.detector.checker, Odometer()
        self._earless: deque[Counts] = deque(maxlen=_LOOK_BACK_FRAMES)
        self._latest: View | None = None
        self.sweep: list[SweepFrame] = []
        self.person_left = False

    def due(self, frames: Iterable[Frame]) -> Iterator[Frame]:
        """The frames that are worth following."""
        last_s = -math.inf
        for frame in frames:
            is_due = frame.camera_time_s - last_s >= _LOOK_INTERVAL_S or not self._is_film
            if is_due and frame.status is FrameStatus.OK:
                last_s = frame.camera_time_s
                yield frame

    def follow(self, frames: Iterable[Frame]) -> Iterator[SweepFrame]:
        """Until the person leaves. Each is added to `sweep`."""
        for frame in frames:
            counts, tracks = self._finder.look(replace(frame, id=len(self.sweep)))
            if self._is_film and self._latest and not (tracks or self._latest.remains_in(counts)):
                self.person_left = True
                return
            travel_px = self._odometer.travel_px(thumbnail(frame.counts), counts.shape[1])
            times = frame.camera_time_s, frame.host_time_s
            seen = SweepFrame(frame.id, *times, travel_px, self._odometer.head_width_px)
            try:
                if view := subject_view([track.view for track in tracks]):
                    self._latest = view
                    seen = with_ear(seen, counts, view.ear)
                    self._look_back(view.ear)
                elif self.sweep and (ear := ear_near(self._checker, counts, self.sweep[-1].ear)):
                    seen = with_ear(seen, counts, ear)
                else:
                    self._earless.append(counts)
            except Crowded:
                seen = replace(seen, quality=Quality(0, Advice.ONE_AT_A_TIME))
                self._earless.clear()
            self.sweep.append(seen)
            yield seen

    def _look_back(self, later: Ear) -> None:
        """An ear that a search has missed is mostly found from the frame after."""
        ear: Ear | None = later
        for back, counts in enumerate(reversed(self._earless), 1):
            if ear := ear_near(self._checker, counts, ear):
                self.sweep[-back] = with_ear(self.sweep[-back], counts, ear)
        self._earless.clear()


def with_ear(seen: SweepFrame, counts: Counts, ear: Ear) -> SweepFrame:
    """Its quality is judged as if in profile, since a sweep is meant to turn."""
    return replace(seen, ear=ear, quality=View.of(counts, replace(ear, off_profile_deg=0)).quality)
