import threading
from contextlib import closing

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from drivers.camera import CameraError, EndOfStream, Frame
from drivers.locator import open_camera
from drivers.stream import FrameQueue, FrameStream, Overflow, SilentCamera
from tests.waiting import eventually


def frame(id_):
    return Frame(np.zeros((1, 1), np.uint16), id_, id_ / 50, 0)


@given(st.integers(1, 9), st.integers(0, 30))
def test_a_full_queue_drops_by_its_policy_and_counts(capacity, count):
    ids = [*range(count)]
    for overflow, kept in (
        (Overflow.DROP_OLDEST, ids[-capacity:]),
        (Overflow.DROP_NEWEST, ids[:capacity]),
    ):
        queue = FrameQueue(capacity, overflow)
        for id_ in ids:
            queue.put(frame(id_))
        queue.end()
        assert ([each.id for each in queue], queue.dropped) == (kept, count - len(kept))


def test_a_waiting_queue_loses_nothing():
    queue = FrameQueue(2, Overflow.WAIT)
    threading.Thread(target=lambda: [*map(queue.put, map(frame, range(500))), queue.end()]).start()
    assert [each.id for each in queue] == [*range(500)]
    with pytest.raises(EndOfStream):
        queue.get(0)


def test_a_file_gives_every_frame_for_as_long_as_asked():
    with open_camera("sim://?scene=empty&live=false") as camera:
        stream = FrameStream(camera, seconds=0.19)
        assert [each.id for each in stream.buffered(stream)] == [*range(10)]
        assert (stream.frames, stream.skipped, stream.beyond.id) == (10, 0, 10)


def test_a_slow_reader_of_a_live_camera_gets_the_newest_frame():
    with open_camera("sim://?scene=empty") as camera:
        stream = FrameStream(camera)
        with closing(stream.buffered(stream)) as frames:
            first = next(frames)
            eventually(lambda: stream.skipped >= 5)
            assert next(frames).id > first.id + 5


def test_a_cameras_failure_reaches_the_reader():
    camera = open_camera("sim://?scene=empty")
    camera.close()
    stream = FrameStream(camera)
    with pytest.raises(CameraError, match="closed"):
        next(stream.buffered(stream))


def test_a_silent_camera_gives_its_drivers_reason():
    with open_camera("sim://?scene=empty&dropout=0.01") as camera:
        stream = FrameStream(camera, patience_s=0)
        with pytest.raises(SilentCamera, match="away"):
            list(stream)
