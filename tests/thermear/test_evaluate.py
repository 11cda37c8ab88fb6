"""`evaluate` and `train matcher`."""

import json
import re
from dataclasses import replace

import numpy as np
import pytest

from calibration.band import Band
from drivers.files.images import write_image
from recognize.ears import Side
from storage.tables import read_table, write_table
from tests.prerequisites import shared_data
from tests.recognize.patterns import pattern_samples
from thermear.site.models import Models

MARKUP = "=<script>"


@pytest.fixture(scope="module")
def dataset(tmp_path_factory):
    """Each subject's name is both a formula and markup."""
    folder = tmp_path_factory.mktemp("sets") / "study"
    samples = pattern_samples(8, 2, list(Side), visits=3)
    columns = ["file", "subject", "side", "session", "date", "angle"]
    for record, crop in zip(samples.records, samples.crops, strict=True):
        write_image(folder / record.file, crop)
    records = [replace(record, subject=MARKUP + record.subject) for record in samples.records]
    rows = [{column: getattr(record, column) for column in columns} for record in records]
    write_table(folder / "manifest.csv", columns, rows)
    return folder


def test_a_run_repeats_exactly_and_its_scores_give_its_figures(thermear, dataset, tmp_path):
    first, again = (
        thermear("evaluate", dataset, "--method", "lpq+lda", "--out", tmp_path / name, "--json")
        for name in "ab"
    )
    assert first.out == again.out
    files = json.loads((tmp_path / "a" / "run.json").read_bytes())["files_sha256"]
    assert {"report.html", "figures/det.pdf", "figures/det.csv", "tables/results.tex"} < {*files}
    for name in ("run.json", *files):
        assert (tmp_path / "a" / name).read_bytes() == (tmp_path / "b" / name).read_bytes()

    [record] = first.records
    pairs = read_table(tmp_path / "a" / "scores.csv", ["lpq+lda"])
    scores = np.reshape([pair.number("lpq+lda") for pair in pairs], (record["probes"], 4))
    genuine = np.reshape([pair["genuine"] == "1" for pair in pairs], scores.shape)
    assert record["rank1"] == pytest.approx(np.mean(scores.argmax(1) == genuine.argmax(1)))
    assert (record["protocol"], record["tested_people_in_training"]) == ("subject-disjoint", 0)
    assert [group["side"] for group in record["by_side"]] == ["left", "right"]
    assert [group["angle"] for group in record["by_angle"]] == ["0°", "15°"]


def test_the_report_stands_alone_and_names_stay_text(thermear, dataset, tmp_path):
    options = ["--method", "pca", "--protocol", "open-set", "--out", tmp_path]
    assert "FNIR at 1% FPIR" in thermear("evaluate", dataset, *options).out
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "&lt;script&gt;" in page
    assert "<script" not in page
    assert set(re.findall(r'(?:src|href)="([^;]*)', page)) == {
        "data:image/png",
        "data:image/svg+xml",
    }
    assert f",{MARKUP}" not in (tmp_path / "scores.csv").read_text("utf-8")


def test_the_time_study_groups_by_months_between_gallery_and_probe(thermear, dataset):
    run = thermear("evaluate", dataset, "--method", "lpq", "--protocol", "time", "--json")
    gaps = [(group["gap"], group["probes"]) for group in run.records[0]["by_gap"]]
    assert gaps == [("0 months", 24), ("2 months", 16), ("4 months", 8)]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--method", "sift"], "no descriptor 'sift'"),
        (["--fpir", "5"], "fraction"),
        (["--model", "absent.npz"], "no matcher"),
        (["--protocol", "paper", "--gallery-images", "2"], "its own gallery"),
        (["--folds", "5"], "too few for 5 folds"),
        (["--gate", "--method", "paper"], "trains nothing"),
        (["--gate"], "not crops"),
        (["--gallery-size", "3"], "goes with --gate"),
        (["--model", "absent.onnx"], "no network"),
    ],
)
def test_bad_options_are_bad_input(thermear, dataset, options, cause):
    run = thermear("evaluate", dataset, *options)
    assert run.exit_code == 2
    assert cause in run.err


def test_a_trained_matcher_knows_its_subjects(thermear, dataset, home):
    twice = [dataset, dataset / "manifest.csv"]
    [record] = thermear("train", "matcher", *twice, "--method", "lpq+lda", "--json").records
    thermear("models", "use", record["model"])
    matcher = Models(home, Band.THERMAL).matcher()
    assert (record["id"], record["people"], record["crops"]) == (matcher.id, 8, 96)
    assert matcher.trained_on.includes(dataset, MARKUP + "007")
    assert not matcher.trained_on.includes(dataset, MARKUP + "008")
    assert not matcher.trained_on.includes(dataset.parent, MARKUP + "007")
    assert "trained on 8 of the tested" in thermear("evaluate", dataset, "--model", "active").err


@pytest.mark.parametrize(
    ("name", "plain_rank1", "plain_eer"), [("london", 0.654, 0.133), ("ami", 0.812, 0.089)]
)
def test_on_real_ears_the_default_has_a_quarter_of_the_plain_fusions_errors(
    thermear, name, plain_rank1, plain_eer
):
    options = ["--band", "visible", "--method", "paper", "--method", "default", "--json"]
    paper, default = thermear("evaluate", shared_data(name) / "protocol.csv", *options).records
    assert paper["rank1"] >= plain_rank1 - 0.03
    assert paper["eer"] <= plain_eer + 0.03
    assert 1 - default["rank1"] <= (1 - plain_rank1) / 4
    assert default["eer"] <= plain_eer / 4
    assert default["own_threshold"]["fmr"] <= 2 * default["own_threshold"]["promised_fmr"]
