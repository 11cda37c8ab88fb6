import cv2
import numpy as np
import pytest

from recognize.detection.cascade import Cascade
from recognize.detection.checker import LAYERS, PATCH_SHAPE, Ear, Glance, _decode, encode
from recognize.detection.network import Network
from recognize.detection.pyramid import WINDOW_COLUMNS, WINDOW_ROWS, Level
from recognize.ears import Box, Side
from recognize.training.detector.haar import Stage, Stump, cascade_xml, random_features, responses


@pytest.mark.parametrize("seed", range(5))
def test_a_scan_passes_exactly_the_windows_that_training_does(seed):
    rng = np.random.default_rng(seed)
    level = Level(rng.integers(256, size=(60, 80), dtype=np.uint8), np.ones(2))
    stumps = [Stump(feature, 0.0, *rng.normal(size=2)) for feature in random_features(7, rng)]
    corners = level.all_corners()
    corners = corners[(corners % 2 == 0).all(axis=1)]
    values = responses([stump.feature for stump in stumps], level.windows(corners))
    votes = sum(np.where(row < 0, *stump[2:]) for row, stump in zip(values, stumps, strict=True))
    threshold = np.median(votes) + 1e-3
    clear = np.abs(values).min(axis=0) > 1e-5
    clear &= (corners < np.subtract((80, 60), (WINDOW_COLUMNS, WINDOW_ROWS))).all(axis=1)

    passed = {*map(tuple, Cascade(cascade_xml([Stage(stumps, threshold)])).scan(level))}
    assert [tuple(corner) in passed for corner in corners[clear]] == [*(votes > threshold)[clear]]


@pytest.mark.parametrize("shape", [(20, 16), (21, 19), (57, 90), (201, 301)])
def test_opencv_reads_the_cascade_and_passes_the_same_windows(tmp_path, shape):
    rng = np.random.default_rng(shape)
    contrast = np.linspace(5, 50, shape[1])[::-1]  # the right is too flat to be looked at
    pixels = (128 + contrast * rng.normal(size=shape)).clip(0, 255).astype(np.uint8)
    stages = [
        Stage([Stump(f, rng.normal(0, 0.01), -1.0, 1.0) for f in random_features(5, rng)], -1.5)
        for _ in range(12)
    ]
    (path := tmp_path / "cascade.xml").write_text(cascade_xml(stages))
    size = (WINDOW_COLUMNS, WINDOW_ROWS)
    theirs = cv2.CascadeClassifier(path).detectMultiScale(pixels, 2, 0, minSize=size, maxSize=size)
    ours = Cascade(path.read_text()).scan(Level(pixels, np.ones(2)))
    assert {*map(tuple, ours)} == {(x, y) for x, y, *_ in theirs}
    assert len(ours) > 10 or shape[0] < 30


def test_gradients_agree_with_finite_differences():
    rng = np.random.default_rng(0)
    network = Network.untrained(LAYERS, rng)
    network.kernels[:] = [kernel.astype(float) for kernel in network.kernels]
    network.biases[:] = [rng.normal(0, 0.1, len(bias)) for bias in network.biases]
    images, pull, tape = rng.normal(size=(3, *PATCH_SHAPE)), rng.normal(size=(3, 8)), []
    before = (network(images, tape) * pull).sum()
    for parameter, gradient in zip(network.parameters, network.gradients(tape, pull), strict=True):
        step = 1e-8 * rng.normal(size=parameter.shape)
        parameter += step
        change = (network(images) * pull).sum() - before
        parameter -= step
        assert change == pytest.approx((gradient * step).sum(), rel=1e-3)


@pytest.mark.parametrize(("side", "facing"), [(Side.LEFT, 1), (Side.RIGHT, -1)])
def test_decoding_a_target_gives_the_ear_back(side, facing):
    ear, glance = Ear(side, Box(100, 50, 42, 70), 9, 31, 0.2), Glance(115, 90, 80, facing, -12)
    found = _decode(glance, np.array([0, *encode(glance, ear)]))
    assert found.side is side
    assert (*found.box, found.tilt_deg, found.off_profile_deg, found.hidden_share) == pytest.approx(
        (*ear.box, 9, 31, 0.2)
    )
