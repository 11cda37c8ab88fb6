import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from calibration.border import hide_border, scene_window
from drivers.files.images import list_images, read_image
from drivers.simulator.people.head import generate_head
from drivers.simulator.scenes.spoofs import Spoof
from drivers.simulator.scenes.still import Room
from tests.ears import SENSOR, frame
from tests.prerequisites import shared_data

widths = st.tuples(*[st.integers(0, 90)] * 4)


def whole(counts):
    return tuple(slice(0, size) for size in counts.shape)


def eight_bit(counts):
    return cv2.normalize(counts, None, 0, 255, cv2.NORM_MINMAX).astype(np.uint8)


@given(widths, st.sampled_from([0, 1, 8192, 65535]))
def test_padding_becomes_the_scene_s_edge(widths, value):
    scene, (top, bottom, left, right) = frame(7), widths
    padded = np.pad(scene, [(top, bottom), (left, right)], constant_values=value)
    assert np.array_equal(padded[scene_window(padded)], scene)
    assert np.array_equal(hide_border(padded), np.pad(scene, [widths[:2], widths[2:]], "edge"))


@given(st.integers(1, 4), st.booleans(), st.floats(0.02, 1), st.integers(0, 99))
def test_telemetry_rows_are_no_scene(rows, on_top, filled_share, seed):
    scene, random = frame(7), np.random.default_rng(seed)
    telemetry = random.integers(65536, size=(rows, scene.shape[1]), dtype=np.uint16)
    telemetry[:, int(filled_share * scene.shape[1]) :] = 0
    counts = np.vstack([telemetry, scene] if on_top else [scene, telemetry])
    assert np.array_equal(counts[scene_window(counts)], scene)


@pytest.mark.parametrize("bar", [0, 255])
def test_bars_are_found_through_jpeg_s_ringing(bar):
    scene = eight_bit(frame(7)) // 2 + 60
    padded = np.pad(scene, [(13, 27), (0, 0)], constant_values=bar)
    counts = cv2.imdecode(cv2.imencode(".jpg", padded, [cv2.IMWRITE_JPEG_QUALITY, 85])[1], 0)
    rows, columns = scene_window(counts.astype(np.uint16))
    assert 0 <= rows.start - 13 <= 4
    assert 0 <= 13 + len(scene) - rows.stop <= 4
    assert columns == whole(scene)[1]


def test_a_room_that_is_clipped_to_black_is_scene():
    head = cv2.ellipse(np.zeros((240, 320), np.uint16), ((160, 150), (130, 200), 0), 200, -1)
    clipped = cv2.GaussianBlur(head, (0, 0), 0.8)
    assert hide_border(clipped) is clipped


@pytest.mark.parametrize("spoof", list(Spoof))
def test_a_spoof_s_straight_edge_is_scene(spoof):
    scene = spoof.of(7, 0, Room(0), generate_head)
    counts = SENSOR.expose(scene.radiance(scene.duration_s / 2))
    inner = counts[scene_window(counts)]
    assert np.subtract(counts.shape, inner.shape).max() <= 8


@given(st.integers(1, 24), st.integers(1, 24), st.integers(0, 99))
def test_any_frame_keeps_its_size_and_some_scene(height, width, seed):
    counts = np.random.default_rng(seed).choice([0, 0, 0, 9000], (height, width)).astype(np.uint16)
    assert hide_border(counts).shape == counts.shape
    assert counts[scene_window(counts)].size


def test_real_frames_lose_their_six_black_rows_and_nothing_else():
    stills = [read_image(file) for file in list_images(shared_data("patras"))]
    for counts in stills:
        rows = 122 if counts.max() <= 255 else 128
        assert scene_window(counts) == (slice(0, rows), slice(0, 160))
    for file in list_images(shared_data("thermal/scenes")):
        counts = read_image(file)
        assert scene_window(counts) == whole(counts)
