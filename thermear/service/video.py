"""The camera's picture for people to watch. It is made once, however many do."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass

import cv2
import numpy as np

from acquire.pipeline.finder import correction_by
from calibration.band import Band
from calibration.correction import Calibration
from calibration.levels import normalise_frame
from calibration.library import find_calibration
from drivers.camera import CameraError, CameraInfo, Counts, Frame
from recognize.detection.view import View
from thermear.service.chore import Chore
from thermear.service.station import Station

FRESH_S = 0.5
"""An older picture is no longer shown."""
_INTERVAL_S = 1 / 34
_BOX_LAG_S = 0.3
_STILL_PATIENCE_S = 2.0
_JPEG_QUALITY = 85
_HISTOGRAM_BINS = 96


@dataclass(frozen=True, eq=False)
class Picture:
    frame: Frame
    info: CameraInfo
    calibration: Calibration | None
    counts: Counts
    """Corrected."""
    jpeg: bytes
    views: Sequence[View]
    made_s: float

    def celsius(self, counts: float) -> float | None:
        """As a blackbody would be. None without a temperature scale, and beyond its ends."""
        thermometer = self.calibration.thermometer if self.calibration else None
        celsius = float(thermometer.celsius(counts)) if thermometer else np.nan
        return None if np.isnan(celsius) else celsius

    def counts_at(self, x: int, y: int) -> int:
        if not (0 <= x < self.info.width and 0 <= y < self.info.height):
            raise ValueError(f"{x},{y} is outside the {self.info.width}x{self.info.height} frame.")
        return int(self.counts[y, x])

    def histogram(self) -> tuple[list[int], int, int]:
        """Pixels a bin, and the counts at both ends. A few stray pixels do not set the range."""
        sample = self.counts[::2, ::2]
        low, high = (int(end) for end in np.quantile(sample, (0.0005, 0.9995)))
        # Bins of a whole number of counts, or they would hold unequal numbers of levels.
        high = low + _HISTOGRAM_BINS * ((high - low) // _HISTOGRAM_BINS + 1)
        return np.histogram(sample, _HISTOGRAM_BINS, (low, high))[0].tolist(), low, high


def grey_jpeg(counts: Counts, band: Band) -> bytes:
    quality = [cv2.IMWRITE_JPEG_QUALITY, _JPEG_QUALITY]
    return cv2.imencode(".jpg", normalise_frame(counts, band), quality)[1].tobytes()


class Video:
    """Holds only the newest picture, so a slow viewer misses some and delays nobody."""

    def __init__(self, station: Station) -> None:
        self._station = station
        self._viewers: set[Callable[[], None]] = set()
        self._picture: Picture | None = None
        self._chore = Chore("Video", self._film, 0.05)
        self._chore.start()

    @property
    def picture(self) -> Picture | None:
        picture = self._picture
        return picture if picture and time.monotonic() - picture.made_s < FRESH_S else None

    @property
    def fault(self) -> str | None:
        return self._station.hub.fault or self._chore.fault

    @contextmanager
    def watching(self, on_picture: Callable[[], None]) -> Iterator[None]:
        """Pictures are made only while someone watches. `on_picture` must not wait."""
        self._viewers.add(on_picture)
        self._chore.wake()
        try:
            yield
        finally:
            self._viewers.discard(on_picture)

    def still(self) -> Picture | None:
        """The next picture, unless the camera sends none."""
        made = threading.Event()
        with self.watching(made.set):
            return self._picture if made.wait(_STILL_PATIENCE_S) else None

    def close(self) -> None:
        self._chore.close()

    def _film(self) -> None:
        station, policy = self._station, self._station.gate.policy
        if not self._viewers or station.hub.camera is None:
            return
        setups, due_s = station.setups, 0.0
        with suppress(CameraError), closing(station.hub.tap(depth=1)) as tap:  # the hub reports it
            calibration = find_calibration(policy.home, tap.info)
            correct = correction_by(calibration, policy.band)
            while self._viewers and setups == station.setups and not self._chore.closing:
                if (frame := tap.read(0.2)) is None or (now_s := time.monotonic()) < due_s:
                    continue
                due_s = max(due_s + _INTERVAL_S, now_s)
                counts = correct(frame.counts)
                jpeg, views = grey_jpeg(counts, policy.band), self._views_in(frame)
                self._picture = Picture(frame, tap.info, calibration, counts, jpeg, views, now_s)
                self._chore.fault = None
                for on_picture in self._viewers.copy():
                    on_picture()

    def _views_in(self, frame: Frame) -> Sequence[View]:
        sight = self._station.sight
        is_recent = sight and frame.host_time_s - sight.frame.host_time_s < _BOX_LAG_S
        return sight.views if sight and is_recent else ()
