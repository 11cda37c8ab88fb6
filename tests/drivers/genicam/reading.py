import time

import numpy as np

from drivers.camera import FrameStatus
from tests.peers.gobi import NOISE_COUNTS, scene


def read_until(camera, condition, patience_s=10):
    """The frames up to the first that meets the condition, which is the last of them."""
    frames = []
    deadline = time.monotonic() + patience_s
    while not (frames and condition(frames[-1])):
        assert time.monotonic() < deadline, f"{len(frames)} frames came, but not the one awaited"
        frames += filter(None, [camera.read(0.1)])
    return frames


def read(camera, count):
    return [read_until(camera, bool)[0] for _ in range(count)]


def good_after(unix_time_s):
    return lambda frame: frame.host_time_s > unix_time_s and frame.status is FrameStatus.OK


def eventually(condition, patience_s=5):
    deadline = time.monotonic() + patience_s
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def gaps(frames):
    return frames[-1].id - frames[0].id + 1 - len(frames)


def shows_the_scene(frame, x=0, y=0):
    rows, columns = frame.counts.shape
    expected = scene()[y : y + rows, x : x + columns]
    return np.abs(frame.counts - expected).max() < 6 * NOISE_COUNTS
