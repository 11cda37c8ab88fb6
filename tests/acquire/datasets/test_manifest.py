import csv
import io
from datetime import date

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from acquire.datasets.crops import load_samples
from acquire.datasets.manifest import read_dataset
from calibration.band import Band
from drivers.files.images import write_image
from recognize.ears import Box, Side
from recognize.progress import unwatched
from recognize.samples import Record, Role

NOISE = np.random.default_rng(0).integers(256, size=(100, 90), dtype=np.uint8)


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "manifest.csv").write_text(text, "utf-8")
        return read_dataset(tmp_path)

    return read


@pytest.mark.parametrize(
    "text",
    [
        "file,subject,side,role,date,angle,x,y,width,height,note\n"
        "a/1.png,007,left,probe,2024-03-25,7.5,1,2,30,40,cap\n",
        "Ear study\n\nFile;Subject;Side;Role;Date;Angle;X;Y;Width;Height;Note\n"
        "a\\1.png;007;L;PROBE;25.03.2024;7,5;1;2;30;40;cap\n;;;;;;;;;;\n",
    ],
)
def test_every_column_is_read_however_it_was_saved(read, tmp_path, text):
    [record] = read(text)
    assert (record.file, record.subject) == (tmp_path / "a" / "1.png", "007")
    assert (record.side, record.role, record.date) == (Side.LEFT, Role.PROBE, date(2024, 3, 25))
    assert (record.angle, record.box, record.other) == (7.5, Box(1, 2, 30, 40), {"note": "cap"})


reusing_tmp_path = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
columns = {
    "subject": st.text('07aŞ王 ,;"\n', min_size=1).map(str.strip).filter(bool),
    "side": st.none() | st.sampled_from(Side),
    "role": st.none() | st.sampled_from(Role),
    "session": st.none() | st.integers(1, 20).map(str),
    "date": st.none() | st.dates(date(1990, 1, 1), date(2060, 1, 1)),
    "angle": st.none() | st.floats(-10, 190).map(lambda angle: round(angle, 2)),
}
locales = [(",", ".", "%Y-%m-%d"), (";", ",", "%d.%m.%Y"), ("\t", ".", "%d %b %Y")]


@reusing_tmp_path
@given(
    st.lists(st.fixed_dictionaries(columns), min_size=1, max_size=4),
    st.permutations(["file", *columns]),
    st.sampled_from(locales),
    st.sampled_from(["", "NA", "NaN"]),
    st.sampled_from(["", "0"]),
)
def test_any_rows_read_back_from_any_locale(read, tmp_path, rows, order, locale, empty, decimal):
    separator, mark, date_format = locale
    spell = {
        "session": lambda session: session + (decimal and mark + decimal),
        "date": lambda day: day.strftime(date_format),
        "angle": lambda angle: str(angle).replace(".", mark),
    }
    writer = csv.DictWriter(text := io.StringIO(), order, delimiter=separator)
    writer.writeheader()
    for row in rows:
        cells = {k: empty if v is None else spell.get(k, str)(v) for k, v in row.items()}
        writer.writerow(cells | {"file": "a.png"})
    assert read(text.getvalue()) == [
        Record(tmp_path / "a.png", **row, dataset=tmp_path.resolve()) for row in rows
    ]


@reusing_tmp_path
@given(st.lists(st.text('019.,-/e" \nl\0é', max_size=5), min_size=7, max_size=7))
def test_any_cells_give_records_or_a_message_that_names_the_file(read, cells):
    try:
        outcome = read(f"file,subject,side,date,angle,x,y,width,height\na,b,{','.join(cells)}")[
            0
        ].file
    except ValueError as error:
        outcome = error
    assert "manifest.csv" in str(outcome) or outcome.name == "a"


@pytest.mark.parametrize(
    "dates",
    [
        ("2024-03-04T10:00:00", "2024/03/25"),
        ("04/03/2024", "25/03/2024"),
        ("3/4/24 9:30 AM", "3/25/24 9:30 AM"),
        ("4-Mar-24", '"March 25, 2024"'),
    ],
)
def test_dates_follow_their_column(read, dates):
    records = read("file,subject,date\na,1,{}\nb,1,{}\n".format(*dates))
    assert [record.date for record in records] == [date(2024, 3, 4), date(2024, 3, 25)]


@pytest.mark.parametrize(
    ("columns", "cells", "cause"),
    [
        ("date", "03/04/2024", "could be 2024-03-04 or 2024-04-03"),
        ("date", "2024-02-30", "not a date"),
        ("side", "top", "left or right"),
        ("role", "test", "train or gallery or probe"),
        ("x,y", "1,2", "no width"),
        ("x,y,width,height", "1,2,0,4", "above zero"),
    ],
)
def test_a_bad_cell_is_named_with_its_line(read, columns, cells, cause):
    with pytest.raises(ValueError, match=f"line 2.*{cause}"):
        read(f"file,subject,{columns}\na.png,1,{cells}\n")


def test_folders_give_subjects_and_sides_and_right_ears_are_mirrored(tmp_path):
    write_image(tmp_path / "007" / "1.png", NOISE[:80, :60])
    write_image(tmp_path / "008" / "Right" / "1.png", np.fliplr(NOISE[:80, :60]))
    records = read_dataset(tmp_path)
    assert [(own.subject, own.side) for own in records] == [("007", None), ("008", Side.RIGHT)]
    np.testing.assert_array_equal(*load_samples(records, Band.VISIBLE, unwatched, print).crops)


def test_an_unusable_image_is_noted_and_left_out_unless_most_are(read, tmp_path):
    write_image(tmp_path / "a.png", NOISE)
    records = read("file,subject,x,y,width,height\na.png,1\na.png,2\nb.png,3\na.png,4,500,0,9,9\n")
    notes = []
    assert len(load_samples(records, Band.VISIBLE, unwatched, notes.append)) == 2
    assert "b.png" in notes[0]
    assert "outside the image" in notes[1]
    with pytest.raises(ValueError, match="Most of"):
        load_samples(records[1:], Band.VISIBLE, unwatched, notes.append)
