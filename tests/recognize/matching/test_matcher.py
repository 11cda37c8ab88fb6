"""The shipped matchers, their interface and their files."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from pathlib import Path

import numpy as np
import pytest

from calibration.band import Band
from recognize.descriptors.network import Network, shipped_network
from recognize.ears import Side, prepare_crop
from recognize.matching.methods import DEFAULTS
from recognize.matching.model_file import load_matcher, save_matcher
from tests.ears import view
from tests.recognize.patterns import pattern_samples

MODELS = Path(str(files("recognize"))) / "models"


@pytest.fixture(scope="module")
def matcher():
    return load_matcher(MODELS / "thermal" / "matcher.npz")


@pytest.fixture(scope="module")
def crops():
    return pattern_samples(3, 2).crops


@pytest.mark.parametrize("band", Band)
def test_shipped_models_are_the_default_with_small_templates_and_no_paths(band, crops):
    shipped = load_matcher(MODELS / band / "matcher.npz")
    assert shipped.band is band
    assert tuple(own.recipe for own in shipped.channels) == DEFAULTS[band].recipes
    assert shipped.enrol(crops).nbytes <= 4096
    assert "/" not in str(shipped.arrays()["header"])


def test_the_shipped_matcher_holds_the_shipped_network(matcher):
    assert matcher.aligner.network.onnx == shipped_network(Band.THERMAL).onnx


def test_threads_that_share_a_matcher_get_their_own_vectors(matcher, crops):
    singles = [crop[None] for crop in crops] * 20
    with ThreadPoolExecutor(4) as pool:
        together = np.vstack([*pool.map(matcher.describe, singles)])
    np.testing.assert_allclose(together, np.tile(matcher.describe(crops), (20, 1)), atol=1e-4)


@pytest.mark.parametrize("content", [b"", b"no network", b"\x08\x08"])
def test_a_file_that_is_no_network_is_refused(content, crops):
    with pytest.raises(ValueError, match="no network from"):
        Network(content).run(crops)


def test_a_matcher_of_format_1_keeps_its_id_and_its_vectors():
    """Version 0.1.0 made both files. The last two crops have a cold room beside the ear."""
    folder = Path(__file__).with_name("format1")
    old = load_matcher(folder / "matcher.npz")
    with np.load(folder / "described.npz") as then:
        crops = [prepare_crop(counts, Side.LEFT, Band.THERMAL) for counts in then["counts"]]
        assert old.id == then["id"]
        np.testing.assert_allclose(old.describe(np.array(crops)), then["vectors"], atol=0.12)


def test_scores_are_linear_in_the_probe_and_depend_on_the_pair_alone(matcher, crops):
    vectors = matcher.describe(crops)
    scores = matcher.compare(vectors, vectors)
    mean = matcher.compare(vectors.mean(axis=0, keepdims=True), vectors)
    np.testing.assert_allclose(mean[0], scores.mean(axis=0), atol=1e-4)
    alone = matcher.compare(matcher.describe(crops[2:3]), vectors[4:5])
    assert alone.item() == pytest.approx(scores[2, 4], abs=0.02)


@pytest.mark.parametrize("level", [0, 128, 255])
def test_a_blank_crop_has_a_finite_vector(matcher, level):
    assert np.isfinite(matcher.describe(np.full((1, 80, 60), level, np.uint8))).all()


def test_patterns_are_more_novel_than_ears(matcher, crops):
    ear = prepare_crop(view(1).crop, view(1).ear.side, matcher.band)
    assert matcher.novelty(matcher.describe(ear[None])) == 0
    assert matcher.novelty(matcher.describe(crops)).min() > 0.1


def test_wrong_shapes_are_refused(matcher, crops):
    with pytest.raises(ValueError, match="uint8"):
        matcher.describe(crops[0])
    with pytest.raises(ValueError, match="at least one"):
        matcher.enrol(crops[:0])
    with pytest.raises(ValueError, match="another model"):
        matcher.compare(matcher.describe(crops), np.zeros((2, 7)))


def test_a_saved_matcher_comes_back_the_same(matcher, crops, tmp_path):
    save_matcher(matcher, tmp_path / "copy.npz")
    copy = load_matcher(tmp_path / "copy.npz")
    assert (copy.id, copy.trained_on) == (matcher.id, matcher.trained_on)
    np.testing.assert_array_equal(copy.enrol(crops), matcher.enrol(crops))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"thresholds": np.zeros(97)}, "does not match its id"),
        ({"header": json.dumps({"version": 99})}, "format 99"),
        ({"aligner": np.array([print], object)}, "pickle"),
    ],
)
def test_a_changed_file_is_refused(matcher, tmp_path, change, cause):
    np.savez(tmp_path / "bad.npz", **matcher.arrays() | change, id=matcher.id)
    with pytest.raises(ValueError, match=f"not a usable matcher.*{cause}"):
        load_matcher(tmp_path / "bad.npz")


@pytest.mark.parametrize("length", [0, 5000])
def test_a_cut_file_is_refused(tmp_path, length):
    (tmp_path / "cut.npz").write_bytes((MODELS / "thermal" / "matcher.npz").read_bytes()[:length])
    with pytest.raises(ValueError, match="not a usable matcher"):
        load_matcher(tmp_path / "cut.npz")


def test_matching_loads_none_of_the_training_libraries():
    script = (
        "import sys, pathlib, numpy; from recognize.matching.model_file import load_matcher;"
        "load_matcher(pathlib.Path(sys.argv[1])).describe(numpy.ones((1, 80, 60), 'B'));"
        "print(*{'sklearn', 'scipy.optimize', 'matplotlib', 'torch'} & {*sys.modules})"
    )
    command = [sys.executable, "-c", script, MODELS / "thermal" / "matcher.npz"]
    assert subprocess.check_output(command, text=True).strip() == ""
