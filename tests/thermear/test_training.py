"""`train matcher` puts a model to use only if it is better, and `--adapt` makes one that is."""

import numpy as np
import pytest

from acquire.operator import Operator
from acquire.training.simulated_samples import simulated_samples
from calibration.band import Band
from drivers.files.images import write_image
from recognize.matching.model_file import load_matcher, shipped_matcher
from recognize.progress import unwatched
from recognize.samples import Samples
from recognize.training.comparison import Comparison
from storage.tables import write_table
from tests.ears import MATCHER, views
from tests.recognize.patterns import pattern_samples
from thermear.jobs.training import adapt_matcher
from thermear.settings import load_settings
from thermear.site.erasure import erase
from thermear.site.home import Home
from thermear.site.models import Models


@pytest.fixture(autouse=True)
def quick_training(monkeypatch):
    monkeypatch.setattr("recognize.training.matcher.MAX_COPIES", 3)
    monkeypatch.setattr("recognize.training.matcher.FOLDS", 2)
    monkeypatch.setattr("recognize.training.comparison._ENOUGH_HELD_OUT", 4)


def dataset(folder, samples, role=""):
    rows = []
    for row, (record, crop) in enumerate(zip(samples.records, samples.crops, strict=True)):
        write_image(folder / f"{row}.png", crop)
        cells = {name: getattr(record, name) for name in ("subject", "side", "session")}
        rows.append(cells | {"file": f"{row}.png", "role": role})
    write_table(folder / "manifest.csv", [*rows[0]], rows)
    return folder


def enrol(home, count):
    with Home(load_settings(home)) as site:
        people = site.people(Operator())
        return [
            people.enrol(f"Person {number}", views(number, (5, 25)), MATCHER).id
            for number in range(1, count + 1)
        ]


def test_adapting_to_a_camera_that_shows_hot_as_black_helps_and_goes_into_use(
    thermear, tmp_path, home
):
    ears = simulated_samples(10, Band.THERMAL, 7, unwatched).take(np.arange(0, 320, 2))
    site = dataset(tmp_path / "site", Samples(ears.records, 255 - ears.crops), role="gallery")
    [done] = thermear("train", "matcher", "--adapt", site, "--json").records
    assert done["held_out"]["missed_after"] < done["held_out"]["missed_before"]
    assert done["template_bytes"] <= 4096
    in_use = Models(home, Band.THERMAL).matcher()
    assert (done["in_use"], done["id"]) == (True, in_use.id)
    assert in_use.equaliser.sum() < 0
    assert in_use.aligner.network.onnx == MATCHER.aligner.network.onnx


def test_a_matcher_from_too_few_people_is_kept_but_not_used(thermear, tmp_path, home):
    few = dataset(tmp_path / "few", pattern_samples(4))
    run = thermear("train", "matcher", few, "--method", "lpq+lda")
    assert "It takes 6 people" in run.out
    assert Models(home, Band.THERMAL).matcher().id == shipped_matcher(Band.THERMAL).id
    thermear(*run.out.split("`")[1].split()[1:])
    assert Models(home, Band.THERMAL).matcher().method == "lpq+lda"


def test_a_matcher_that_suits_its_dataset_but_not_the_enrolled_is_unused(
    thermear, tmp_path, home, monkeypatch
):
    enrol(home, 3)
    better = Comparison(np.arange(6), np.full(6, -1.0), np.ones(6))
    monkeypatch.setattr("thermear.jobs.training.cross_validate", lambda *_: better)
    samples = pattern_samples(6)
    samples.crops[:, 12:], samples.crops[:, :, 12:] = 128, 128
    poor = dataset(tmp_path / "poor", samples)
    run = thermear("train", "matcher", poor, "--method", "pixels+pca/cosine")
    assert "suits the enrolled people less well" in run.out
    assert Models(home, Band.THERMAL).matcher().id == MATCHER.id


def test_erasing_someone_deletes_the_matchers_adapted_to_them(home):
    first, *_ = enrol(home, 4)
    with Home(load_settings(home)) as site:
        done, models = adapt_matcher(site, [], Operator()), site.models()
        assert len(load_matcher(done.path).trained_on.fingerprints) == 8
        models.use(next(model for model in models.all() if model.id == done.name))
        assert models.forget_people(["somebody else"]) == []
        erase(site, first, Operator())
        assert models.matcher().id == MATCHER.id
    assert not [*home.rglob("*.npz")]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ([], "Name a dataset"),
        (["--adapt"], "at least 4 people"),
        (["--adapt", "--method", "paper"], "Drop --method"),
        (["--simulated", 1, "--out", "matcher.txt"], ".npz"),
    ],
)
def test_what_cannot_train_is_refused(thermear, options, cause):
    run = thermear("train", "matcher", *options)
    assert (run.exit_code, cause in run.err) == (2, True)
