"""Records a sweep and follows it at once, until it is over."""

import math
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from acquire.pipeline.stages import Pipeline
from acquire.recorder import Recorded, Recorder
from acquire.rig.tracking import SweepTracker
from drivers.camera import CameraInfo, Frame
from drivers.stream import FrameStream, Overflow
from recognize.detection.quality import Advice
from recognize.ears import Side
from recognize.sweep.angles import Degrees
from recognize.sweep.choice import CropChoice
from recognize.sweep.sweep import SweepFrame, estimated_angles

_REPORT_S = 0.2
_BACKLOG_FRAMES = 25
"""With so many waiting, a frame is recorded but not looked at."""
_BARELY_TURNED_DEG, _MOSTLY_TURNED_DEG = 30.0, 120.0
_AT_REST_DEG, _NEAR_PROFILE_DEG = 4.0, 12.0
_REST_IN_PROFILE_S, _REST_ELSEWHERE_S = 1.5, 5.0
_LEAST_ROOM_S = 15.0

Guidance = Callable[..., None]
"""Takes `seconds`, `angle_deg`, the `left` and `right` crops so far, `box`, `quality`, `advice`."""


def preview(stream: FrameStream, pipeline: Pipeline, guide: Guidance) -> None:
    """Framing and focus before a take, until the stream ends. Nothing is recorded."""
    with closing(stream.buffered(stream.good())) as frames:
        for frame in frames:
            for seen in SweepTracker(pipeline, stream.camera.info).follow([frame]):
                guide(**_status([seen], np.array([math.nan])))


def film(
    stream: FrameStream, pipeline: Pipeline, path: Path, guide: Guidance
) -> tuple[Recorded, list[SweepFrame]]:
    """Until the chair rests after its turn, the person leaves, or the stream ends.

    A false start, after which the person leaves with little turned, is dropped.
    """
    info = stream.camera.info
    _require_room(path.parent, info)
    while True:
        tracker = SweepTracker(pipeline, info)
        with Recorder(path, info, pipeline.calibration) as recorder:
            due = tracker.due(_recorded(stream, recorder))
            with (
                closing(stream.buffered(due, _BACKLOG_FRAMES, Overflow.DROP_NEWEST)) as frames,
                suppress(*[KeyboardInterrupt] * info.live),
            ):
                _follow_until_rest(tracker, frames, guide)
        enough_deg = _MOSTLY_TURNED_DEG if info.live else _BARELY_TURNED_DEG
        if not tracker.person_left or np.ptp(estimated_angles(tracker.sweep)[0]) > enough_deg:
            return recorder.recorded(), tracker.sweep
        for part in recorder.recorded().parts:
            part.unlink()


def _recorded(stream: FrameStream, recorder: Recorder) -> Iterator[Frame]:
    """Numbered from 1, so that a frame's number is its page in Fiji unless frames were lost."""
    first_id = None
    for frame in stream:
        first_id = frame.id if first_id is None else first_id
        recorder.put(frame := replace(frame, id=frame.id - first_id + 1))
        yield frame


def _follow_until_rest(tracker: SweepTracker, frames: Iterator[Frame], guide: Guidance) -> None:
    reported_s = -math.inf
    for seen in tracker.follow(frames):
        if seen.camera_time_s - reported_s < _REPORT_S:
            continue
        reported_s = seen.camera_time_s
        angles_deg = estimated_angles(tracker.sweep, finished=False).angles_deg
        guide(**_status(tracker.sweep, angles_deg))
        # A pause on the way does not end a sweep.
        if abs(angles_deg[-1] - angles_deg[0]) > _MOSTLY_TURNED_DEG:
            in_profile = seen.ear and abs(angles_deg[-1] - 90) > 90 - _NEAR_PROFILE_DEG
            since_s = reported_s - (_REST_IN_PROFILE_S if in_profile else _REST_ELSEWHERE_S)
            first = sum(frame.camera_time_s <= since_s for frame in tracker.sweep) - 1
            if np.ptp(angles_deg[max(first, 0) :]) < _AT_REST_DEG:
                return


def _status(sweep: Sequence[SweepFrame], angles_deg: Degrees) -> dict[str, Any]:
    now, angle_deg = sweep[-1], None if math.isnan(angles_deg[-1]) else float(angles_deg[-1])
    is_fine = now.quality.good or (angle_deg is not None and abs(angle_deg - 90) < 30)
    is_fine |= now.quality.advice is Advice.SHOW_EAR and angle_deg is not None
    return {
        "seconds": now.camera_time_s - sweep[0].camera_time_s,
        "angle_deg": angle_deg,
        "box": now.ear.box if now.ear else None,
        "quality": now.quality.score if now.ear else None,
        "advice": None if is_fine else now.quality.advice,
    } | {s.value: len(CropChoice(s, sweep, angles_deg).chosen) for s in Side}


def _require_room(folder: Path, info: CameraInfo) -> None:
    rate = 2 * info.width * info.height * (info.rate_hz or 50)
    if (free := shutil.disk_usage(folder).free) < rate * _LEAST_ROOM_S:
        raise OSError(
            f"The dataset's disk has {free / 1e6:.0f} MB free, and a take needs "
            f"{rate / 1e6:.0f} MB a second. Make room, or move the dataset."
        )
