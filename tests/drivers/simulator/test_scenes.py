from itertools import islice

import numpy as np
import pytest

from drivers.camera import FrameStatus
from drivers.locator import open_camera
from drivers.simulator.options import open_simulator
from drivers.simulator.people.population import Population
from drivers.simulator.people.visit import dress
from drivers.simulator.radiance import radiance
from drivers.simulator.scenes.moving import GateWalk, Sweep
from drivers.simulator.scenes.still import Room
from drivers.stream import FrameStream
from tests.prerequisites import shared_data


def first_frames(locator, count=2):
    with open_camera(locator) as camera:
        return np.array([frame.counts for frame in islice(FrameStream(camera), count)])


def test_a_locator_always_gives_the_same_film():
    film = first_frames("sim://?person=7&seed=1&live=false")
    assert np.array_equal(film, first_frames("sim://?person=7&seed=1&live=false"))
    assert not np.array_equal(film, first_frames("sim://?person=7&seed=2&live=false"))


def test_a_second_visit_keeps_the_head_and_changes_its_warmth():
    first, second, stranger = dress(7, 0, 21), dress(7, 1, 21), dress(8, 0, 21)
    ear = first.head.ears[0]
    assert np.array_equal(first.head.left_ear, second.head.left_ear)
    assert np.abs(first.celsius[ear] - second.celsius[ear]).mean() > 0.1
    assert not np.array_equal(first.head.left_ear, stranger.head.left_ear)


def test_a_sweep_turns_from_the_left_ear_to_the_right():
    sweep = Sweep(7, 0, Room(0))
    angles = [sweep.pose(time_s).angle_deg for time_s in np.linspace(0, sweep.duration_s, 60)]
    assert (angles[0], angles[-1]) == pytest.approx((0, 180))
    assert (np.diff(angles) >= 0).all()
    left = sweep.true_ears(0)[0]
    assert (left.side, round(left.off_profile_deg)) == ("left", 0)
    assert 90 < left.box[3] < 160


def test_a_walker_crosses_the_view_and_leaves_the_room_empty():
    room = Room(0)
    walk = GateWalk(7, 0, room)
    assert (walk.radiance(0.9) > radiance(31)).mean() > 0.05
    assert np.array_equal(walk.radiance(walk.duration_s - 0.1), room.radiance(0))


def test_the_shutter_freezes_the_picture_and_says_so():
    with open_camera("sim://?scene=empty&live=false") as camera:
        before = camera.read()
        camera.calibrate_shutter()
        frames = list(islice(FrameStream(camera), 30))
    frozen = [frame for frame in frames if frame.status is FrameStatus.FROZEN]
    assert 0 < len(frozen) < 30
    assert all(np.array_equal(frame.counts, before.counts) for frame in frozen)


@pytest.mark.parametrize(
    ("query", "shape", "bits"), [("width=160&bits=8", (120, 160), 8), ("width=384", (288, 384), 16)]
)
def test_a_smaller_camera_sees_the_same_head(query, shape, bits):
    camera = open_simulator(f"sim://?person=7&live=false&{query}")
    counts = camera.read().counts
    assert (camera.info.height, camera.info.width, camera.info.bit_depth) == (*shape, bits)
    assert counts.shape == shape
    assert counts.max() < 2**bits
    skin, room = counts[shape[0] // 2, shape[1] // 2], np.median(counts[:5, :5])
    assert skin - room > (100 if bits == 8 else 400)


def test_a_mesh_model_can_give_the_heads():
    heads = shared_data("heads") / "ict_heads.npz"
    [scanned] = first_frames(f"sim://?person=7&heads={heads}", 1)
    [generated] = first_frames("sim://?person=7", 1)
    assert (scanned > np.median(scanned[:20, :20]) + 500).mean() > 0.2
    assert np.abs(scanned.astype(int) - generated).mean() > 30


def test_populations_share_nobody():
    people = [person for kind in Population for seed in range(3) for person in kind.people(seed, 9)]
    assert len(set(people)) == len(people)
    assert min(people) > 1_000_000


@pytest.mark.parametrize(
    "query",
    [
        "?persn=7",
        "?person=seven",
        "?scene=beach",
        "?bits=12",
        "?bits=many",
        "?width=80",
        "person=7",
    ],
)
def test_a_wrong_option_is_named(query):
    with pytest.raises(ValueError, match="option"):
        open_camera(f"sim://{query}")
