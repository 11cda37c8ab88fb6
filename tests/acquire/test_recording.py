import math
import threading
import time
from contextlib import contextmanager

import numpy as np
import pytest
import tifffile

from acquire import recorder, recording
from acquire.operator import Operator
from acquire.recorder import Recorder
from acquire.recording import record_take
from drivers.camera import Camera, CameraError, CameraInfo, Frame, FrameStatus, Loss
from drivers.files.recording import RecordingWriter
from drivers.locator import open_camera
from drivers.stream import FrameStream


def frame(id_, status=FrameStatus.OK, host_time_s=4e9):
    return Frame(np.full((4, 6), id_, np.uint16), id_, id_ / 50, host_time_s, status)


def info(live=True):
    return CameraInfo("test", "1", 6, 4, 16, 50.0, live)


def ids(path):
    with open_camera(str(path)) as camera:
        return [each.id for each in FrameStream(camera)]


def record(camera, out, seconds=math.inf, stopped=lambda: False):
    operator = Operator()
    operator.stopped = stopped
    return record_take(camera, out, seconds, None, operator)


class Scripted(Camera):
    """Acts out its frames, losses, errors and seconds of silence, and then stays silent."""

    def __init__(self, *script):
        super().__init__(info())
        self.script, self.events = iter(script), []

    def close(self):
        pass

    def read(self, timeout_s):
        while isinstance(item := next(self.script, None), Loss):
            self.losses[item] += 1
        if isinstance(item, BaseException):
            raise item
        if isinstance(item, float):
            return time.sleep(item)
        self.events.append("read")
        return item


class Shuttered(Scripted):
    def calibrate_shutter(self):
        self.events.append("calibrate")

    @contextmanager
    def hold_shutter(self):
        self.events.append("hold")
        yield
        self.events.append("release")


def test_a_take_begins_after_the_shutter_and_holds_it_to_the_end(tmp_path):
    stale, frozen = frame(0, host_time_s=1), frame(1, FrameStatus.FROZEN)
    camera = Shuttered(stale, Loss.OVERRUN, frozen, *map(frame, range(2, 99)))
    recorded = record(camera, tmp_path, 0.1)
    assert ids(recorded.path) == [2, 3, 4, 5, 6]
    assert camera.events == ["hold", "calibrate", *["read"] * 8, "release"]
    assert recorded.frames_lost == 0


def test_losses_are_counted_by_cause(tmp_path):
    script = frame(0), Loss.INCOMPLETE, frame(2, FrameStatus.FROZEN), frame(5), frame(6)
    recorded = record(Scripted(*script), tmp_path, 0.12)
    assert (recorded.frames, recorded.frames_frozen) == (3, 1)
    assert recorded.losses == {Loss.INCOMPLETE: 1, Loss.MISSING: 2}


def test_frames_lost_across_the_end_are_counted(tmp_path):
    camera = Scripted(frame(0), frame(1), *[Loss.DISCONNECTED] * 98, frame(100))
    assert record(camera, tmp_path, 0.2).losses == {Loss.DISCONNECTED: 8}


def test_ctrl_c_ends_the_take(tmp_path):
    assert record(Scripted(frame(0), frame(1), KeyboardInterrupt()), tmp_path).frames == 2


def test_another_thread_can_end_the_take(tmp_path):
    camera = Scripted(*map(frame, range(9)))
    assert record(camera, tmp_path, stopped=lambda: len(camera.events) == 3).frames == 3


def test_a_take_waits_for_a_camera_that_is_away_for_long(tmp_path, monkeypatch):
    monkeypatch.setattr(recording, "PATIENCE_S", 0.01)
    camera = Scripted(frame(0), 0.05, *[Loss.DISCONNECTED] * 2998, frame(2999), frame(3000))
    recorded = record(camera, tmp_path, 60)
    assert (recorded.frames, recorded.losses) == (2, {Loss.DISCONNECTED: 2998})


@pytest.mark.parametrize(("limit", "seconds"), [("OUTAGE_LIMIT_S", 1e6), ("PATIENCE_S", 0.1)])
def test_a_camera_that_stays_away_ends_the_take_with_what_came(
    tmp_path, monkeypatch, limit, seconds
):
    monkeypatch.setattr(recording, limit, 0.01)
    with pytest.raises(CameraError, match=r"safe in .*a\.tif"):
        record(Scripted(frame(0), frame(1), 0.2, frame(2)), tmp_path / "a.tif", seconds)
    assert ids(tmp_path / "a.tif") == [0, 1]


def test_frames_that_fell_due_before_a_stop_are_counted(tmp_path):
    camera = Scripted(frame(0), frame(1), *[Loss.DISCONNECTED] * 15, 0.3, 0.0)
    recorded = record(camera, tmp_path, stopped=lambda: camera.losses.total() > 0)
    assert recorded.losses[Loss.DISCONNECTED] >= 14


def test_no_frame_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.setattr("drivers.stream.PATIENCE_S", 0.01)
    with pytest.raises(CameraError):
        record(Scripted(), tmp_path)
    assert not list(tmp_path.iterdir())


def test_takes_in_one_second_get_their_own_files(tmp_path):
    paths = {record(Scripted(frame(0), frame(1)), tmp_path, 0.01).path for _ in range(3)}
    assert len(paths) == 3


def test_a_stalled_disk_never_holds_up_a_live_source(tmp_path, monkeypatch):
    stalled, resumed, write = threading.Event(), threading.Event(), RecordingWriter.write

    def stall(writer, frame):
        stalled.set()
        assert resumed.wait(10)
        write(writer, frame)

    monkeypatch.setattr(RecordingWriter, "write", stall)
    monkeypatch.setattr(recorder, "QUEUE_BYTES", 10 * frame(0).counts.nbytes)
    with Recorder(tmp_path / "a.tif", info()) as writing:
        for id_ in range(30):
            writing.put(frame(id_))
            assert stalled.wait(10)
        resumed.set()
    assert ids(tmp_path / "a.tif") == list(range(11))
    assert writing.recorded().losses == {Loss.OVERRUN: 19}


def test_a_file_source_waits_and_loses_nothing(tmp_path):
    with Recorder(tmp_path / "a.tif", info(live=False)) as writing:
        for id_ in range(2000):
            writing.put(frame(id_))
    assert tifffile.imread(tmp_path / "a.tif")[:, 0, 0].tolist() == list(range(2000))
