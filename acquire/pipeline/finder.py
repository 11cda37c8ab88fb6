"""The first stages, shared by everything that looks at frames: correct, detect and track."""

from collections.abc import Callable
from pathlib import Path
from typing import Self

from calibration.band import Band
from calibration.border import hide_border
from calibration.correction import Calibration
from calibration.library import find_calibration
from calibration.speckle import despeckle
from drivers.camera import CameraInfo, Counts, Frame
from recognize.detection.detector import Detector
from recognize.detection.tracking import Track, Tracker
from thermear.site.models import active_detector

_STILLS_APART_S = 0.11
"""Far enough for each still to be searched whole, and near enough to follow a film's frames."""


class EarFinder:
    """`is_film` is false for a set of stills, which keeps no time and may cut between people."""

    def __init__(
        self, detector: Detector, correct: Callable[[Counts], Counts], is_film: bool = True
    ) -> None:
        self._tracker, self._correct, self.is_film = Tracker(detector), correct, is_film

    @classmethod
    def for_camera(cls, home: Path, band: Band, info: CameraInfo) -> Self:
        is_film = info.live or info.rate_hz is not None
        return cls(active_detector(home, band), correction(home, band, info), is_film)

    @property
    def tracks(self) -> list[Track]:
        return self._tracker.tracks

    def time_s(self, frame: Frame) -> float:
        return frame.camera_time_s if self.is_film else _STILLS_APART_S * frame.id

    def look(self, frame: Frame) -> tuple[Counts, list[Track]]:
        """The counts and the tracks seen in them. Counts with no track may be left raw."""
        time_s = self.time_s(frame)
        if not self._tracker.wants(frame.counts, time_s):
            return frame.counts, []
        counts = self._correct(frame.counts)
        return counts, self._tracker.update(counts, time_s)


def correction(home: Path, band: Band, info: CameraInfo) -> Callable[[Counts], Counts]:
    return correction_by(find_calibration(home, info), band)


def correction_by(calibration: Calibration | None, band: Band) -> Callable[[Counts], Counts]:
    return calibration.correct if calibration else uncalibrated(band)


def uncalibrated(band: Band) -> Callable[[Counts], Counts]:
    """The correction that needs no calibration."""
    if band is Band.THERMAL:
        return lambda counts: despeckle(hide_border(counts))
    return hide_border
