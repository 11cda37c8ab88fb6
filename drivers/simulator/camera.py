"""Films a succession of scenes through the sensor, as a camera would."""

import math
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from drivers.camera import (
    Camera,
    CameraError,
    CameraInfo,
    EndOfStream,
    Frame,
    FrameStatus,
    Loss,
    Origin,
)
from drivers.simulator.radiance import radiance
from drivers.simulator.scenes.scene import Scene
from drivers.simulator.sensor import GOBI, CameraModel, Sensor

REFERENCE_PATCH_PX = 48
_BUFFERED_FRAMES = 50
_SHUTTER_INTERVAL_S = 150.0
_SHUTTER_CLOSED_S = 0.5
_AWAY_S = 3.0


class SimulatedCamera(Camera):
    """Live, it keeps the sensor's pace and drops its oldest frames when the reader lags a second.

    `patch_celsius` puts a reference source in the top left corner. After each `dropout_s` of
    filming, the camera is away for three seconds.
    """

    def __init__(
        self,
        scenes: Iterable[Scene],
        *,
        model: CameraModel = GOBI,
        serial: int = 1,
        seed: int = 0,
        live: bool = True,
        rate_hz: float = 50.0,
        seconds: float = math.inf,
        patch_celsius: float | None = None,
        dropout_s: float = math.inf,
    ) -> None:
        self.sensor = Sensor(serial, seed, model)
        name = "Simulated Gobi 640" if model == GOBI else f"Simulated camera {model.width}"
        info = CameraInfo(
            name, f"SIM{serial}", *model.shape[::-1], model.bits, rate_hz, live, 0, 0, 25.0
        )
        super().__init__(replace(info, origin=Origin.SIMULATOR))
        self._scenes = iter(scenes)
        self._scene = next(self._scenes)
        self._scene_start_s = 0.0
        self._rate_hz, self._dropout_s = rate_hz, dropout_s
        self._seconds, self._patch_celsius = seconds, patch_celsius
        self._next_id = self._shutter_opens_id = 0
        self._shutter_held = self._closed = False
        # Exposing once loads the compiled code, before the clock starts.
        self._counts = self.sensor.expose(self._scene.radiance(0))
        self._start_s: float | None = None

    def read(self, timeout_s: float = 1.0) -> Frame | None:
        if self._closed:
            raise CameraError("The simulated camera is closed.")
        while self._next_id / self._rate_hz % (self._dropout_s + _AWAY_S) >= self._dropout_s:
            self.losses[Loss.DISCONNECTED] += 1
            self._next_id += 1
        if self.info.live and not self._await_frame(timeout_s):
            return None
        frame_id, time_s, host_time_s = self._next_id, self._next_id / self._rate_hz, time.time()
        if time_s >= self._seconds:
            raise EndOfStream
        since_shutter_s = (frame_id - self._shutter_opens_id) / self._rate_hz
        if since_shutter_s >= _SHUTTER_INTERVAL_S and not self._shutter_held:
            self.calibrate_shutter()
        frozen = frame_id < self._shutter_opens_id
        if not frozen:
            self._expose(time_s, since_shutter_s)
        self._next_id += 1
        status = FrameStatus.FROZEN if frozen else FrameStatus.OK
        return Frame(self._counts.copy(), frame_id, time_s, host_time_s, status)

    @property
    def fault(self) -> str | None:
        due_s = (self._start_s or -math.inf) + self._next_id / self._rate_hz
        return "The simulated camera is away." if due_s > time.monotonic() + 0.2 else None

    def calibrate_shutter(self) -> None:
        self._shutter_opens_id = self._next_id + math.ceil(_SHUTTER_CLOSED_S * self._rate_hz)

    @contextmanager
    def hold_shutter(self) -> Iterator[None]:
        was_held, self._shutter_held = self._shutter_held, True
        try:
            yield
        finally:
            self._shutter_held = was_held

    def close(self) -> None:
        self._closed = True

    def _await_frame(self, timeout_s: float) -> bool:
        if self._start_s is None:
            self._start_s = time.monotonic()
        wait_s = self._start_s + self._next_id / self._rate_hz - time.monotonic()
        if (overrun := int(-wait_s * self._rate_hz) - _BUFFERED_FRAMES) > 0:
            self.losses[Loss.OVERRUN] += overrun
            self._next_id += overrun
        time.sleep(max(min(wait_s, timeout_s), 0))
        return wait_s <= timeout_s

    def _expose(self, time_s: float, since_shutter_s: float) -> None:
        while time_s >= self._scene_start_s + self._scene.duration_s:
            if (following := next(self._scenes, None)) is None:
                raise EndOfStream
            self._scene_start_s += self._scene.duration_s
            self._scene = following
        view = self.sensor.project(self._scene.radiance(time_s - self._scene_start_s))
        if self._patch_celsius is not None:
            view[:REFERENCE_PATCH_PX, :REFERENCE_PATCH_PX] = radiance(self._patch_celsius)
        self._counts = self.sensor.expose(view, since_shutter_s)
