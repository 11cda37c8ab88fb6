from contextlib import closing

from drivers.camera import CameraError, FrameStatus, Loss
from drivers.stream import FrameStream, take
from tests.waiting import eventually
from thermear.jobs.cameras import NamedCamera
from thermear.service.shared_camera import SharedCamera


def simulator(query=""):
    return NamedCamera(f"sim://?scene=empty&{query}")


def test_a_stalled_tap_costs_another_no_frame():
    with closing(SharedCamera(simulator())) as shared:
        stalled, recorder = shared.tap(depth=1), shared.tap()
        with take(recorder) as frames:
            taken = [next(frames) for _ in range(20)]
        assert [frame.id - taken[0].id for frame in taken] == [*range(20)]
        assert {frame.status for frame in taken} == {FrameStatus.OK}
        assert stalled.read().id >= taken[-1].id - 1
        assert stalled.losses[Loss.OVERRUN] >= 19


def test_a_camera_that_is_off_is_tried_again():
    attempts = []

    class Off(NamedCamera):
        def open(self, simulated):
            attempts.append(None)
            if len(attempts) < 3:
                raise CameraError("No camera answers.")
            return super().open()

    with closing(SharedCamera(Off("sim://?scene=empty"))) as shared:
        eventually(lambda: shared.fault == "No camera answers.")
        eventually(lambda: shared.fault is None)


def test_the_end_of_a_stream_ends_its_taps_and_is_no_fault():
    with closing(SharedCamera(simulator("seconds=0.5&live=false"))) as shared:
        assert [*FrameStream(shared.tap())][-1].id == 24
        assert (shared.frames, shared.ended, shared.fault) == (25, True, None)


def test_a_released_camera_is_opened_again():
    with closing(SharedCamera(simulator())) as shared:
        first = shared.camera
        with shared.released():
            assert shared.camera is None
        assert eventually(lambda: shared.camera) is not first
