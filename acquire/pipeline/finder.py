"""The pipeline over a camera's frames: it follows ears from each to the next."""

from collections.abc import Callable, Sequence

from acquire.pipeline.stages import Pipeline
from drivers.camera import CameraInfo, Counts, Frame
from recognize.detection.tracking import Track, Tracker
from recognize.detection.view import View

_STILLS_APART_S = 0.11
"""Far enough for each still to be searched whole, and near enough to follow a film's frames."""


class EarFinder:
    """With no `info`, the frames are taken for a film."""

    def __init__(
        self,
        pipeline: Pipeline,
        info: CameraInfo | None = None,
        on_views: Callable[[Frame, Sequence[View]], None] = lambda *_: None,
    ) -> None:
        self._pipeline, self._tracker = pipeline, Tracker(pipeline.detector)
        self.is_film = info is None or info.live or info.rate_hz is not None
        """False for a set of stills, which keeps no time and may cut between people."""
        self._on_views = on_views

    @property
    def tracks(self) -> list[Track]:
        return self._tracker.tracks

    def time_s(self, frame: Frame) -> float:
        return frame.camera_time_s if self.is_film else _STILLS_APART_S * frame.id

    def look(self, frame: Frame) -> tuple[Counts, list[Track]]:
        """The counts and the tracks seen in them. Counts with no track may be left raw."""
        counts, seen, time_s = frame.counts, [], self.time_s(frame)
        if self._tracker.wants(counts, time_s):
            counts = self._pipeline.correct(counts)
            seen = self._tracker.update(counts, time_s)
        self._on_views(frame, [track.view for track in seen])
        return counts, seen
