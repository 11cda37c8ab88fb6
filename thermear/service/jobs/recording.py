"""Saves the gate's raw frames in the workspace. The checkpoint goes on meanwhile."""

from contextlib import closing

from acquire.recorder import Recorded, Recorder
from acquire.recording import new_recording_path, record
from calibration.library import find_calibration
from drivers.camera import CameraError
from thermear.service.desk import Desk
from thermear.service.jobs.job import Facts, Job, JobKind


def start_recording(desk: Desk, seconds: float) -> Job:
    def work(job: Job) -> Facts:
        def report(recorded: Recorded) -> None:
            job.progress = _facts(recorded)

        with closing(desk.station.hub.tap()) as tap:
            folder = desk.workspace.shelf("recordings")
            calibration = find_calibration(desk.home, tap.info)
            return _facts(record(tap, folder, seconds, calibration, report, lambda: job.stopping))

    return desk.jobs.start(JobKind.RECORDING, work)


def save_snapshot(desk: Desk) -> Facts:
    """A recording of one frame."""
    if (picture := desk.video.still()) is None:
        raise CameraError(desk.video.fault or "The camera is sending no frames.")
    path = new_recording_path(desk.workspace.shelf("recordings"))
    with Recorder(path, picture.info, picture.calibration) as recorder:
        recorder.put(picture.frame)
    return _facts(recorder.recorded())


def _facts(recorded: Recorded) -> Facts:
    return {
        "name": recorded.path.name,
        "seconds": recorded.seconds,
        "frames": recorded.frames,
        "frames_lost": recorded.frames_lost,
    }
