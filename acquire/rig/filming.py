"""Records a sweep and follows it at once, until it is over."""

import math
import queue
import shutil
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from acquire.pipeline.finder import EarFinder
from acquire.recorder import Recorded, Recorder
from acquire.rig.choice import Choice
from acquire.rig.follower import (
    MOMENT_S,
    MOSTLY_TURNED_DEG,
    Follower,
    estimated_angles,
    nearest_view,
)
from acquire.rig.takes import Corrections
from calibration.correction import Calibration
from drivers.camera import CameraInfo, Frame, FrameStatus
from recognize.detection.quality import Advice
from recognize.detection.view import View
from recognize.ears import Box, Side

_REPORT_S = 0.2
_BACKLOG_FRAMES = 25
_FINE_QUALITY = 0.7
_BARELY_TURNED_DEG = 30.0
_LEAST_ROOM_S = 15.0


@dataclass(frozen=True)
class SweepStatus:
    """How things stand, for whoever guides the subject."""

    seconds: float
    angle_deg: float | None
    """Rougher than the final estimate. None until an ear has been seen."""
    left: int
    right: int
    """Good crops so far."""
    box: Box | None
    quality: float | None
    """Of the ear in view, from 0 to 1. It falls with bad focus, framing and hair."""
    advice: Advice | None


Report = Callable[[SweepStatus], None]


def preview(frames: Iterable[Frame], finder: EarFinder) -> Iterator[SweepStatus]:
    """Framing and focus before a take. Nothing is recorded."""
    for frame in frames:
        yield _status(0.0, math.nan, [0, 0], nearest_view(finder, frame))


@dataclass(frozen=True)
class Filming:
    info: CameraInfo
    calibration: Calibration | None
    new_follower: Callable[[], Follower]
    report: Report
    stopped: Callable[[], bool]
    seconds: float

    def film(self, frames: Iterator[Frame], path: Path) -> tuple[Recorded, Follower]:
        """A false start, after which the person leaves with little turned, is dropped."""
        self._require_room(path.parent)
        frames = self._in_time(frames)
        enough_deg = MOSTLY_TURNED_DEG if self.info.live else _BARELY_TURNED_DEG
        while True:
            follower = self.new_follower()
            with (
                Recorder(path, self.info, self.calibration) as recorder,
                closing(self._to_look_at(frames, recorder)) as moments,
                suppress(KeyboardInterrupt),
            ):
                self._follow(moments, follower)
            recorded = recorder.recorded()
            if not follower.moments:
                raise ValueError("The take ended before a sweep began, so nothing was recorded.")
            if not follower.person_left or np.ptp(estimated_angles(follower.moments)) > enough_deg:
                return recorded, follower
            for part in recorded.parts:
                part.unlink()

    def _follow(self, frames: Iterator[Frame], follower: Follower) -> None:
        reported_s, moments = -math.inf, follower.moments
        for frame in frames:
            follower.look(frame)
            if follower.person_left:
                return
            if frame.camera_time_s - reported_s >= _REPORT_S:
                reported_s = frame.camera_time_s
                angles_deg = estimated_angles(moments, finished=False)
                crops = [len(Choice(s, moments, angles_deg, Corrections()).chosen) for s in Side]
                seconds = reported_s - moments[0].camera_time_s
                self.report(_status(seconds, angles_deg[-1], crops, moments[-1].view))
                if follower.is_over(angles_deg):
                    return

    def _in_time(self, frames: Iterator[Frame]) -> Iterator[Frame]:
        start_s = None
        for frame in frames:
            start_s = frame.camera_time_s if start_s is None else start_s
            if self.stopped() or frame.camera_time_s - start_s >= self.seconds:
                return
            yield frame

    def _to_look_at(
        self, frames: Iterator[Frame], recorder: Recorder
    ) -> Generator[Frame, None, None]:
        done = threading.Event()

        def recorded() -> Iterator[Frame]:
            first_id = None
            for frame in frames:
                if done.is_set():
                    return
                first_id = frame.id if first_id is None else first_id
                # From 1, so that a frame's number is its page in Fiji unless frames were lost.
                recorder.put(frame := replace(frame, id=frame.id - first_id + 1))
                yield frame

        wanted = moments_among(recorded())
        yield from _read_ahead(wanted, done) if self.info.live else wanted

    def _require_room(self, folder: Path) -> None:
        rate = 2 * self.info.width * self.info.height * (self.info.rate_hz or 50)
        if (free := shutil.disk_usage(folder).free) < rate * min(_LEAST_ROOM_S, self.seconds):
            raise OSError(
                f"The dataset's disk has {free / 1e6:.0f} MB free, and a take needs "
                f"{rate / 1e6:.0f} MB a second. Make room, or move the dataset."
            )


def moments_among(frames: Iterable[Frame], also: Iterable[int] = ()) -> Iterator[Frame]:
    """The frames to look at, and also those with these numbers."""
    last_s, numbers = -math.inf, set(also)
    for frame in frames:
        is_due = frame.status is FrameStatus.OK and frame.camera_time_s - last_s >= MOMENT_S
        last_s = frame.camera_time_s if is_due else last_s
        if is_due or frame.id in numbers:
            yield frame


def _read_ahead(frames: Iterator[Frame], done: threading.Event) -> Iterator[Frame]:
    """Keeps a live camera from waiting. With the backlog full, a frame is recorded but not seen."""
    backlog: queue.SimpleQueue[Frame | Exception | None] = queue.SimpleQueue()

    def read() -> None:
        try:
            for frame in frames:
                if backlog.qsize() < _BACKLOG_FRAMES:
                    backlog.put(frame)
            backlog.put(None)
        except Exception as error:  # noqa: BLE001 - raised again in the consumer's thread
            backlog.put(error)

    reader = threading.Thread(target=read, name="sweep", daemon=True)
    reader.start()
    try:
        while (item := backlog.get()) is not None:
            if isinstance(item, Exception):
                raise item
            yield item
    finally:
        done.set()
        reader.join()


def _status(seconds: float, angle_deg: float, crops: list[int], view: View | None) -> SweepStatus:
    angle, (left, right) = None if math.isnan(angle_deg) else float(angle_deg), crops
    if view is None:
        advice = Advice.SHOW_EAR if angle is None else None
        return SweepStatus(seconds, angle, left, right, None, None, advice)
    facing_us = angle is not None and 60 < angle < 120
    advice = None if facing_us or view.quality.score >= _FINE_QUALITY else view.quality.advice
    return SweepStatus(seconds, angle, left, right, view.ear.box, view.quality.score, advice)
