"""One camera, shared. Each user reads from a tap, which behaves as a camera of its own."""

import math
import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import replace

from drivers.camera import Camera, CameraError, CameraInfo, EndOfStream, Frame, Loss, Shutter
from thermear.service.chore import Chore

SILENCE_S = 1.0
"""With no frame for this long, the camera has a fault."""
_POLL_S, _REOPEN_S = 0.2, 1.0


class Tap:
    """Holds the newest `depth` frames. An older one is dropped and counted."""

    def __init__(self, camera: Camera, depth: int) -> None:
        self.info = replace(camera.info, live=True)
        self._camera, self._earlier_losses = camera, camera.losses.copy()
        self._frames: deque[Frame] = deque(maxlen=depth)
        self._arrival = threading.Condition()
        self.overruns = 0
        self.closed = False

    @property
    def losses(self) -> Counter[Loss]:
        return self._camera.losses - self._earlier_losses + Counter({Loss.OVERRUN: self.overruns})

    def put(self, frame: Frame) -> None:
        with self._arrival:
            self.overruns += len(self._frames) == self._frames.maxlen
            self._frames.append(frame)
            self._arrival.notify()

    def read(self, timeout_s: float = 1.0) -> Frame | None:
        with self._arrival:
            self._arrival.wait_for(lambda: self._frames or self.closed, timeout_s)
            if self.closed:
                raise CameraError("The camera was closed, or its stream ended.")
            return self._frames.popleft() if self._frames else None

    def close(self) -> None:
        with self._arrival:
            self.closed = True
            self._arrival.notify_all()


class _ShutteredTap(Tap):
    def __init__(self, camera: Camera, shutter: Shutter, depth: int) -> None:
        super().__init__(camera, depth)
        self._shutter = shutter

    def calibrate_shutter(self) -> None:
        self._shutter.calibrate_shutter()

    def hold_shutter(self) -> AbstractContextManager[None]:
        return self._shutter.hold_shutter()


class CameraHub:
    """Keeps trying a camera that is off. A file is played once, at the pace of its recording."""

    def __init__(self, open_camera: Callable[[], Camera]) -> None:
        self._open_camera = open_camera
        self._taps: list[Tap] = []
        self._tapping, self._using = threading.Lock(), threading.RLock()
        self._lent = self._ended = False
        self._arrival_s, self._clock_offset_s = -math.inf, -math.inf
        self._past_losses: Counter[Loss] = Counter()
        self.frames = 0
        self.camera: Camera | None = None
        self.info: CameraInfo | None = None
        """Of the camera that was open last."""
        with suppress(CameraError):  # but a locator that can never work is raised at once
            self._open()
        self._chore = Chore("Camera", self._pass_on, _REOPEN_S)
        self._chore.start()

    @property
    def fault(self) -> str | None:
        if self._ended:
            return "The camera's stream has ended."
        if time.monotonic() - self._arrival_s > SILENCE_S:
            return (
                self._chore.fault or "The camera is sending no frames. Check its cable and power."
            )
        return None

    @property
    def losses(self) -> Counter[Loss]:
        return self._past_losses + (camera.losses if (camera := self.camera) else Counter())

    def tap(self, depth: int = 100) -> Tap:
        """Frames from now on, until it is closed. They are shared, so change none."""
        with self._tapping:
            if (camera := self.camera) is None:
                raise CameraError(self.fault or "The camera is being reopened.")
            shuttered = isinstance(camera, Shutter) and _ShutteredTap(camera, camera, depth)
            self._taps = [
                *(tap for tap in self._taps if not tap.closed),
                shuttered or Tap(camera, depth),
            ]
            return self._taps[-1]

    @contextmanager
    def released(self) -> Iterator[None]:
        """Close the camera, for work that must open it itself. It is reopened afterwards."""
        self._lent = True
        try:
            with self._using:
                self._release()
                yield
        finally:
            self._lent = False
            self._chore.wake()

    @contextmanager
    def replaced(self, open_camera: Callable[[], Camera]) -> Iterator[None]:
        """Share another camera for a while. It is open on entry."""
        usual = self._open_camera
        try:
            with self.released():
                self._open_camera = open_camera
                self._open()
            yield
        finally:
            with self.released():
                self._open_camera = usual

    def close(self) -> None:
        self._chore.close()
        self._release()

    def _open(self) -> Camera:
        self.camera = camera = self._open_camera()
        self.info = camera.info
        return camera

    def _pass_on(self) -> bool:
        if self._lent or self._ended:
            return False
        with self._using:
            try:
                camera = self.camera or self._open()
                frame = camera.read(_POLL_S)
            except EndOfStream:
                self._ended = True
                self._release()
                return False
            except CameraError:
                self._release()
                raise
        if frame:
            if not camera.info.live:
                frame = self._when_due(frame)
            self.frames += 1
            self._arrival_s = time.monotonic()
            for tap in self._taps:
                if not tap.closed:
                    tap.put(frame)
        return True

    def _when_due(self, frame: Frame) -> Frame:
        now_s = time.monotonic()
        wait_s = min(max(frame.camera_time_s + self._clock_offset_s - now_s, 0), _POLL_S)
        self._clock_offset_s = now_s + wait_s - frame.camera_time_s
        time.sleep(wait_s)
        return replace(frame, host_time_s=time.time())

    def _release(self) -> None:
        with self._tapping:
            camera, self.camera = self.camera, None
        for tap in self._taps:
            tap.close()
        if camera:
            self._past_losses += camera.losses
            camera.close()
