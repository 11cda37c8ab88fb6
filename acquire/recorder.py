"""Puts frames on the disk without making their source wait for it."""

import math
import os
import threading
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from calibration.correction import Calibration
from calibration.library import CalibrationLibrary
from drivers.camera import CameraInfo, Frame, FrameStatus, Loss
from drivers.files.recording import RecordingWriter
from drivers.stream import FrameQueue, Overflow

QUEUE_BYTES = 128 * 2**20
"""Four seconds of a Gobi. It fills only while the disk stalls."""
SYNC_INTERVAL_S = 0.5


class RecordingError(OSError):
    """Writing failed. What was written until then is whole."""


@dataclass(frozen=True)
class Recorded:
    path: Path
    parts: list[Path]
    frames: int
    frames_frozen: int
    losses: Counter[Loss]
    """Frames that the recording lacks, by cause."""
    seconds: float
    calibration: str | None

    @property
    def frames_lost(self) -> int:
        return self.losses.total()

    def summary(self) -> dict[str, Any]:
        counts = {"frames": self.frames, "frames_lost": self.frames_lost}
        return {"name": self.path.name, "seconds": self.seconds, **counts}


class Recorder:
    """One thread calls `put` for every frame, inside a `with` block; two others do the waiting.

    When the queue is full, a live source's new frame is dropped and counted, and any other source
    waits. Frames are recorded raw, with a copy of the `calibration` beside them for reading.
    """

    def __init__(self, path: Path, info: CameraInfo, calibration: Calibration | None = None):
        path.parent.mkdir(parents=True, exist_ok=True)
        if calibration:
            CalibrationLibrary(path.parent).keep(calibration)
        self._calibration_id = calibration.id if calibration else None
        self._writer = RecordingWriter(path, info, self._calibration_id)
        self._info = info
        capacity = max(2, QUEUE_BYTES // (2 * info.width * info.height)) if info.live else 8
        self._queue = FrameQueue(capacity, Overflow.DROP_NEWEST if info.live else Overflow.WAIT)
        self._failure: Exception | None = None
        self._written = threading.Event()
        self._frames = self._frozen = self._skipped_ids = 0
        self._first_s = self._last_s = 0.0
        self._first_put: Frame | None = None
        self._last_put: Frame | None = None
        self._threads = [
            threading.Thread(target=work, name="recorder", daemon=True)
            for work in (self._write_queued, self._sync_written)
        ]
        for thread in self._threads:
            thread.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def put(self, frame: Frame) -> None:
        """Its counts must not be changed afterwards. Raises RecordingError once writing failed."""
        self._raise_failure()
        if self._last_put is not None:
            self._skipped_ids += frame.id - self._last_put.id - 1
        self._first_put, self._last_put = self._first_put or frame, frame
        self._queue.put(frame)

    def count_gap_at_end(self, length_s: float, beyond: Frame | None, silent_s: float) -> None:
        """Count the frames that fell due after the last one, and before the take ended.

        It ended with a frame `beyond` its length, or else after `silent_s` without one.
        """
        if not ((first := self._first_put) and (last := self._last_put)):
            return
        left_s, rate_hz = first.camera_time_s + length_s - last.camera_time_s, self._info.rate_hz
        if beyond:
            rate_hz = (beyond.id - last.id) / (beyond.camera_time_s - last.camera_time_s)
        gap_s = left_s if beyond else min(left_s, silent_s)
        self._skipped_ids += max(math.ceil(gap_s * (rate_hz or 0)) - 1, 0)

    def close(self) -> None:
        """Returns once every frame is on the disk. With no frame, it leaves no file."""
        self._queue.end()
        for thread in self._threads:
            thread.join()
        self._raise_failure()

    def recorded(self, camera_losses: Counter[Loss] | None = None) -> Recorded:
        """The state so far. Gaps in the ids are the losses; `camera_losses` names their causes."""
        losses, unexplained = Counter({Loss.OVERRUN: self._queue.dropped}), self._skipped_ids
        for cause, count in (camera_losses or Counter()).most_common():
            losses[cause] += min(count, unexplained)
            unexplained -= min(count, unexplained)
        losses[Loss.MISSING] += unexplained
        last_frame_s = 1 / self._info.rate_hz if self._info.rate_hz and self._frames else 0
        seconds = self._last_s - self._first_s + last_frame_s
        parts = list(self._writer.parts)
        return Recorded(
            parts[0], parts, self._frames, self._frozen, +losses, seconds, self._calibration_id
        )

    def _write_queued(self) -> None:
        # After a failure it still empties the queue, so that nobody is left waiting on it.
        for frame in self._queue:
            if self._failure is None:
                try:
                    self._write(frame)
                except Exception as error:  # noqa: BLE001 - raised again in the caller's thread
                    self._failure = error
        try:
            self._writer.close()
        except OSError as error:
            self._failure = self._failure or error
        self._written.set()

    def _write(self, frame: Frame) -> None:
        self._writer.write(frame)
        if not self._frames:
            self._first_s = frame.camera_time_s
        self._last_s = frame.camera_time_s
        self._frames += 1
        self._frozen += frame.status is FrameStatus.FROZEN

    def _sync_written(self) -> None:
        """Against a power cut. It has its own thread because one sync can take seconds."""
        finished_parts, done = 0, False
        while not done:
            done = self._written.wait(SYNC_INTERVAL_S)
            parts = self._writer.parts[finished_parts:]
            finished_parts += len(parts) - 1
            try:
                for part in parts if self._frames else []:
                    with part.open("r+b") as file:
                        os.fsync(file.fileno())
            except FileNotFoundError as error:
                if self._failure is None and not self._written.is_set():
                    self._failure = error
            except OSError as error:
                self._failure = self._failure or error

    def _raise_failure(self) -> None:
        if self._failure is not None:
            cause = getattr(self._failure, "strerror", None) or str(self._failure).rstrip(".")
            raise RecordingError(
                f"Recording to {self._writer.parts[0]} stopped: {cause}. "
                f"The {self._frames} frames written are safe. Check that disk, or use another."
            ) from self._failure
