"""Opens what commit 12aa94b stored. `make_files.py` says what that is."""

import shutil
import tarfile
from pathlib import Path

import pytest
import tifffile

from tests.serving import serving
from tests.waiting import eventually


@pytest.fixture
def stored(tmp_path):
    """Its `home` is the test's own."""
    with tarfile.open(Path(__file__).with_name("0.1.0.tar.xz")) as archive:
        archive.extractall(tmp_path, filter="data")
    return tmp_path


def require_its_people(thermear, stored, *options):
    """Gives whom the first ear is taken for. Only that release's detector finds its drawing."""
    people = thermear("people", "list", "--json", *options).records
    assert [(p["name"], p["badge"], p["suspended"], p["left"]) for p in people] == [
        ("Çağrı", "007", False, 1),
        ("Suspended", None, True, 1),
    ]
    ears = [stored / f"ear{person}.png" for person in (1, 2, 3)]
    verdicts = thermear("identify", *ears, "--json", *options).records
    assert [verdict["reason"] for verdict in verdicts[1:]] == ["suspended", "no match"]
    assert [each["person"] for each in verdicts[1]["candidates"]] == ["Suspended", "Çağrı"]
    return verdicts[0]["person"]


def test_a_home_keeps_its_people_log_token_calibration_and_waiting_event(thermear, stored, home):
    require_its_people(thermear, stored)
    kinds = [event["kind"] for event in thermear("events", "--json").records]
    assert kinds[::-1] == ["enrol", "enrol", "suspend", "token", "export", "backup"]
    with serving(home, "sim://?scene=empty&live=0") as served:
        reader = {"Authorization": f"Bearer {(stored / 'token').read_text('ascii')}"}

        def get(route):
            return served.client.get(f"/api/{route}", headers=reader).raise_for_status().json()

        assert get("status")["gate"] == "north"
        assert get("calibration")["scale"] == "table scale.csv"
        assert eventually(lambda: get("events?kind=passage"))[0]["person"] == "Çağrı"


def test_a_backup_restores(thermear, stored, database_url):
    elsewhere = ["--home", stored / "new", *(["--database", database_url] if database_url else [])]
    assert thermear("restore", stored / "backup.zip", "--json", *elsewhere).exit_code == 0
    require_its_people(thermear, stored, *elsewhere)
    [calibration] = thermear("calibrate", "list", "--json", *elsewhere).records
    assert calibration["in_use"]


def test_a_recording_plays_with_its_calibration_in_another_home(thermear, stored):
    camera = ["--camera", stored / "a.tif", "--home", stored / "new", "--json"]
    counts = tifffile.imread(stored / "a.tif")
    [reading] = thermear("temperature", *camera).records
    assert reading["mean_celsius"] == pytest.approx(-20 + 140 * counts.mean() / 65535, abs=0.5)
    [copy] = thermear("record", *camera, "--out", stored / "b.tif").records
    assert (tifffile.imread(copy["path"]) == counts).all()


def test_a_dataset_checks_exports_and_is_cut_again(thermear, stored):
    rig = stored / "rig"
    crops = len([*rig.glob("subjects/007/take-01/crops/*.png")])
    [take] = thermear("dataset", "takes", rig, "--json").records
    assert (take["state"], take["left"] + take["right"]) == ("kept", crops)
    assert not thermear("dataset", "check", rig, "--json").records[-1]["damaged"]
    assert thermear("dataset", "consent", rig, "007", "--publish").exit_code == 0
    assert thermear("dataset", "export", rig, stored / "out", "--json").records[0]["crops"] == crops
    [again] = thermear("dataset", "extract", rig, "007", "--json").records
    assert again["left"] + again["right"] > crops / 2


def test_a_persons_export_is_still_a_dataset(thermear, stored):
    shutil.unpack_archive(stored / "person.zip", stored / "person")
    enrolled = thermear("dataset", "enroll", stored / "person", "--json", "--home", stored / "new")
    assert enrolled.records == [{"name": "Çağrı", "left": 1, "right": 0}]


def test_a_trained_matcher_and_an_adapted_detector_stay_in_use(thermear, stored, home):
    shutil.copytree(stored / "models", home / "models" / "thermal")
    own = [model for model in thermear("models", "list", "--json").records if model["in_use"]]
    assert [model["id"] != "shipped" for model in own] == [True, True]
    assert require_its_people(thermear, stored) == "Çağrı"

    thermear("models", "use", "shipped")
    assert not (home / "models" / "thermal" / "matcher.npz").exists()
    for model in own:
        thermear("models", "use", model["id"])
    for file in (stored / "models").iterdir():
        assert (home / "models" / "thermal" / file.name).read_bytes() == file.read_bytes()
    assert len(thermear("events", "--kind", "model", "--json").records) == 4
