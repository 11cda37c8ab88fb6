import hashlib
import shutil
from collections import defaultdict

import cv2
import numpy as np
import pytest
from PIL import Image

from acquire.datasets.manifest import read_dataset
from acquire.datasets.simulate import Study, simulate_dataset
from acquire.operator import Operator, Stopped
from acquire.rig.check import check_dataset
from acquire.rig.takes import Consent
from drivers.files.images import read_image, write_image
from tests.peers.chair import finding, keep, set_aside
from thermear.jobs.datasets import enrol_dataset
from thermear.jobs.export import export_dataset
from thermear.jobs.takes import keep_take
from thermear.jobs.withdrawal import withdraw
from thermear.site.models import ModelKind


@pytest.fixture(scope="module")
def simulated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("simulated")
    simulate_dataset(folder, Study(subjects=8, crops=6), seed=3)
    return folder


def test_an_export_holds_the_crops_and_nothing_private(site, dataset, twin, tmp_path, thermear):
    take = dataset.take("007")
    keep(dataset, twin("Kept Back", consent=take.consent.changed(publish=False)))
    [result] = thermear(
        "dataset", "export", dataset.folder, out := tmp_path / "out", "--json"
    ).records
    assert (result["subjects"], result["crops"], result["withheld"]) == (1, 30, ["Kept Back"])

    records = read_dataset(out)
    for record, crop in zip(records, take.crops, strict=True):
        assert (record.side, record.angle) == (crop.side, crop.angle_deg)
        with Image.open(record.file) as new, Image.open(dataset.path(take) / crop.file) as old:
            assert (new.mode, new.tobytes()) == ("I;16", old.tobytes())
    with Image.open(read_dataset(out / "manifest-8-bit.csv")[0].file) as image:
        assert (image.mode, image.size) == ("L", (60, 80))
    text = "".join(file.read_text("utf-8") for file in out.iterdir() if file.is_file())
    for private in ("Ayşe", "binder", "sister", "Kept Back", ",007,", "subjects/", str(take.date)):
        assert private not in text
    assert "Simulated Gobi 640: 30 crops" in text
    assert {record.other["source"] for record in records} == {"simulated"}

    sums = dict(line.split("  ")[::-1] for line in (out / "SHA256SUMS").read_text().splitlines())
    files = [file for file in out.rglob("*") if file.is_file() and file.name != "SHA256SUMS"]
    assert sums == {
        file.relative_to(out).as_posix(): hashlib.sha256(file.read_bytes()).hexdigest()
        for file in files
    }
    again = export_dataset(site, dataset.folder, tmp_path / "again", Operator())
    assert read_dataset(again.path)[0].subject == records[0].subject
    assert thermear("dataset", "export", dataset.folder, out).exit_code == 2


def test_an_altered_crop_stops_the_export(site, dataset, tmp_path):
    second = read_dataset(dataset.folder)[1]
    Image.new("L", (60, 80)).save(second.file)
    with pytest.raises(ValueError, match="no longer matches"):
        export_dataset(site, dataset.folder, tmp_path / "out", Operator())
    assert not (tmp_path / "out").exists()


def test_any_dataset_exports_with_both_splits_and_evaluates(site, simulated, tmp_path, thermear):
    exported = export_dataset(site, simulated, out := tmp_path / "out", Operator())
    assert exported.splits == ["paper.csv", "subject-disjoint.csv"]
    assert check_dataset(out).problems == []
    for name, overlaps in zip(exported.splits, (True, False), strict=True):
        records = read_dataset(out / name)
        trained = {record.subject for record in records if record.role == "train"}
        assert any(r.subject in trained for r in records if r.role == "probe") == overlaps
    [result] = thermear("evaluate", out / "paper.csv", "--method", "hog+pca", "--json").records
    assert result["probes"] == 8 * 3


def test_whole_frames_are_exported_and_enrolled_by_their_ears(site, film, tmp_path):
    for number in (0, 10):
        write_image(tmp_path / f"frames/ada/{number}.png", film.frames[number].counts)
    [ada] = enrol_dataset(site, tmp_path / "frames", Operator())
    assert (ada.left, ada.right) == (2, 0)
    exported = export_dataset(site, tmp_path / "frames", tmp_path / "out", Operator())
    ear = site.pipeline().views(film.frames[0].counts)[0]
    crop = read_image(read_dataset(exported.path)[0].file)
    assert np.corrcoef(crop.ravel(), ear.crop.ravel())[0, 1] > 0.8


def test_check_tells_who_is_short_in_any_dataset(simulated, tmp_path):
    manifest = shutil.copytree(simulated, tmp_path / "copy") / "manifest.csv"
    manifest.write_bytes(b"".join(manifest.read_bytes().splitlines(True)[:-1]))
    [problem] = check_dataset(manifest).problems
    assert problem.message == "Subject 008 has 5 crops of the right ear, not 6."


def test_enrolment_never_merges_two_people_by_their_id(simulated, dataset, thermear):
    assert len(thermear("dataset", "enroll", simulated, "--json").records) == 8
    result = thermear("dataset", "enroll", dataset.folder, "--json")
    assert result.records == []
    assert "Skipped 007" in result.err
    thermear("dataset", "enroll", dataset.folder, "--prefix", "rig ")
    listed = {each["name"]: each["left"] for each in thermear("people", "list", "--json").records}
    assert (listed["007"], listed["rig 007"]) == (6, 15)


