"""Others' networks, embeddings and scores get the same figures, and leaks are found by content."""

import cv2
import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper

from acquire.datasets.crops import load_samples
from acquire.datasets.manifest import read_dataset
from acquire.operator import Operator, Stopped
from calibration.band import Band
from drivers.files.images import write_image
from recognize.progress import unwatched
from storage.tables import read_table, write_table
from tests.recognize.patterns import pattern_samples
from thermear.jobs.evaluation import evaluate


@pytest.fixture(scope="module")
def dataset(tmp_path_factory):
    """Noisy enough for some errors."""
    folder, samples = tmp_path_factory.mktemp("study"), pattern_samples(10, 3)
    noise = np.random.default_rng(0).normal(0, 600, samples.crops.shape)
    for row, (record, crop) in enumerate(zip(samples.records, samples.crops + noise, strict=True)):
        write_image(folder / record.subject / "left" / f"{row % 3}.png", (crop + 5000).astype("u2"))
    return folder


@pytest.fixture(scope="module")
def pixels(dataset):
    """Each image's name, and its pixels as an embedding."""
    samples = load_samples(read_dataset(dataset), Band.THERMAL, unwatched, print)
    names = [record.file.relative_to(dataset).as_posix() for record in samples.records]
    return names, samples.crops.reshape(30, -1) / 255


def flattening_network(path, shape):
    ends = [
        [helper.make_tensor_value_info(*own)]
        for own in (("x", TensorProto.FLOAT, shape), ("y", TensorProto.FLOAT, None))
    ]
    graph = helper.make_graph([helper.make_node("Flatten", ["x"], ["y"])], "flatten", *ends)
    onnx.save(helper.make_model(graph), path)
    return path


def figures(result):
    return pytest.approx([result.probes, result.rank1, result.eer, result.fnir, *result.cmc])


def test_one_model_in_every_form_gets_one_result(dataset, pixels, tmp_path):
    names, vectors = pixels
    np.savez(
        tmp_path / "a.npz",
        files=[f"C:\\ears\\{name}" for name in names[::-1]],
        embeddings=vectors[::-1],
    )
    rows = [{"file": name} | dict(enumerate(own)) for name, own in zip(names, vectors, strict=True)]
    write_table(tmp_path / "b.csv", [*rows[0]], rows)
    units = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    pairs = [
        {"probe": names[one], "gallery": names[other], "distance": 1 - units[one] @ units[other]}
        for one, other in zip(*np.triu_indices(30, 1), strict=True)
    ]
    write_table(tmp_path / "c.csv", [*pairs[0]], pairs)
    shapes = {"d": ["n", 1, 80, 60], "e": [7, 80, 60, 3], "f": ["n", 3, "h", "w"]}
    results = evaluate(
        dataset,
        model=[flattening_network(tmp_path / f"{name}.onnx", own) for name, own in shapes.items()],
        embeddings=[tmp_path / "a.npz", tmp_path / "b.csv"],
        scores=tmp_path / "c.csv",
    )
    assert [result.method for result in results] == [*"defabc"]
    assert 0 < results["a"].rank1 < 1
    assert all(figures(result) == figures(results[0]).expected for result in results)
    assert results["a"].minus(results["c"])["rank1"].value == 0


def test_a_network_gets_crops_of_its_own_size(dataset, tmp_path):
    assert (
        evaluate(dataset, model=flattening_network(tmp_path / "a.onnx", [1, 3, 20, 16]))[0].rank1
        > 0.1
    )
    with pytest.raises(ValueError, match="one batch of images"):
        evaluate(dataset, model=flattening_network(tmp_path / "b.onnx", [1, 4800]))
    (tmp_path / "c.onnx").write_text("no network")
    with pytest.raises(ValueError, match="Cannot run"):
        evaluate(dataset, model=tmp_path / "c.onnx")


@pytest.mark.parametrize(
    "design", [{}, {"folds": 2, "repeats": 2}, {"protocol": "open-set", "gallery_images": 2}]
)
def test_our_own_scores_give_our_figures_again(dataset, tmp_path, design):
    [first] = evaluate(dataset, method="pca", out=tmp_path, **design)
    scores = tmp_path / "scores.csv"
    for [again] in (evaluate(scores), evaluate(dataset, scores=scores)):
        assert figures(again) == figures(first).expected
    [row] = read_table(tmp_path / "tables" / "results.csv", ["eer"])
    assert (row.number("eer"), row.number("eer_high")) == (first.eer, first.intervals["eer"][1])


@pytest.mark.parametrize(
    ("option", "text", "cause"),
    [
        ("embeddings", "file,a\n000/left/0.png,1", "no embedding for 29"),
        ("scores", "probe,gallery,score\na,b,high", "line 2: score 'high' is not a number"),
        ("scores", "probe,gallery,score\na,b,1", "does not say who a shows"),
        ("scores", "probe,gallery,score\n000/left/0,000/left/1,1", "against other people's"),
        ("scores", "probe,probe_subject,gallery,score\na,1,b,1\na,2,c,1", "more than one subject"),
        ("scores", "probe,gallery\na,b", "a column of finite scores"),
    ],
)
def test_a_file_that_cannot_serve_is_refused(dataset, tmp_path, option, text, cause):
    (tmp_path / "a.csv").write_text(text)
    with pytest.raises(ValueError, match=cause):
        evaluate(dataset, **{option: tmp_path / "a.csv"})


def test_a_model_trained_on_the_same_images_under_other_names_is_found_out(thermear, tmp_path):
    crops = pattern_samples(6, 2).crops
    for row, crop in enumerate(crops):
        cv2.imwrite(tmp_path / f"{row}.jpg", np.fliplr(crop))
        if row < 8:
            write_image(tmp_path / "first" / str(row // 2) / f"{row}.png", crop)
    rows = [{"file": f"{row}.jpg", "subject": f"new {row // 2}"} for row in range(12)]
    write_table(tmp_path / "manifest.csv", ["file", "subject"], rows)
    thermear("train", "matcher", tmp_path / "first", "--method", "pca", "--out", tmp_path / "a.npz")
    results = evaluate(tmp_path, model=[tmp_path / "a.npz", "shipped"])
    assert [result.tested_people_in_training for result in results] == [4, 0]
    assert "trained on 4 of the tested people: a." in results.summary


def test_a_probe_that_is_a_compressed_copy_is_reported(tmp_path):
    for person, crop in enumerate(pattern_samples(3, 1).crops):
        write_image(tmp_path / str(person) / "a.png", crop)
        cv2.imwrite(tmp_path / str(person) / "b.jpg", crop)
    assert "near copies of an enrolled or training image: 3." in evaluate(tmp_path).summary


def test_a_later_run_leaves_no_stale_table_and_a_stopped_one_changes_nothing(dataset, tmp_path):
    class Stops(Operator):
        def report(self, message="", label="", **_):
            self.stopped = lambda: label == "Hashing images"

    evaluate(dataset, model=["shipped", "active"], out=tmp_path)
    (tmp_path / "tables" / "differences.tex").write_text("Edited for the paper")
    before = (tmp_path / "scores.csv").read_bytes()
    with pytest.raises(Stopped):
        evaluate(dataset, model="shipped", out=tmp_path, operator=Stops())
    assert (tmp_path / "scores.csv").read_bytes() == before
    evaluate(dataset, model="shipped", out=tmp_path)
    assert [path.name for path in tmp_path.glob("tables/differences.*")] == ["differences.tex"]
