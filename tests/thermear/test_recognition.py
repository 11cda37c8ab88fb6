"""The main job from the command line: enrol, identify, watch, and look after people."""

import csv
import io

import numpy as np
import pytest

from drivers.files.images import write_image
from recognize.ears import Box
from tests.ears import image
from tests.prerequisites import is_private, shared_data

NAME = "=Çağrı [b]Öz"


@pytest.fixture
def enrolled(thermear, tmp_path):
    for person, name in ((1, NAME), (2, "P2")):
        files = [image(tmp_path, person, angle_deg) for angle_deg in (5, 25, 155, 175)]
        assert thermear("enroll", name, *files, "--badge", f"00{person}").exit_code == 0


def decisions(result):
    return [(line["decision"], line["person"]) for line in result.records if "decision" in line]


def test_the_demo_names_the_enrolled_and_no_stranger(thermear, tmp_path, home):
    result = thermear("demo", "--headless", "--json", "--picture", tmp_path / "demo.png")
    tally = result.records[-1]
    assert min(tally["enrolled_passages"], tally["stranger_passages"]) >= 10
    assert tally["identified"] >= 0.7 * tally["enrolled_passages"]
    assert tally["misidentified"] == tally["strangers_named"] == 0
    assert (tmp_path / "demo.png").stat().st_size > 100_000
    assert not home.exists()


def test_a_name_that_the_output_cannot_spell_is_escaped(thermear, enrolled, monkeypatch):
    monkeypatch.setattr("sys.stdout", output := io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert thermear("people", "list").exit_code == 0
    assert rb"a\u011fr\u0131 [b]" in output.buffer.getvalue()


def test_each_file_gets_its_line_and_a_bad_one_stops_nothing(thermear, tmp_path, enrolled):
    (tmp_path / "cut.png").write_bytes(image(tmp_path, 1).read_bytes()[:999])
    write_image(tmp_path / "wall.png", np.full((480, 640), 9000, np.uint16))
    files = [image(tmp_path, 1), tmp_path / "cut.png", image(tmp_path, 4), tmp_path / "wall.png"]
    result = thermear("identify", *files, "--json")
    nobody = [("retry", None), ("unknown", None), ("retry", None)]
    assert decisions(result) == [("identified", NAME), *nobody]
    assert result.exit_code == 2
    assert "cut.png" in result.err


def test_verify_takes_a_name_or_a_badge(thermear, tmp_path, enrolled):
    files = [image(tmp_path, 1), image(tmp_path, 2)]
    for claim in ("P2", "002"):
        answers = decisions(thermear("verify", claim, *files, "--json"))
        assert answers == [("unknown", None), ("identified", "P2")]
    assert thermear("verify", "P3", *files).exit_code == 2


def test_an_ear_is_not_enrolled_under_a_second_name(thermear, tmp_path, enrolled):
    for name in ("P3", "P2"):
        result = thermear("enroll", name, image(tmp_path, 1))
        assert (result.exit_code, NAME in result.err) == (2, True)
    assert len(thermear("people", "list", "--json").records) == 2


def test_people_are_suspended_renamed_and_erased(thermear, tmp_path, home, enrolled):
    def named():
        return thermear("identify", image(tmp_path, 1), "--json").records[0]["person"]

    assert NAME in thermear("people", "list").out
    thermear("people", "suspend", NAME)
    assert named() is None
    thermear("people", "resume", NAME)
    thermear("people", "rename", NAME, "Person One")
    assert named() == "Person One"
    assert thermear("people", "erase", "Person One", "--yes").exit_code == 0
    assert named() is None
    assert not any(b"Person One" in file.read_bytes() for file in home.glob("*") if file.is_file())
    assert is_private(home)


def test_a_backup_restores_people_and_events(thermear, tmp_path, enrolled):
    other = ("--home", tmp_path / "other", "--json")
    assert thermear("backup", tmp_path / "backup.zip").exit_code == 0
    assert thermear("restore", tmp_path / "backup.zip").exit_code == 2
    assert thermear("restore", tmp_path / "backup.zip", *other).records[0]["people"] == 2
    assert decisions(thermear("identify", image(tmp_path, 2), *other)) == [("identified", "P2")]
    thermear("events", "--kind", "enrol", "--csv", tmp_path / "events.csv", *other)
    rows = csv.DictReader((tmp_path / "events.csv").read_text("utf-8-sig").splitlines())
    assert [row["person"] for row in rows] == ["P2", f"'{NAME}"]


def test_watch_reads_a_file_to_its_end_and_logs_nothing(thermear, tmp_path, enrolled):
    (folder := tmp_path / "stills").mkdir()
    for person in (1, 2, 4):
        image(folder, person)
    result = thermear("watch", "--camera", folder, "--json")
    assert decisions(result) == [("identified", NAME), ("identified", "P2"), ("unknown", None)]
    assert result.records[-1]["frames"] == 3
    assert not thermear("events", "--kind", "passage", "--json").records


def test_watch_runs_on_a_gentl_camera(thermear, viky):
    result = thermear("watch", "--camera", "gentl://0", "--cti", viky, "--seconds", 0.5, "--json")
    assert result.exit_code == 0
    assert result.records[-1]["frames"] > 0


def test_a_stricter_rate_asks_for_a_higher_score(thermear, enrolled):
    rows = thermear("calibrate", "threshold", "--json").records
    left = [row for row in rows if row["side"] == "left"]
    assert (np.diff([row["threshold"] for row in left]) > 0).all()
    assert [row["fpir"] for row in left if row["in_use"]] == [0.001]
    assert not any(row["measured"] for row in rows)


def test_real_thermal_ears_are_boxed_and_streets_are_not(thermear):
    folder = shared_data("thermal/people")
    labels = {
        row["file"]: row for row in csv.DictReader((folder / "ears.csv").read_text().split("\n"))
    }
    lines = thermear("detect", folder, "--json").records
    assert len(lines) == 4
    for line in lines:
        label = labels.get(line["file"].removeprefix(f"{folder}/"))
        assert [ear["side"] for ear in line["ears"]] == ([label["side"]] if label else [])
        for ear in line["ears"]:
            found, true = (Box(*(float(own[key]) for key in Box._fields)) for own in (ear, label))
            assert found.overlap(true) >= 0.5


def test_real_people_are_named_from_new_frames_and_strangers_are_not(thermear):
    frames = shared_data("london") / "frames"
    protocol = csv.DictReader((frames.parent / "protocol.csv").read_text().split("\n"))
    people = sorted({row["subject"] for row in protocol if row["role"] != "train"})[:16]
    for person in people[::2]:
        thermear("enroll", person, *frames.glob(f"{person}_*_neutral.jpg"), "--band", "visible")
    files = [file for person in people for file in frames.glob(f"{person}_*_smiling.jpg")]
    lines = thermear("identify", *files, "--band", "visible", "--json").records
    named = [(file.name[:3], line["person"]) for file, line in zip(files, lines, strict=True)]
    assert all(name in (None, person) for person, name in named)
    assert sum(name == person for person, name in named) >= 0.75 * len(files) / 2
    assert {line["liveness"] for line in lines} == {"not judged"}
