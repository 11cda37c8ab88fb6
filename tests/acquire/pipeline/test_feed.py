from contextlib import closing

import pytest

from acquire.pipeline.feed import Feed
from drivers.camera import CameraError
from drivers.locator import open_camera
from tests.waiting import eventually


def test_a_file_gives_every_frame_for_as_long_as_asked():
    with closing(open_camera("sim://?scene=empty&live=false")) as camera:
        assert [frame.id for frame in Feed(camera, seconds=0.19)] == [*range(10)]


def test_a_slow_reader_of_a_live_camera_gets_the_newest_frame():
    with closing(open_camera("sim://?scene=empty")) as camera, closing(Feed(camera)) as feed:
        frames = iter(feed)
        first = next(frames)
        eventually(lambda: feed.skipped >= 5)
        assert next(frames).id > first.id + 5


def test_a_cameras_failure_reaches_the_reader():
    camera = open_camera("sim://?scene=empty")
    camera.close()
    with pytest.raises(CameraError, match="closed"):
        next(iter(Feed(camera)))