def test_an_unfamiliar_camera_does_not_make_everyone_alike(simulated, dataset, twin, site):
    model = set_aside(dataset, dataset.take("007")).crops[0]
    blemish = cv2.resize(np.random.default_rng(0).normal(size=(16, 12)), (60, 80))
    people = defaultdict(dict)
    for frame, record in enumerate(read_dataset(simulated)):
        counts = read_image(record.file)
        counts = (counts + 0.6 * counts[25:55, 18:42].std() * blemish).astype(np.uint16)
        people[f"s{record.subject}"][
            model.changed(side=record.side, frame=frame, angle_deg=record.angle)
        ] = counts
    first = next(iter(people))
    for subject, pixels in [*people.items(), ("new", people[first])]:
        pngs = {crop: cv2.imencode(".png", counts)[1].tobytes() for crop, counts in pixels.items()}
        pngs = {c.changed(sha256=hashlib.sha256(png).hexdigest()): png for c, png in pngs.items()}
        take = twin(subject, crops=[*pngs])
        for crop, png in pngs.items():
            (dataset.path(take) / crop.file).write_bytes(png)
        alike = [doubt.other for doubt in keep_take(site, dataset, take).findings if doubt.other]
        dataset.settle_doubts(take)
        assert alike == [first] * (subject == "new")


def test_enrolment_turns_away_a_second_id_of_one_person(dataset, twin, thermear):
    keep(dataset, twin("008"))
    result = thermear("dataset", "enroll", dataset.folder, "--json")
    assert [each["name"] for each in result.records] == ["007"]
    assert "already enrolled as 007" in result.err
    [forced] = thermear("dataset", "enroll", dataset.folder, "--force", "--json").records
    assert forced["name"] == "008"


def test_enrolment_and_withdrawal_use_the_named_database(dataset, thermear, postgres):
    shared = ("--database", postgres.new_database(), "--json")
    thermear("dataset", "enroll", dataset.folder, "--prefix", "rig ", *shared)
    assert thermear("people", "list", "--json").records == []
    [gone] = thermear("dataset", "withdraw", dataset.folder, "007", "--yes", *shared).records
    assert gone["enrolled"] == ["rig 007"]


@pytest.mark.parametrize("job", [export_dataset, enrol_dataset, withdraw])
def test_a_stopped_job_changes_nothing(job, site, dataset, tmp_path):
    class Stopping(Operator):
        def stopped(self):
            return True

    def files():
        return {path: path.stat().st_mtime_ns for path in dataset.folder.rglob("[!.]*")}

    before, more = files(), {export_dataset: [tmp_path / "out"], withdraw: ["007"]}.get(job, [])
    with pytest.raises(Stopped):
        job(site, dataset.folder, *more, Stopping())
    assert (files(), (tmp_path / "out").exists()) == (before, False)
    assert not site.people(Operator()).list()


def test_nobody_is_exported_who_refuses_while_the_export_runs(site, dataset, tmp_path):
    class Refusing(Operator):
        def report(self, message="", done=None, **_):
            if done == 20:
                dataset.record_consent(["007"], Consent(publish=False))

    with pytest.raises(ValueError, match="just refused"):
        export_dataset(site, dataset.folder, tmp_path / "out", Refusing())
    assert not (tmp_path / "out").exists()


def test_withdrawal_leaves_no_trace_and_names_what_was_made(
    site, dataset, twin, simulated, tmp_path, thermear, home, rows
):
    keep(dataset, twin("Zeynep"))
    set_aside(dataset, dataset.take("007"))
    out = export_dataset(site, dataset.folder, tmp_path / "out", Operator()).path
    pseudonym = read_dataset(out)[0].subject
    twin("Zeynep")
    (models := tmp_path / "models").mkdir()
    for source, model in (
        (dataset.folder, home / "models/thermal/matcher.npz"),
        (out.rename(tmp_path / "renamed"), models / "from-export.npz"),
        (simulated, models / "innocent.npz"),
    ):
        options = ("--method", "hog+pca", "--out", model)
        assert thermear("train", "matcher", simulated, source, *options).exit_code == 0
    keep(dataset, dataset.take("007"))

    command = ("dataset", "withdraw", dataset.folder, "Zeynep", "--models", models, "--json")
    assert thermear(*command).exit_code == 2
    [gone] = thermear(*command, "--yes").records
    assert gone["models"] == [
        str(home / "models/thermal/matcher.npz"),
        str(models / "from-export.npz"),
    ]
    assert (gone["takes"], gone["exports"]) == (2, {str(out): pseudonym})
    assert {row["subject"] for row in rows()} == {"007"}
    for path in dataset.folder.rglob("*"):
        assert "Zeynep" not in path.name
        assert path.is_dir() or path.suffix == ".tif" or b"Zeynep" not in path.read_bytes()


def test_withdrawal_finds_matchers_by_content_after_a_rename(
    site, dataset, simulated, thermear, tmp_path
):
    trained = tmp_path / "trained.npz"
    options = ("--method", "hog+pca", "--out", trained)
    assert thermear("train", "matcher", simulated, dataset.folder, *options).exit_code == 0
    site.models().keep(ModelKind.MATCHER, {"matcher.npz": trained.read_bytes()})
    renamed = dataset.folder.rename(tmp_path / "renamed")
    [model] = withdraw(site, renamed, "007", Operator()).models
    renamed.rename(dataset.folder)
    assert model.parent.parent.name == "kept"


def test_withdrawal_points_to_the_same_person_under_another_id(dataset, twin, site):
    other = twin("008", findings=[finding("duplicate", "007")])
    assert withdraw(site, dataset.folder, "007", Operator()).lookalikes == [dataset.path(other)]
    with pytest.raises(ValueError, match="no subject '007'"):
        withdraw(site, dataset.folder, "007", Operator())
