from dataclasses import replace

import cv2
import numpy as np
import pytest
from scipy.ndimage import gaussian_filter1d

from calibration.speckle import despeckle
from drivers.simulator.people.visit import dress
from drivers.simulator.portrait import Portrait, Pose
from drivers.simulator.scenes.still import Room
from drivers.simulator.sensor import CameraModel, Sensor
from recognize.detection.checker import Ear
from recognize.detection.detector import Detector, distinct
from recognize.detection.quality import _COARSE_PX, _FINE_PX, Advice, _blur_px
from recognize.detection.stillness import Stillness
from recognize.detection.view import View
from recognize.ears import Box, Side
from tests.ears import DETECTOR, SENSOR
from thermear.site.models import ModelKind, write_model

ROOM = Room(0)


def picture(*poses, person=11, **dressed):
    """The frame, and the ear that each pose turns to the camera."""
    portrait, scene = Portrait(dress(person, 0, ROOM.celsius, **dressed)), ROOM.radiance(0)
    for pose in poses:
        portrait.draw(pose, scene)
    ears = [portrait.ears(pose, scene.shape)[pose.angle_deg > 90] for pose in poses]
    return despeckle(SENSOR.expose(scene)), ears


def is_found(true_ear, ears):
    return any(e.side == true_ear.side and e.box.overlap(Box(*true_ear.box)) > 0.5 for e in ears)


@pytest.mark.parametrize(
    "pose",
    [
        Pose(0),
        Pose(180),
        Pose(55),
        Pose(130),
        Pose(0, distance_cm=850),
        Pose(0, distance_cm=200),
        Pose(0, nod_deg=20),
        Pose(180, nod_deg=-20),
    ],
    ids=str,
)
def test_finds_the_one_ear_and_its_side(pose):
    counts, [ear] = picture(pose)
    found = DETECTOR.find(counts)
    assert len(found) == 1
    assert is_found(ear, found)
    assert found[0].tilt_deg == pytest.approx(ear.tilt_deg, abs=10)


def test_finds_several_people():
    counts, ears = picture(
        *(Pose(a, distance_cm=700, right_cm=x) for a, x in [(0, -22), (180, 20)])
    )
    found = DETECTOR.find(counts)
    assert len(found) == 2
    assert all(is_found(ear, found) for ear in ears)


def test_a_doubtful_small_ear_on_a_sure_ones_head_is_dropped():
    sure = Ear(Side.LEFT, Box(300, 200, 60, 100))
    curl = Ear(Side.LEFT, Box(260, 120, 25, 40), score=0.95)
    assert distinct([sure, curl]) == [sure]
    assert distinct([curl], known=[sure]) == []
    for other in (replace(curl, score=0.999), replace(curl, box=Box(20, 120, 25, 40))):
        assert distinct([sure, other]) == [sure, other]


def test_finds_nothing_on_a_face_or_in_hair_or_in_the_room():
    assert DETECTOR.find(picture(Pose(90))[0]) == []
    assert DETECTOR.find(picture(Pose(0), hair_over_ear=1.3)[0]) == []
    assert DETECTOR.find(picture()[0]) == []


@pytest.mark.parametrize("shape", [(1, 1), (1, 500), (500, 1), (39, 30), (41, 26), (4000, 50)])
def test_any_shape_can_be_searched(shape):
    assert DETECTOR.find(np.full(shape, 900, np.uint16)) == []


@pytest.mark.parametrize(
    ("advice", "pose", "dressed", "blur_px"),
    [
        (Advice.MOVE_HAIR, Pose(0), {"hair_over_ear": 0.4}, 1),
        (Advice.TURN_FURTHER, Pose(62), {}, 1),
        (Advice.COME_CLOSER, Pose(0, distance_cm=900), {}, 1),
        (Advice.HOLD_STILL, Pose(0), {}, 15),
    ],
)
def test_quality_names_the_fault(advice, pose, dressed, blur_px):
    def quality(counts):
        return View.of(counts, DETECTOR.find(counts)[0]).quality

    faulty = quality(cv2.blur(picture(pose, **dressed)[0], (blur_px, blur_px)))
    assert faulty.advice is advice
    assert faulty.score < quality(picture(Pose(0))[0]).score - 0.1


@pytest.mark.parametrize("blur_px", [1.5, 2.5, 3.5])
@pytest.mark.parametrize("axis", [0, 1])
def test_the_blur_of_an_edge_is_measured_along_either_axis(blur_px, axis):
    steps = np.indices((80, 80), np.float32) > 40
    image = gaussian_filter1d(500.0 * steps.sum(axis=0), blur_px, axis).astype(np.float32)
    smoothed = (cv2.GaussianBlur(image, (0, 0), by_px) for by_px in (_FINE_PX, _COARSE_PX))
    assert _blur_px(*smoothed) == pytest.approx(blur_px, rel=0.1)


@pytest.mark.parametrize("model", [CameraModel(160, 0.9, 8), CameraModel(320, 2.0)], ids=str)
def test_a_small_or_soft_camera_gives_usable_ears(model):
    portrait, scene = Portrait(dress(11, 0, ROOM.celsius, ear_chill=0.5)), ROOM.radiance(0)
    portrait.draw(Pose(5, distance_cm=440), scene)
    counts = despeckle(Sensor(model=model).expose(scene))
    [ear] = DETECTOR.find(counts)
    assert ear.box.height < 48
    assert View.of(counts, ear).quality.usable


def test_a_flushed_ear_is_usable_but_rated_below_a_cool_one():
    flushed, cool = (
        View.of(counts, DETECTOR.find(counts)[0]).quality
        for counts, _ in (picture(Pose(0), ear_chill=chill) for chill in (0.08, 0.6))
    )
    assert flushed.usable
    assert flushed.score < cool.score - 0.1


def test_a_saved_detector_loads_and_a_damaged_one_says_what_to_do(tmp_path):
    write_model(ModelKind.DETECTOR, DETECTOR.files(), tmp_path)
    counts, _ = picture(Pose(0))
    assert Detector.load(tmp_path).find(counts) == DETECTOR.find(counts)
    for name, content in DETECTOR.files().items():
        (tmp_path / name).write_bytes(content[:1000])
        with pytest.raises(ValueError, match="Train it again"):
            Detector.load(tmp_path)
        (tmp_path / name).write_bytes(content)


def test_noise_and_drift_are_still_but_a_small_warm_thing_is_not():
    stillness = Stillness()
    assert stillness.has_changed(SENSOR.expose(ROOM.radiance(0)))
    assert not any(stillness.has_changed(SENSOR.expose(ROOM.radiance(0), s)) for s in range(50))
    counts = SENSOR.expose(ROOM.radiance(0))
    counts[203:243, 301:331] += 200
    assert stillness.has_changed(counts)
