from datetime import UTC, datetime

import numpy as np
import pytest

from acquire.rig.encoder import EncoderLog
from recognize.detection.checker import Ear
from recognize.ears import Box, Side
from recognize.sweep.sweep import SweepFrame

START_S = 1_800_000_000.0
AT_S = np.arange(0, 6, 0.04)


def chair_deg(time_s):
    return np.interp(time_s, (0.5, 2, 3, 5.5), (-1, 30, 120, 180))


def seen(number, time_s, angle_deg):
    ear = Ear(Side.LEFT if angle_deg < 90 else Side.RIGHT, Box(0, 0, 70, 120))
    return SweepFrame(number, 70 + time_s, START_S + time_s + 0.03 * (number % 3), 0, ear=ear)


SWEEP = [seen(number, time_s, chair_deg(time_s)) for number, time_s in enumerate(AT_S)]


def measure(tmp_path, line, header="time,angle", times_s=None):
    times_s = np.arange(-2, 8, 0.1) if times_s is None else times_s
    lines = [line(round(time_s, 3), round(chair_deg(time_s), 3)) for time_s in times_s]
    (path := tmp_path / "log.csv").write_text("\r\n".join([header, *lines]), "utf-8-sig")
    # The estimate errs as it does in use: alike on both sides.
    estimated_deg = chair_deg(AT_S) + 3 * np.sin(np.radians(2 * chair_deg(AT_S)))
    return EncoderLog.read(path).measure(SWEEP, estimated_deg)


@pytest.mark.parametrize(
    ("header", "line"),
    [
        ("time,angle", lambda s, deg: f"{s},{deg}"),
        ("Sitzung 3;\n;\nTime;Angle", lambda s, deg: f"{s:.3f};{deg:.3f}".replace(".", ",")),
        ("angle_deg\ttime_s", lambda s, deg: f"{deg % 360}\t{s}"),
        ("time,angle", lambda s, deg: f"{START_S + s},{deg}"),
        ("time,angle", lambda s, deg: f"{datetime.fromtimestamp(START_S + s, UTC)},{deg}"),
    ],
)
def test_logs_in_any_spelling_give_the_chairs_angles(tmp_path, header, line):
    measured_deg, warnings = measure(tmp_path, line, header)
    assert measured_deg == pytest.approx(chair_deg(AT_S), abs=0.01)
    assert warnings == []


def test_a_log_with_another_zero_is_moved_to_fit(tmp_path):
    measured_deg, [warning] = measure(tmp_path, lambda s, deg: f"{s + 12.5},{deg}")
    assert measured_deg == pytest.approx(chair_deg(AT_S), abs=4)
    assert "12.5" in warning


def test_nothing_is_measured_in_a_silence_while_turning(tmp_path):
    times_s = np.r_[-2, 0.5:1.01:0.1, 3:6.5:0.1]
    measured_deg, _ = measure(tmp_path, lambda s, deg: f"{s},{deg}", times_s=times_s)
    assert np.isnan(measured_deg[(AT_S > 1.01) & (AT_S < 2.99)]).all()
    assert np.isfinite(measured_deg[(AT_S < 0.99) | (AT_S > 3.01)]).all()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (lambda s, deg: f"{s},{np.radians(deg)}", "in degrees"),
        (lambda s, deg: f"{s},{180 - deg}", "0 at the left profile"),
        (lambda s, deg: f"{1000 * s},{deg}", "milliseconds"),
        (lambda s, deg: f"{START_S + 3600 + s},{deg}", "no reading from the time"),
        (lambda s, deg: f"20:07.3,{deg}", "line 2.*reformatted"),
        (lambda s, deg: f"{START_S + s:.2E},{deg}", "rounded"),
        (lambda s, deg: f"{s},", "line 2.*not a number"),
    ],
)
def test_a_wrong_log_is_refused_with_its_cause(tmp_path, line, cause):
    with pytest.raises(ValueError, match=cause):
        measure(tmp_path, line)


@pytest.mark.parametrize(
    ("header", "first", "step", "keeps_time"),
    [("frame", 1, 1, True), ("frame", 0, 1, True), ("time", 0, 2, True), ("time", 5, 1, False)],
)
def test_a_sparse_turns_log_is_believed_over_the_images(tmp_path, header, first, step, keeps_time):
    true_deg = np.linspace(0, 180, 13)
    lines = [f"{first + step * at},{angle}" for at, angle in enumerate(true_deg)]
    (path := tmp_path / "log.csv").write_text("\n".join([f"{header},angle", *lines]))
    sweep = [seen(at + 1, 2 * at, angle) for at, angle in enumerate(true_deg)]
    measured_deg, [warning] = EncoderLog.read(path).measure(sweep, 45 + true_deg / 2, keeps_time)
    assert measured_deg == pytest.approx(true_deg)
    assert "is used, though it is 24°" in warning
