import cv2
import numpy as np
import pytest

from recognize.detection.checker import Ear
from recognize.ears import Box, Side
from recognize.sweep.angles import estimate_angles, seen_angle_deg
from recognize.sweep.odometer import Odometer, thumbnail


def estimate(*turn, **options):
    return fit(*turn, **options).angles_deg


def fit(true_deg, bias_deg=0.0, stated=True, width_px=np.nan, slip_px=0):
    """An oval head of 9 by 7 cm, whose 6 cm ears look `bias_deg` more turned than they are."""
    turn = np.radians(np.arange(-30, 211))
    slid_cm = np.cumsum(np.hypot(9 * np.sin(turn), 7 * np.cos(turn))) * np.radians(1)
    travel_px = 20 * np.interp(np.radians(true_deg), turn, slid_cm) + slip_px
    ears = {
        index: Ear(
            Side.LEFT if angle < 90 else Side.RIGHT,
            Box(0, 0, 70, 120),
            off_profile_deg=min(angle, 180 - angle) + bias_deg if stated else np.nan,
        )
        for index, angle in enumerate(true_deg)
        if abs(angle - 90) > 20
    }
    return estimate_angles(travel_px - travel_px[0], ears, True, np.full(len(true_deg), width_px))


@pytest.mark.parametrize("bias_deg", [-12, 0, 12])
@pytest.mark.parametrize("direction", [1, -1])
def test_an_ears_own_bias_does_not_reach_the_angles(bias_deg, direction):
    true_deg = np.interp(range(200), (0, 20, 60, 110, 130, 199), (0, 0, 40, 40, 130, 180))
    true_deg = true_deg[::direction]
    assert estimate(true_deg, bias_deg) == pytest.approx(true_deg, abs=3)


def test_a_late_start_is_not_taken_for_the_profile():
    true_deg = np.linspace(30, 180, 150)
    assert estimate(true_deg) == pytest.approx(true_deg, abs=3)


def test_the_heads_width_shows_a_turn_short_at_both_ends():
    true_deg = np.linspace(17, 163, 150)
    assert estimate(true_deg, -5)[0] < 8
    assert estimate(true_deg, -5, width_px=370) == pytest.approx(true_deg, abs=4)


@pytest.mark.parametrize("width_px", [100, 640])
def test_a_false_outline_does_not_spoil_a_whole_turn(width_px):
    true_deg = np.linspace(0, 180, 150)
    assert estimate(true_deg, width_px=width_px) == pytest.approx(true_deg, abs=4)


def test_a_turn_short_at_both_ends_is_said_to_be_in_doubt_and_a_whole_one_is_not():
    [caveat] = fit(np.linspace(15, 165, 150), width_px=370).caveats()
    assert "short of both profiles" in caveat
    assert not [*fit(np.linspace(0, 180, 150), width_px=370).caveats()]


@pytest.mark.parametrize("step", range(1, 13))
def test_one_false_step_does_not_spoil_a_sparse_turn(step):
    true_deg = np.linspace(0, 180, 13)
    estimated = fit(true_deg, slip_px=-150 * (np.arange(13) >= step))
    assert estimated.angles_deg == pytest.approx(true_deg, abs=6)
    assert "far apart" in [*estimated.caveats()][-1]


def test_drawn_boxes_are_enough():
    true_deg = np.linspace(0, 180, 150)
    assert estimate(true_deg, stated=False) == pytest.approx(true_deg, abs=4)


def test_one_image_gives_the_chairs_angle_on_its_side():
    ears = [Ear(side, Box(0, 0, 70, 120), off_profile_deg=30) for side in Side]
    assert [*map(seen_angle_deg, ears)] == [30, 150]


@pytest.mark.parametrize("off_axis_px", [0, -200, 100])
@pytest.mark.parametrize("ground", [8000, 12000])
def test_the_odometer_follows_the_turn_and_not_the_seat(off_axis_px, ground):
    """A patterned ball of radius 160 px turns by half a radian, waits, and turns back."""
    pattern = cv2.GaussianBlur(np.random.default_rng(0).normal(size=(480, 1000)), (0, 0), 6)
    rows, columns = np.indices((480, 640), np.float32)
    odometer, travels = Odometer(), []
    turns = np.r_[0:0.5:16j, [0.5] * 8, 0.5:0:16j]
    for turn in turns.tolist():
        across = (columns - 320 - off_axis_px * turn) / 160
        around = 500 + 160 * (np.arcsin(across.clip(-1, 1)) - turn)
        skin = 10000 + 4000 * cv2.remap(pattern, around, rows, cv2.INTER_LINEAR)
        counts = np.where(np.hypot(across, (rows - 240) / 230) < 1, skin, ground)
        travels.append(odometer.travel_px(thumbnail(counts.astype(np.uint16)), 640))
    assert travels == pytest.approx(160 * turns, abs=16)
    assert odometer.head_width_px == pytest.approx(320, abs=12)
    assert np.ptp(travels[16:24]) < 0.5
