"""The camera's picture for people to watch. It is made once, however many do."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import numpy as np

from acquire.pipeline.picture import grey_jpeg
from acquire.pipeline.stages import correct
from calibration.correction import Calibration
from drivers.camera import CameraError, CameraInfo, Counts, Frame
from drivers.stream import FrameStream
from recognize.detection.view import View
from thermear.service.shared_camera import SharedCamera
from thermear.service.worker import Worker
from thermear.site.home import Home

FRESH_S = 0.5
"""An older picture is no longer shown."""
_INTERVAL_S = 1 / 34
_BOX_LAG_S = 0.3
_STILL_PATIENCE_S = 2.0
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


class Video:
    """Holds only the newest picture, so a slow viewer misses some and delays nobody."""

    def __init__(self, home: Home, camera: SharedCamera) -> None:
        self._home, self._camera, self._stale = home, camera, False
        self._marked: tuple[float, Sequence[View]] = (0.0, ())
        self._viewers: set[Callable[[], None]] = set()
        self._picture: Picture | None = None
        self._worker = Worker("Video", self._film, 0.05)
        self._worker.start()

    @property
    def picture(self) -> Picture | None:
        picture = self._picture
        return picture if picture and time.monotonic() - picture.made_s < FRESH_S else None

    @property
    def fault(self) -> str | None:
        return self._camera.fault or self._worker.fault

    @contextmanager
    def watching(self, on_picture: Callable[[], None]) -> Iterator[None]:
        """Pictures are made only while someone watches. `on_picture` must not wait."""
        self._viewers.add(on_picture)
        self._worker.wake()
        try:
            yield
        finally:
            self._viewers.discard(on_picture)

    def still(self) -> Picture | None:
        """The next picture, unless the camera sends none."""
        made = threading.Event()
        with self.watching(made.set):
            return self._picture if made.wait(_STILL_PATIENCE_S) else None

    def mark(self, frame: Frame, views: Sequence[View]) -> None:
        """These ears are shown on the pictures of the next moment."""
        self._marked = frame.host_time_s, views

    def reload(self) -> None:
        """Take up the calibration that is now in use."""
        self._stale = True

    def close(self) -> None:
        self._worker.close()

    def _film(self) -> None:
        if not self._viewers or self._camera.camera is None:
            return
        self._stale, due_s, band = False, 0.0, self._home.band

        def interrupted() -> bool:
            return self._stale or self._worker.closing or not self._viewers

        with suppress(CameraError), self._camera.tap(depth=1) as tap:  # it reports its own fault
            calibration = self._home.calibrations.find(tap.info)
            for frame in FrameStream(tap, stopped=interrupted):
                if (now_s := time.monotonic()) < due_s:
                    continue
                due_s = max(due_s + _INTERVAL_S, now_s)
                counts = correct(frame.counts, band, calibration)
                marked_s, views = self._marked
                views = views if frame.host_time_s - marked_s < _BOX_LAG_S else ()
                jpeg = grey_jpeg(counts, band)
                self._picture = Picture(frame, tap.info, calibration, counts, jpeg, views, now_s)
                self._worker.fault = None
                for on_picture in self._viewers.copy():
                    on_picture()
