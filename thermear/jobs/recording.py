"""Records a camera's raw frames, with its calibration beside them."""

import math
from pathlib import Path

from acquire.operator import Operator
from acquire.recorder import Recorded
from acquire.recording import record_take
from drivers.camera import Camera
from thermear.site.home import Home
from thermear.site.store.events import Kind


def record(
    home: Home,
    camera: Camera,
    operator: Operator,
    seconds: float = math.inf,
    out: Path | None = None,
) -> Recorded:
    """`out` is a new `.tif` file or a folder, by default the workspace's `recordings`.

    Stopping is one way to end a recording, so it keeps its frames.
    """
    if not seconds > 0:
        raise ValueError(f"A recording cannot last {seconds:g} s. Give a time above 0.")
    calibration = home.calibrations.find(camera.info)
    out = out or home.workspace.shelf("recordings")
    recorded = record_take(camera, out, seconds, calibration, operator)
    home.events.log(Kind.CAMERA, operator.name, detail="recording")
    return recorded
