"""Records one take of a camera."""

import logging
import math
import shutil
import time
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from acquire.operator import Operator
from acquire.recorder import Recorded, Recorder
from calibration.correction import Calibration
from drivers.camera import Camera, CameraError, CameraInfo
from drivers.stream import PATIENCE_S, take

OUTAGE_LIMIT_S = 120.0
"""How long a recording waits for a camera that was unplugged or is restarting."""

log = logging.getLogger(__name__)


def record_take(
    camera: Camera, out: Path, seconds: float, calibration: Calibration | None, operator: Operator
) -> Recorded:
    """Until `seconds` of the camera's time pass, its frames end, or the operator stops it.

    `out` is a new `.tif` file, or a folder to make one in.
    """
    if out.suffix.lower() not in (".tif", ".tiff") or out.is_dir():
        out = new_recording_path(out)
    # Half a frame early, so that timing jitter does not decide on the last frame.
    length_s = max(seconds - 0.5 / (camera.info.rate_hz or 1000), seconds / 2)
    patience_s = min(OUTAGE_LIMIT_S, seconds + PATIENCE_S)
    with (
        take(camera, length_s, operator.stopped, patience_s) as stream,
        Recorder(out, camera.info, calibration) as recorder,
    ):
        earlier_losses = camera.losses.copy()
        _warn_of_little_room(out, camera.info, seconds)
        try:
            with suppress(KeyboardInterrupt):
                for frame in stream:
                    recorder.put(frame)
                    operator.report(**recorder.recorded().summary())
        except CameraError as error:
            safe = f" The frames until then are safe in {out}." if stream.frames else ""
            raise CameraError(f"{error}{safe}") from error
        recorder.count_gap_at_end(length_s, stream.beyond, stream.silent_s)
    if not stream.frames:
        operator.raise_if_stopped()
        raise ValueError("The source ended before its first frame, so nothing was recorded.")
    return recorder.recorded(camera.losses - earlier_losses)


def new_recording_path(folder: Path, suffix: str = "") -> Path:
    """A free name in the folder, from the time in UTC."""
    if folder.exists() and not folder.is_dir():
        raise NotADirectoryError(f"{folder} is a file. Name a folder, or a new .tif file.")
    stamp = time.strftime("%Y-%m-%dT%H%M%SZ", time.gmtime()) + suffix
    names = chain([stamp], (f"{stamp}-{number}" for number in count(2)))
    return next(path for name in names if not (path := folder / f"{name}.tif").exists())


def _warn_of_little_room(path: Path, info: CameraInfo, seconds: float) -> None:
    if info.live and info.rate_hz and seconds < math.inf:
        room_s = shutil.disk_usage(path.parent).free / (2 * info.width * info.height * info.rate_hz)
        if room_s < seconds:
            log.warning("The disk has room for only about %.0f s of this recording.", room_s)
