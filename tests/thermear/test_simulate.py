from collections import Counter

import numpy as np

from acquire.datasets.crops import load_samples
from acquire.datasets.manifest import read_dataset
from calibration.band import Band
from drivers.files.images import read_image
from recognize.matching.warps import to_warps, warp_crops
from recognize.progress import unwatched
from thermear.site.models import Models


def test_a_session_is_shaped_like_midas(thermear, tmp_path):
    run = thermear("dataset", "simulate", tmp_path / "set", "--subjects", 1, "--json")
    records = read_dataset(tmp_path / "set")
    assert run.records[0]["crops"] == 30
    assert Counter(record.side for record in records) == {"left": 15, "right": 15}
    assert [records[at].angle for at in (0, 14, 15, 29)] == [0, 60, 120, 180]
    crop = read_image(records[0].file, True)
    assert (crop.shape, crop.dtype) == ((80, 60), np.uint16)


def test_the_seed_decides_and_a_used_folder_is_left_alone(thermear, tmp_path):
    def simulate(name, seed):
        options = ["--subjects", 1, "--crops", 1, "--seed", seed]
        run = thermear("dataset", "simulate", tmp_path / name, *options)
        return run.exit_code, read_dataset(tmp_path / name)[0].file.read_bytes()

    _, first = simulate("a", 1)
    assert simulate("b", 1) == (0, first) != simulate("c", 2)
    assert simulate("a", 2) == (2, first)


def test_the_shipped_matcher_knows_a_later_walk_even_when_tilted(thermear, tmp_path, home):
    options = ["--subjects", 5, "--walks", 1, "--crops", 3, "--days-apart", 10]
    thermear("dataset", "simulate", tmp_path / "set", *options)
    samples = load_samples(read_dataset(tmp_path / "set"), Band.THERMAL, unwatched, print)
    walked = np.array([record.session == "2" for record in samples.records])
    assert (samples.records[-1].date - samples.records[0].date).days == 10

    matcher = Models(home, Band.THERMAL).matcher()
    ears, probes = np.unique(samples.ears[walked]), samples.crops[walked]
    templates = np.array(
        [matcher.enrol(samples.crops[~walked & (samples.ears == n)]) for n in ears]
    )
    for tilt_deg in (-15, 0, 15):
        tilt = to_warps([[0, 0, np.radians(tilt_deg), 0, 0, 0]] * len(probes))
        scores = matcher.compare(matcher.describe(warp_crops(probes, tilt)), templates)
        np.testing.assert_array_equal(ears[scores.argmax(axis=1)], samples.ears[walked])
