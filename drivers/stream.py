"""Reading a camera over time: the one read loop, and the one queue between threads."""

import math
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from enum import Enum, auto
from typing import Self

from drivers.camera import Camera, CameraError, EndOfStream, Frame, FrameStatus, Shutter

PATIENCE_S = 10.0
"""For a camera's first frame, and by default for each later one."""
POLL_S = 0.2


class SilentCamera(CameraError):
    """It is open, but no frames come."""


class Overflow(Enum):
    """What a full queue does with one more frame."""

    DROP_OLDEST = auto()
    DROP_NEWEST = auto()
    WAIT = auto()


class FrameQueue:
    """Hands frames from one thread to another, and counts those that it drops."""

    def __init__(self, capacity: int, overflow: Overflow) -> None:
        self.capacity, self._overflow = capacity, overflow
        self.dropped = 0
        self._frames: deque[Frame] = deque()
        self._changed = threading.Condition()
        self._ending: Exception | None = None

    @property
    def ended(self) -> bool:
        return self._ending is not None

    def put(self, frame: Frame) -> None:
        with self._changed:
            if self._overflow is Overflow.WAIT:
                self._changed.wait_for(lambda: len(self._frames) < self.capacity or self.ended)
            if self.ended:
                return
            self._frames.append(frame)
            if len(self._frames) > self.capacity:
                del self._frames[0 if self._overflow is Overflow.DROP_OLDEST else -1]
                self.dropped += 1
            self._changed.notify_all()

    def get(self, timeout_s: float) -> Frame | None:
        """None if no frame came in time. Once ended and empty, it raises what ended it."""
        with self._changed:
            self._changed.wait_for(lambda: self._frames or self.ended, timeout_s)
            if self._frames:
                self._changed.notify_all()
                return self._frames.popleft()
            if self._ending:
                raise self._ending
            return None

    def __iter__(self) -> Iterator[Frame]:
        try:
            while True:
                if frame := self.get(POLL_S):  # Windows cannot interrupt an endless wait
                    yield frame
        except EndOfStream:
            return

    def clear(self) -> None:
        with self._changed:
            self._frames.clear()
            self._changed.notify_all()

    def end(self, failure: Exception | None = None) -> None:
        """Take no more frames. The reader gets those that wait, and then the first failure."""
        with self._changed:
            self._ending = self._ending or failure or EndOfStream()
            self._changed.notify_all()


class FrameStream:
    """Every frame of a camera, until it ends, `seconds` of its own time pass, or `stopped()`.

    Raises CameraError once the camera has been silent for `patience_s`.
    """

    def __init__(
        self,
        camera: Camera,
        seconds: float = math.inf,
        stopped: Callable[[], bool] = lambda: False,
        patience_s: float = PATIENCE_S,
        first: Frame | None = None,
    ) -> None:
        self.camera, self._seconds, self._stopped = camera, seconds, stopped
        self._patience_s, self._first = patience_s, first
        self._start_s: float | None = None
        self._ended = self._interrupted = False
        self._queue: FrameQueue | None = None
        self.frames = 0
        """Received, whatever became of them."""
        self.frozen = 0
        self.silent_s = 0.0
        """How long it has been waiting for the next frame."""
        self.beyond: Frame | None = None
        """The frame that came after the time was up."""

    @property
    def skipped(self) -> int:
        """Received, but dropped because the reader had fallen behind."""
        return self._queue.dropped if self._queue else 0

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Frame:
        if (frame := self._first or self._read()) is None:
            raise StopIteration
        self._first, self.silent_s = None, 0.0
        if self._start_s is None:
            self._start_s = frame.camera_time_s
        elif frame.camera_time_s - self._start_s >= self._seconds:
            self._ended, self.beyond = True, frame
            raise StopIteration
        self.frames += 1
        self.frozen += frame.status is FrameStatus.FROZEN
        return frame

    def good(self) -> Iterator[Frame]:
        """Without the frames of a closed shutter."""
        return (frame for frame in self if frame.status is FrameStatus.OK)

    def buffered(
        self, frames: Iterable[Frame], capacity: int = 1, overflow: Overflow = Overflow.DROP_OLDEST
    ) -> Generator[Frame, None, None]:
        """Draws `frames`, which come from this stream, on another thread if the camera is live.

        So a slow reader never holds the camera up. By default it gets the newest frame. Close the
        result before the camera.
        """
        with closing(self.polled(frames, capacity, overflow)) as polls:
            yield from filter(None, polls)

    def polled(
        self, frames: Iterable[Frame], capacity: int = 1, overflow: Overflow = Overflow.DROP_OLDEST
    ) -> Generator[Frame | None, None, None]:
        """As `buffered`, with a None after each `POLL_S` in which no frame came."""
        if not self.camera.info.live:
            yield from frames
            return
        queue = self._queue = FrameQueue(capacity, overflow)

        def fill() -> None:
            try:
                for frame in frames:
                    queue.put(frame)
            except Exception as error:  # noqa: BLE001 - raised again in the reader's thread
                queue.end(error)
            queue.end()

        filler = threading.Thread(target=fill, name="frames", daemon=True)
        filler.start()
        try:
            with suppress(EndOfStream):
                while True:
                    yield queue.get(POLL_S)
        finally:
            self._interrupted = True
            queue.end()
            filler.join()
            self._interrupted = False

    def _read(self) -> Frame | None:
        asked_s = time.monotonic()
        patience_s = self._patience_s if self.frames else min(self._patience_s, PATIENCE_S)
        while not (self._ended or self._interrupted or self._stopped()):
            try:
                if frame := self.camera.read(POLL_S):
                    return frame
            except EndOfStream:
                self._ended = True
                break
            self.silent_s = time.monotonic() - asked_s
            if self.silent_s > patience_s:
                raise SilentCamera(
                    self.camera.fault
                    or f"The camera sent no frame for {self.silent_s:.0f} s. "
                    "Run `thermear doctor` to find why."
                )
        return None


@contextmanager
def take(
    camera: Camera,
    seconds: float = math.inf,
    stopped: Callable[[], bool] = lambda: False,
    patience_s: float = PATIENCE_S,
) -> Iterator[FrameStream]:
    """The camera's frames from now on. Its shutter, if any, is calibrated first and then held."""
    with ExitStack() as held:
        if shuttered := isinstance(camera, Shutter):
            held.enter_context(camera.hold_shutter())
            camera.calibrate_shutter()
        first = _first_from_now(camera, stopped) if shuttered or camera.info.live else None
        yield FrameStream(camera, seconds, stopped, patience_s, first)


def _first_from_now(camera: Camera, stopped: Callable[[], bool]) -> Frame | None:
    """Earlier frames may still wait in the camera's buffer."""
    started_s = time.time()
    for frame in FrameStream(camera, stopped=stopped):
        if frame.status is FrameStatus.OK and frame.host_time_s >= started_s:
            return frame
        if time.time() - started_s > PATIENCE_S:
            raise CameraError(
                f"The image is still frozen after {PATIENCE_S:g} s. "
                "Restart the camera, then run `thermear doctor`."
            )
    return None
