from contextlib import closing

import pytest

import drivers.camera
import drivers.locator
from acquire.recording import take
from drivers.camera import CameraError, FrameStatus, Loss
from tests.waiting import eventually
from thermear.service.hub import CameraHub


def simulator(query=""):
    return lambda: drivers.locator.open_camera(f"sim://?scene=empty&{query}")


def test_a_stalled_tap_costs_another_no_frame():
    with closing(CameraHub(simulator())) as hub:
        stalled, recorder = hub.tap(depth=1), hub.tap()
        with take(recorder) as frames:
            taken = [next(frames) for _ in range(20)]
        assert [frame.id - taken[0].id for frame in taken] == [*range(20)]
        assert {frame.status for frame in taken} == {FrameStatus.OK}
        assert stalled.read().id >= taken[-1].id - 1
        assert stalled.losses[Loss.OVERRUN] >= 19


def test_a_camera_that_is_off_is_tried_again():
    attempts = []

    def open_camera():
        attempts.append(None)
        if len(attempts) < 3:
            raise CameraError("No camera answers.")
        return simulator()()

    with closing(CameraHub(open_camera)) as hub:
        eventually(lambda: hub.fault == "No camera answers.")
        eventually(lambda: hub.fault is None)


def test_the_end_of_a_stream_is_a_fault_that_reaches_its_taps():
    with closing(CameraHub(simulator("seconds=0.5&live=false"))) as hub:
        with pytest.raises(CameraError):
            [*drivers.camera.frames(hub.tap())]
        assert (hub.frames, hub.fault) == (25, "The camera's stream has ended.")


def test_a_released_camera_is_opened_again():
    with closing(CameraHub(simulator())) as hub:
        first = hub.camera
        with hub.released():
            assert hub.camera is None
        assert eventually(lambda: hub.camera) is not first
