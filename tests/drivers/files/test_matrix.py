import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from drivers.files.images import read_image
from tests.drivers.files.playing import damaged, play, plays_or_is_named, reusing_tmp_path, same

CELSIUS = np.random.default_rng(0).uniform(-5, 37, (3, 30, 40)).round(2)
COUNTS = (100 * CELSIUS + 27315).round()


def table(values=CELSIUS[0], separator=",", cell="{:.2f}", mark=".", before="", after=""):
    rows = (
        separator.join(cell.format(value).replace(".", mark) for value in row) for row in values
    )
    return "".join(f"{before.format(at)}{row}{after}\n" for at, row in enumerate(rows))


NUMBERED = ",".join(map(str, range(40)))
EXPORTS = {
    "bare": table(),
    "semicolons": table(separator=";", mark=",", after=";"),
    "tabs": table(separator="\t", mark=","),
    "spaces": table(separator=" ", cell="{:8.2f}"),
    "numpy": table(separator=" ", cell="{:.18e}"),
    "quoted commas": table(cell='"{:.2f}"', mark=","),
    "labelled": "File:,C:\\IR_1.jpg\n\nFrame 1" + table(before=","),
    "titled": "Filename = a.seq\nUnits = Temperature (C)\nTime = 1:02:03\n\n" + table(),
    "numbered": f",{NUMBERED}\n" + table(before="{},"),
    "numbered columns": f"{NUMBERED}\n" + table(),
    "numbered under a unit": f"°C,{NUMBERED}\n" + table(before="{},"),
    "named columns": ",".join(f"x{at}" for at in range(40)) + "\n" + table(),
    "units in cells": table(cell="{:.2f} °C"),
    "kelvin": table(CELSIUS[0] + 273.15),
    "fahrenheit": "Unit;°F\nEmissivity;0,95\n" + table(CELSIUS[0] * 1.8 + 32, ";", "{:.3f}", ","),
    "empty rows": "\n\n" + table(CELSIUS[0, :9]) + ",,,\n\n" + table(CELSIUS[0, 9:]) + "\n\n",
    "doubled line ends": table(after="\r\r"),
    "closing remark": table() + "\nEmissivity,0.95\nEnd of file\n",
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252"])
@pytest.mark.parametrize("export", EXPORTS)
def test_every_export_gives_the_same_temperatures(tmp_path, export, encoding):
    (tmp_path / "a.CSV").write_bytes(EXPORTS[export].encode(encoding))
    camera, played = play(tmp_path / "a.CSV", thermal=True)
    assert same(played, COUNTS[:1])
    assert (camera.info.settings, camera.losses) == ({"kelvin_per_count": 0.01}, {})


def test_an_upload_needs_no_name(tmp_path):
    (tmp_path / "upload").write_text(table())
    assert np.array_equal(read_image(tmp_path / "upload"), COUNTS[0])


@pytest.mark.parametrize("between", ["\n", "Frame 2\n", "\nTime = 0.1\n\n"])
def test_frames_may_follow_one_another(tmp_path, between):
    (tmp_path / "a.csv").write_text(between.join(map(table, CELSIUS)))
    assert same(play(tmp_path / "a.csv")[1], COUNTS)


def test_counts_stay_counts_and_claim_no_scale(tmp_path):
    (tmp_path / "a.csv").write_text("Reflected,20 (C)\n" + table(COUNTS[0] - 9000, cell="{:.0f}"))
    camera, played = play(tmp_path / "a.csv")
    assert same(played, COUNTS[:1] - 9000)
    assert not camera.info.settings


def test_what_could_be_fahrenheit_has_no_scale_until_the_user_names_one(tmp_path):
    (tmp_path / "a.csv").write_text(table(CELSIUS[0] * 1.8 + 32, cell="{:.3f}"))
    assert not play(tmp_path / "a.csv")[0].info.settings
    assert same(play(f"{tmp_path / 'a.csv'}?unit=f")[1], COUNTS[:1])


def test_a_furnace_is_not_clipped(tmp_path):
    (tmp_path / "a.csv").write_text("[°C]\n" + table(30 * CELSIUS[0]), encoding="utf-8")
    camera, [frame] = play(tmp_path / "a.csv")
    celsius = frame.counts * camera.info.settings["kelvin_per_count"] - 273.15
    assert celsius == pytest.approx(30 * CELSIUS[0], abs=0.03)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (table()[:-40], "line 30 has 3. numbers, not 40"),
        (table(CELSIUS[0, :29]) + "21.5,2", "line 30 has 2 numbers, not 40"),
        (table(CELSIUS[0, :9]) + ">150," + table(CELSIUS[0, 9:]), "'>150' in its line 10"),
        ("n/a" + table()[5:], "'n/a' in its line 1 "),
        ("file,subject\na.png,1\n", "no table of numbers"),
        ("1," * 100_000, "line of over"),
    ],
    ids=["cut", "cut early", "over range", "bad first row", "manifest", "one long line"],
)
def test_a_bad_table_is_refused_with_its_cause(tmp_path, text, cause):
    (tmp_path / "a.csv").write_text(text)
    with pytest.raises(ValueError, match=cause):
        read_image(tmp_path / "a.csv")


@reusing_tmp_path
@given(st.integers(3, 30), st.integers(4, 40), st.sampled_from([",.", ";,", ";.", "\t,", " ."]))
def test_any_size_comes_back(tmp_path, rows, columns, marks):
    (tmp_path / "a.txt").write_text(table(CELSIUS[0, :rows, :columns], marks[0], mark=marks[1]))
    assert np.array_equal(read_image(tmp_path / "a.txt"), COUNTS[0, :rows, :columns])


@reusing_tmp_path
@given(st.sampled_from(list(EXPORTS)), st.dictionaries(st.integers(0, 900), st.integers(0, 255)))
def test_damage_gives_frames_or_a_message(tmp_path, export, changes):
    (tmp_path / "a.csv").write_bytes(damaged(EXPORTS[export].encode(), changes))
    assert plays_or_is_named(tmp_path / "a.csv")
