"""A take: an unbroken run of frames on a freshly calibrated shutter, and recording one."""

import logging
import math
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count, islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import drivers.camera
from acquire.recorder import Recorded, Recorder
from calibration.correction import Calibration
from drivers.camera import Camera, CameraError, CameraInfo, EndOfStream, Frame, FrameStatus, Shutter

SHUTTER_LIMIT_S = 10.0
OUTAGE_LIMIT_S = 120.0
"""How long a recording waits for a camera that was unplugged or is restarting."""
LAST_FRAME_LIMIT_S = 10.0
POLL_S = 0.2

log = logging.getLogger(__name__)


@contextmanager
def take(camera: Camera) -> Iterator[Iterator[Frame]]:
    """The camera's frames from now on. Its shutter, if any, is calibrated first and then held."""
    if not isinstance(camera, Shutter):
        yield drivers.camera.frames(camera)
        return
    with camera.hold_shutter():
        camera.calibrate_shutter()
        started_s = time.time()
        frames = drivers.camera.frames(camera)
        for frame in frames:
            # Frames from before the shutter closed may still wait in the camera's buffer.
            if frame.status is FrameStatus.OK and frame.host_time_s >= started_s:
                yield chain([frame], frames)
                return
            if time.time() - started_s > SHUTTER_LIMIT_S:
                raise CameraError(
                    f"The image is still frozen {SHUTTER_LIMIT_S:g} s after the shutter closed. "
                    "Restart the camera, then run `thermear doctor`."
                )
        yield frames


def good_counts(frames: Iterator[Frame]) -> Iterator[NDArray[np.uint16]]:
    return (frame.counts for frame in frames if frame.status is FrameStatus.OK)


def record(
    camera: Camera,
    out: Path,
    seconds: float = math.inf,
    calibration: Calibration | None = None,
    report: Callable[[Recorded], None] = lambda _: None,
    stopped: Callable[[], bool] = lambda: False,
) -> Recorded:
    """One take, until `seconds` of the camera's time pass, its frames end, Ctrl-C or `stopped()`.

    `out` is a new `.tif` file, or a folder to make one in. `report` hears after every frame.
    """
    if not seconds > 0:
        raise ValueError(f"A recording cannot last {seconds:g} s. Give a time above 0.")
    if out.suffix.lower() not in (".tif", ".tiff") or out.is_dir():
        out = new_recording_path(out)
    # Half a frame early, so that timing jitter does not decide on the last frame.
    end_s, start_s = max(seconds - 0.5 / (camera.info.rate_hz or 1000), seconds / 2), None
    with take(camera) as frames, Recorder(out, camera.info, calibration) as recorder:
        earlier_losses = camera.losses.copy()
        _warn_of_little_room(out, camera.info, seconds)
        try:
            for frame in chain(islice(frames, 1), _through_outages(camera, seconds, stopped)):
                if start_s is None:
                    start_s = frame.camera_time_s
                elif frame.camera_time_s - start_s >= end_s:
                    recorder.skip_until(frame, start_s + end_s)
                    break
                recorder.put(frame)
                report(recorder.recorded())
        except KeyboardInterrupt:
            if start_s is None:
                raise
        except CameraError as error:
            if start_s is None:
                raise
            raise CameraError(f"{error} The frames until then are safe in {out}.") from error
    if start_s is None:
        raise ValueError("The source ended before its first frame, so nothing was recorded.")
    return recorder.recorded(camera.losses - earlier_losses)


def new_recording_path(folder: Path) -> Path:
    """A free name in the folder, from the time in UTC."""
    if folder.exists() and not folder.is_dir():
        raise NotADirectoryError(f"{folder} is a file. Name a folder, or a new .tif file.")
    stamp = time.strftime("%Y-%m-%dT%H%M%SZ", time.gmtime())
    names = chain([stamp], (f"{stamp}-{number}" for number in count(2)))
    return next(path for name in names if not (path := folder / f"{name}.tif").exists())


def _through_outages(
    camera: Camera, seconds: float, stopped: Callable[[], bool]
) -> Iterator[Frame]:
    """Waits for a silent camera, but not for long once the take's time is up."""
    started_s = heard_s = time.monotonic()
    with suppress(EndOfStream):
        while not stopped():
            if (frame := camera.read(POLL_S)) is not None:
                yield frame
                heard_s = time.monotonic()
                continue
            now_s = time.monotonic()
            limit_s = OUTAGE_LIMIT_S if now_s - started_s < seconds else LAST_FRAME_LIMIT_S
            if now_s - heard_s > limit_s:
                raise CameraError(
                    f"The camera sent no frame for {now_s - heard_s:.0f} s. "
                    "Run `thermear doctor` to find why."
                )


def _warn_of_little_room(path: Path, info: CameraInfo, seconds: float) -> None:
    if info.live and info.rate_hz and seconds < math.inf:
        room_s = shutil.disk_usage(path.parent).free / (2 * info.width * info.height * info.rate_hz)
        if room_s < seconds:
            log.warning("The disk has room for only about %.0f s of this recording.", room_s)
