"""One camera, shared. Each user reads from a tap, which behaves as a camera of its own."""

import math
import threading
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import replace

from drivers.camera import Camera, CameraError, CameraInfo, Frame, Loss, Origin, Shutter
from drivers.stream import POLL_S, FrameQueue, FrameStream, Overflow
from thermear.jobs.cameras import NamedCamera
from thermear.service.worker import Worker

SILENCE_S = 3.5
"""With no frame for longer than a shutter takes, the camera has a fault."""
_KNOWN_FAULT_S = 1.0
"""With none for this long, a fault that its driver names is believed."""
_REOPEN_S = 1.0


class Tap(Camera):
    """Holds the newest `depth` frames. An older one is dropped and counted."""

    def __init__(self, camera: Camera, depth: int) -> None:
        super().__init__(replace(camera.info, live=True))
        self._camera, self._earlier_losses = camera, camera.losses.copy()
        self.queue = FrameQueue(depth, Overflow.DROP_OLDEST)

    @property
    def losses(self) -> Counter[Loss]:
        overruns = Counter({Loss.OVERRUN: self.queue.dropped})
        return self._camera.losses - self._earlier_losses + overruns

    @property
    def fault(self) -> str | None:
        return self._camera.fault

    def read(self, timeout_s: float = 1.0) -> Frame | None:
        return self.queue.get(timeout_s)

    def close(self) -> None:
        self.queue.end(CameraError("The camera was closed, or failed."))
        self.queue.clear()


class _ShutteredTap(Tap):
    def __init__(self, camera: Camera, shutter: Shutter, depth: int) -> None:
        super().__init__(camera, depth)
        self._shutter = shutter

    def calibrate_shutter(self) -> None:
        self._shutter.calibrate_shutter()

    def hold_shutter(self) -> AbstractContextManager[None]:
        return self._shutter.hold_shutter()


class SharedCamera:
    """A `CameraSource` that keeps trying a camera that is off. A file plays once, at its pace."""

    def __init__(self, source: NamedCamera) -> None:
        self._source, self.origin = source, source.origin
        self._scene: Mapping[str, object] | None = None
        self._taps: list[Tap] = []
        self._tapping, self._using = threading.Lock(), threading.RLock()
        self._lent = self.ended = False
        self._arrival_s, self._clock_offset_s = -math.inf, -math.inf
        self._past_losses: Counter[Loss] = Counter()
        self.frames = 0
        self.camera: Camera | None = None
        self.info: CameraInfo | None = None
        """Of the camera that was open last."""
        with suppress(CameraError):  # but a locator that can never work is raised at once
            self._open()
        self._worker = Worker("Camera", self._pass_frames_on, _REOPEN_S)
        self._worker.start()

    @property
    def fault(self) -> str | None:
        if self.ended:
            return None
        silent_s, camera = time.monotonic() - self._arrival_s, self.camera
        known = camera.fault if camera else self._worker.fault
        if silent_s > (_KNOWN_FAULT_S if known else SILENCE_S):
            return known or "The camera is sending no frames. Check its cable and power."
        return None

    @property
    def losses(self) -> Counter[Loss]:
        return self._past_losses + (camera.losses if (camera := self.camera) else Counter())

    @property
    def simulated(self) -> dict[str, str]:
        """Without the scene, which is the gate's and no job's."""
        return {name: value for name, value in self._source.simulated.items() if name != "scene"}

    @contextmanager
    def open(self, simulated: Mapping[str, object] | None = None) -> Iterator[Camera]:
        """A tap. A simulated scene begins now, for every tap, and lasts as long as this one."""
        if simulated is None or self.origin is not Origin.SIMULATOR:
            with self.tap() as tap:
                yield tap
            return
        try:
            with self.released():
                self._scene = simulated
                self._open()
                tap = self.tap()
            yield tap
        finally:
            with self.released():
                self._scene = None
                self._open()

    def tap(self, depth: int = 100) -> Tap:
        """Frames from now on, until it is closed. They are shared, so change none."""
        with self._tapping:
            if (camera := self.camera) is None:
                cause = "The camera's stream has ended." if self.ended else self.fault
                raise CameraError(cause or "The camera is being reopened.")
            shuttered = isinstance(camera, Shutter) and _ShutteredTap(camera, camera, depth)
            tap = shuttered or Tap(camera, depth)
            self._taps = [*(other for other in self._taps if not other.queue.ended), tap]
            return tap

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
            self._worker.wake()

    def replay(self) -> None:
        """Play a file again, from its start."""
        if self.origin is not Origin.FILE:
            raise ValueError("Only a file can be played again.")
        with self.released():
            self._open()
            self.ended, self._arrival_s = False, time.monotonic()

    def close(self) -> None:
        self._worker.close()
        self._release()

    def _open(self) -> Camera:
        self.camera = camera = self._source.open(self._scene)
        self.info = camera.info
        return camera

    def _pass_frames_on(self) -> None:
        def interrupted() -> bool:
            return self._lent or self._worker.closing

        if self.ended or interrupted():
            return
        with self._using:
            try:
                camera = self.camera or self._open()
                for frame in FrameStream(camera, stopped=interrupted, patience_s=math.inf):
                    frame = frame if camera.info.live else self._when_due(frame)
                    self.frames, self._arrival_s = self.frames + 1, time.monotonic()
                    for tap in self._taps:
                        tap.queue.put(frame)
            except CameraError:
                self._release()
                raise
            if not interrupted():
                self.ended = True
                for tap in self._taps:
                    tap.queue.end()
                self._taps = []
                self._release()

    def _when_due(self, frame: Frame) -> Frame:
        now_s = time.monotonic()
        wait_s = min(max(frame.camera_time_s + self._clock_offset_s - now_s, 0), POLL_S)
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
