import csv

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from storage.tables import read_in_parts, read_table, write_table

reusing_tmp_path = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def read(tmp_path):
    def read(text, required=("subject", "angle"), encoding="utf-8"):
        (tmp_path / "a.csv").write_bytes(text.encode(encoding))
        return read_table(tmp_path / "a.csv", required)

    return read


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("subject,angle\n007,1.5\nÇağla,-1250.25\n", [2, 3]),
        ("\ufeffSubject;ANGLE\r\n007;1,5\r\nÇağla;-1.250,25", [2, 3]),
        ("sep=;\nsubject;angle;;\n007;1,5;;\n;;;\n\nÇağla;\u22121 250,25;;\n", [3, 6]),
        ("Rig log, 2 May\n\nangle\t subject \r1.5\t007\r-1.25025E3\tÇağla\r", [4, 5]),
        ('"subject", "angle"\n"007", "1,5"\nsubject,angle\nÇağla,"-1,250.25"\n', [2, 4]),
    ],
)
def test_tables_as_people_save_them(read, text, lines):
    rows = read(text).rows
    assert [row["subject"] for row in rows] == ["007", "Çağla"]
    assert [row.number("angle") for row in rows] == [1.5, -1250.25]
    assert [row.line for row in rows] == lines


@pytest.mark.parametrize(
    ("text", "angle"),
    [
        ("subject,angle\na,1.234", 1.234),
        ("subject;angle\na;1,234", 1.234),
        ("subject;angle\na;1.234\nb;0,5", 1234),
        ("subject;angle\na;1.234\nb;0.5", 1.234),
        ('subject,angle\na,"1,234"\nb,0.5', 1234),
    ],
)
def test_three_digits_after_a_mark_follow_the_table(read, text, angle):
    assert read(text).rows[0].number("angle") == angle


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("subject;angle\na;1.234", "line 2: angle '1.234' could be 1.234 or 1234"),
        ("subject,angle\na,nan", "line 2: angle 'nan' is not a number"),
        ("subject,angle\na,1e999", "not a number"),
        ("subject,angle\na,1,5", "line 2: there are 3 cells under 2 columns"),
        ("subject,degrees\na,1", "no column 'angle'"),
        ("subject,angle,Angle\na,1,2", "'angle' stands twice"),
        ('subject,angle\n"a,1\nb,2\n', "line 2.*quote"),
        ("\n\n", "is empty"),
    ],
)
def test_what_cannot_be_read_is_named(read, text, message):
    with pytest.raises(ValueError, match=message):
        read(text).rows[0].number("angle")


@pytest.mark.parametrize("encoding", ["utf-16", "cp1254"])
def test_other_encodings_are_named(read, encoding):
    with pytest.raises(ValueError, match="CSV UTF-8"):
        read("subject,angle\nÇağla,1", encoding=encoding)


cells = st.text("=+-@'\",;\n 1aç").map(str.strip)


@reusing_tmp_path
@given(st.lists(cells, min_size=1))
def test_text_survives_writing_and_never_becomes_a_formula(tmp_path, names):
    path = tmp_path / "a.csv"
    write_table(path, ["name", "x"], [{"name": name, "x": -1.5} for name in names])
    assert [row["name"] for row in read_table(path, ["name"])] == names
    with path.open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file):
            assert row["x"] == "-1.5"
            assert not row["name"].startswith(tuple("=+-@")) or abs(float(row["name"])) > 0


@reusing_tmp_path
@given(st.floats(allow_nan=False, allow_infinity=False), st.sampled_from([",.", ";,", "\t."]))
def test_numbers_survive_any_locale(read, value, marks):
    text = f"subject|angle\na|{value!r}".replace(".", marks[1]).replace("|", marks[0])
    assert read(text).rows[0].number("angle") == value


def test_a_failed_write_keeps_the_old_file(tmp_path):
    write_table(tmp_path / "a.csv", ["x"], [{"x": 1}])
    with pytest.raises(ZeroDivisionError):
        write_table(tmp_path / "a.csv", ["x"], ({"x": 1 / n} for n in (1, 0)))
    assert [path.read_text("utf-8-sig") for path in tmp_path.iterdir()] == ["x\n1\n"]


def test_too_many_rows_are_refused_whole_and_can_be_read_in_parts(read, tmp_path, monkeypatch):
    monkeypatch.setattr("storage.tables.MAX_CELLS", 10)
    assert len(read("subject,angle\n" + "a,1\n,\n" * 5)) == 5
    with pytest.raises(ValueError, match="more than the 5 rows"):
        read("subject,angle\n" + "a,1\n" * 7)
    [path] = tmp_path.glob("*.csv")
    assert [len(part) for part in read_in_parts(path, ["angle"], 3)] == [3, 3, 1]
