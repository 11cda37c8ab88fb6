"""Nothing leaves a dataset without its subject's consent, or under another person's id."""

import tarfile
from pathlib import Path

import pytest

from acquire.datasets.manifest import read_dataset
from acquire.rig.dataset import RigDataset
from acquire.rig.takes import Consent
from drivers.stream import FrameStream
from tests.peers.chair import Turn, finding, keep, set_aside
from thermear.jobs.takes import keep_take


@pytest.fixture
def export(thermear, tmp_path_factory):
    """The export's JSON, or else the refusal."""

    def run(path):
        result = thermear("dataset", "export", path, tmp_path_factory.mktemp("export"), "--json")
        return result.records[0] if result.records else result.err

    return run


@pytest.fixture(scope="module")
def stranger():
    camera = Turn.of(12, [(0, 0.1), (62, 0)], speed=2).camera()
    frames = [*FrameStream(camera)]
    return lambda: (camera, frames)


@pytest.mark.parametrize("fate", ["undecided", "set aside", "discarded"])
def test_a_refusal_binds_whatever_becomes_of_its_take(dataset, twin, export, rows, fate):
    take = twin(consent=Consent(publish=False), crops=[])
    if fate == "set aside":
        set_aside(dataset, take)
    if fate == "discarded":
        dataset.delete("007", take.number)
    assert "Nobody with a kept take has consented" in export(dataset.folder)
    assert {row["publish"] for row in rows()} == {"no"}


def test_the_latest_answer_binds_and_silence_is_none(dataset, twin, export):
    for answer, binding in [(None, True), (False, False), (None, False), (True, True)]:
        twin(consent=Consent(publish=answer), crops=[])
        assert dataset.consent("007").publish is binding
    assert dataset.consent("007").reference == "binder 3"
    assert export(dataset.folder)["crops"] == 30


def test_a_copy_of_the_manifest_cannot_overrule_a_refusal(dataset, thermear, export):
    (copy := dataset.folder / "subset.csv").write_bytes(dataset.manifest.read_bytes())
    assert thermear("dataset", "note", dataset.folder, "007", "--no-publish").exit_code == 0
    assert "has consented" in export(copy)


def test_yes_does_not_grant_publication(thermear, tmp_path, export):
    options = ("--dataset", tmp_path / "ears", "--subject", "1", "--seconds", 1, "--yes", "--json")
    [take] = thermear("capture", "--camera", "sim://?person=7&live=false", *options).records
    assert (take["state"], take["publish"]) == ("kept", False)
    assert "has consented" in export(tmp_path / "ears")
    thermear("dataset", "consent", tmp_path / "ears", "1", "--publish")
    assert export(tmp_path / "ears")["crops"] == take["left"]


def test_who_may_be_someone_else_cannot_grant_until_the_doubt_is_settled(dataset, twin):
    dataset.record_consent(["007"], Consent(publish=False))
    take = twin(consent=Consent(publish=True), findings=[finding("unlike")], crops=[])
    assert dataset.consent("007").publish is False
    dataset.settle_doubts(take)
    assert dataset.consent("007").publish is True


def test_a_doubted_take_is_nobodys_likeness_and_is_not_exported(
    dataset, site, sit, stranger, export
):
    first = keep_take(site, dataset, sit(dataset, "007", *stranger()))
    camera, frames = stranger()
    second = keep_take(site, dataset, sit(dataset, "007", camera, frames[1:]))
    assert [
        [doubt.kind for doubt in t.findings if doubt.kind != "gap"] for t in (first, second)
    ] == [["unlike"]] * 2
    exported = export(dataset.folder)
    assert (exported["crops"], exported["doubted"][-1]) == (30, "subjects/007/take-03")

    dataset.settle_doubts(second)
    assert not keep_take(site, dataset, second).doubted
    assert export(dataset.folder)["crops"] == 30 + len(second.crops)


def test_an_undecided_take_is_its_subjects_likeness(dataset, sit, twin, stranger):
    twin("008")
    dataset.delete("007")
    assert sit(dataset, "008", *stranger()).doubted


def test_keeping_checks_again(dataset, site, sit, stranger, export):
    own = set_aside(dataset, dataset.take("007"))
    other = keep_take(site, dataset, sit(dataset, "007", *stranger()))
    assert (other.doubted, keep_take(site, dataset, own).doubted) == (False, True)


def test_an_export_with_nothing_to_hold_says_why(dataset, twin, export):
    set_aside(dataset, dataset.take("007"))
    assert "has no kept crops" in export(dataset.folder)
    keep(dataset, twin("008", findings=[finding("duplicate", "007")]))
    assert "Every kept take is doubted" in export(dataset.folder)


def test_a_dataset_of_the_first_release_leaks_nothing_and_loses_nothing(tmp_path, thermear, export):
    """001 was never asked, 002 refused on a take that was set aside, and 003 looks like 001."""
    with tarfile.open(Path(__file__).with_name("dataset-0.1.0.tar.gz")) as archive:
        archive.extractall(folder := tmp_path / "ears", filter="data")
    before = [(record.file, record.angle) for record in read_dataset(folder)]
    found = {(doubt.kind, doubt.other) for doubt in RigDataset(folder).take("003").findings}
    assert found == {("gap", None), ("duplicate", "001")}
    assert "has consented" in export(folder)
    assert [(record.file, record.angle) for record in read_dataset(folder)] == before
    assert RigDataset(folder).take("001").consent.publish is True

    answers = thermear("dataset", "consent", folder, "--unanswered", "--publish", "--json").records
    assert [each["subject"] for each in answers] == ["001", "003"]
    exported = export(folder)
    assert (exported["subjects"], exported["withheld"]) == (1, ["002"])
    assert exported["doubted"] == ["subjects/003/take-01"]
