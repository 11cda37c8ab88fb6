import pytest

from acquire.training.marks import marked_sweeps
from calibration.band import Band
from tests.ears import image, view
from thermear.settings import load_settings
from thermear.site.home import Home

ANGLES_DEG = (10, 11, 12)


@pytest.fixture
def read(tmp_path, home):
    for angle_deg in ANGLES_DEG:
        image(tmp_path / "sweep", 1, angle_deg)

    def read(row):
        (tmp_path / "marks.csv").write_text(f"File;Frame;Side;X;Y;Width;Height\n{row}")
        return marked_sweeps(
            tmp_path / "marks.csv", Band.THERMAL, Home(load_settings(home)).pipeline
        )

    return read


def test_a_mark_labels_the_frames_around_it(read):
    box = view(1, 11).ear.box
    [frames] = read(f"sweep;2;L;{';'.join(f'{edge:.1f}' for edge in box)}").values()
    assert len(frames) >= len(ANGLES_DEG)
    assert all(frame.ears[0].side == "left" for frame in frames)
    assert all(frame.ears[0].box.overlap(box) > 0.8 for frame in frames)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("", "no marks"),
        (";1;left;9;9;40;60", "line 2: file is empty"),
        ("sweep;0;left;9;9;40;60", "line 2: frame '0'"),
        ("sweep;4;left;9;9;40;60", "only 3 frames"),
        ("sweep;1;;9;9;40;60", "needs a side"),
        ("sweep;1;left;900;9;40;60", "does not fit"),
    ],
)
def test_a_bad_mark_is_named(read, row, cause):
    with pytest.raises(ValueError, match=cause):
        read(row)
