import io
import shutil
from dataclasses import replace

import numpy as np
import pytest
import tifffile

from calibration.library import CalibrationLibrary
from drivers.camera import Origin
from drivers.files.images import write_image
from drivers.locator import open_camera
from tests.peers.gobi import NOISE_COUNTS
from tests.peers.network import CAMERA

QUICK = ("--frames", 16, "--json")


def library(home):
    return CalibrationLibrary(home / "calibrations")


def blackbody(celsius, **options):
    query = "".join(f"&{name}={value}" for name, value in options.items())
    return f"sim://?scene=blackbody&celsius={celsius}&live=0&seed={int(abs(celsius))}{query}"


@pytest.fixture
def calibrated(thermear):
    return thermear("calibrate", "blackbody", 20, 42, "--camera", "sim://", *QUICK).records[0]


@pytest.fixture
def info():
    with open_camera(blackbody(20)) as camera:
        return camera.info


def record(thermear, camera, out):
    result = thermear("record", "--camera", camera, "--seconds", 0.32, "--out", out, "--json")
    return result.records[0]


def celsius(thermear, camera, *options):
    return thermear("temperature", "--camera", camera, "--json", *options).records[0][
        "mean_celsius"
    ]


def test_no_celsius_without_a_scale(thermear):
    flat = thermear("calibrate", "flat", "--camera", "sim://", "--frames", 16)
    assert "1-point" in flat.out
    assert "mK" not in flat.out
    refused = thermear("temperature", "--camera", blackbody(35))
    assert (refused.exit_code, refused.out) == (2, "")
    assert "calibrate blackbody" in refused.err


def test_the_simulator_calibrates_with_nobody_there(thermear, calibrated, tmp_path):
    assert calibrated["netd_k"] == pytest.approx(0.05, rel=0.1)
    assert calibrated["bad_pixels"]["dead"] == calibrated["bad_pixels"]["stuck"] == 40
    check = thermear("calibrate", "check", "--camera", "sim://", "--celsius", 36, *QUICK).records[0]
    assert 0 < check["pattern_counts"] < check["noise_counts"]
    assert abs(check["error_k"]) < 0.05
    assert celsius(thermear, blackbody(27), "--out", tmp_path / "a.tif") == pytest.approx(27, 0.002)
    assert np.abs(tifffile.imread(tmp_path / "a.tif") - 27).max() < 0.2
    skin = celsius(thermear, blackbody(34), "--emissivity", 0.98, "--box", "10,10,50,50")
    assert skin == pytest.approx(34.23, abs=0.03)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"serial": "other"}, "serial SIM1, not other"),
        ({"offset_x": 8}, r"window 640x480\+0\+0, not 640x480\+8\+0"),
        ({"exposure_us": 40}, "exposure 25 µs, not 40 µs"),
        ({"settings": {"ManualModeGain": 2}}, "ManualModeGain unset, not 2"),
        ({"settings": {"GainControl": "Automatic"}}, "GainControl unset, not Automatic"),
        ({"settings": {"byte_order": "big"}}, "byte_order unset, not big"),
    ],
)
def test_any_other_setup_is_refused(home, calibrated, info, caplog, change, message):
    assert library(home).find(info).id == calibrated["calibration"]
    assert library(home).find(replace(info, **change)) is None
    assert ("uncorrected" in caplog.text) == ("serial" not in change)
    with pytest.raises(ValueError, match=message):
        library(home).open(calibrated["calibration"], replace(info, **change))


def test_a_recording_keeps_the_calibration_that_it_names(thermear, calibrated, home, tmp_path):
    recorded = record(thermear, blackbody(35), tmp_path / "takes")
    assert recorded["calibration"] == calibrated["calibration"]
    (tmp_path / "scale.csv").write_text("Made in May\nCounts;Celsius\n0;0,5\n65535;10,5\n")
    thermear("calibrate", "table", tmp_path / "scale.csv", "--camera", blackbody(35))
    assert 2 < celsius(thermear, blackbody(35)) < 4
    assert celsius(thermear, recorded["path"]) == pytest.approx(35, abs=0.05)
    shutil.rmtree(home)
    assert celsius(thermear, recorded["path"]) == pytest.approx(35, abs=0.05)
    next((tmp_path / "takes").glob("*.npz")).unlink()
    assert "is missing" in thermear("temperature", "--camera", recorded["path"]).err


def test_recordings_calibrate_their_camera(thermear, tmp_path):
    cold, warm, other = (record(thermear, blackbody(t), tmp_path)["path"] for t in (-5, 40, 30))
    fit = ("calibrate", "blackbody", *QUICK, "--camera", cold)
    assert "--camera 2 times" in thermear(*fit, -5, 40).err
    assert "do not rise" in thermear(*fit, "--camera", warm, 40, -5).err
    name = thermear(*fit, "--camera", warm, -5, 40).records[0]["calibration"]
    assert celsius(thermear, blackbody(30)) == pytest.approx(30, abs=0.05)
    assert "--calibration" in thermear("temperature", "--camera", other).err
    assert celsius(thermear, other, "--calibration", name) == pytest.approx(30, abs=0.05)


def test_patch_list_clear_and_use(thermear, calibrated):
    room = ("--camera", "sim://?scene=empty&patch=30&live=0")
    thermear("calibrate", "patch", *room, "--box", "8,8,32,32", "--celsius", 30, *QUICK)
    assert "hidden" not in thermear("temperature", *room).err
    assert "hidden" in thermear("temperature", "--camera", blackbody(35)).err
    listed = thermear("calibrate", "list", "--json").records
    assert all(each["in_use"] == bool(each["patch"]) for each in listed)
    assert len(listed) == 2
    assert thermear("calibrate", "patch", "--remove", *room, "--json").records[0]["patch"] is None
    thermear("calibrate", "clear", *room)
    assert thermear("temperature", *room).exit_code == 2
    thermear("calibrate", "use", calibrated["calibration"], *room)
    assert celsius(thermear, blackbody(35)) == pytest.approx(35, abs=0.05)


@pytest.mark.parametrize("name", ["Gobi.xca", "TmpTable.csv"])
def test_a_xenics_pack_is_not_taken_for_a_scale(thermear, home, tmp_path, name):
    (tmp_path / name).write_text("counts,celsius\n0,-20\n65535,120\n")
    result = thermear("calibrate", "table", tmp_path / name, "--camera", blackbody(30))
    assert (result.exit_code, library(home).all()) == (2, [])
    assert "Xenics calibration pack" in result.err


def test_a_gobi_is_calibrated_on_its_shutter_and_never_under_automatic_gain(thermear, gobi):
    camera = f"gige://{CAMERA}?settle_s=0.3&width=160&height=120&offset_x=320"  # a plain wall
    before, flat = gobi("settings"), ("calibrate", "flat", "--yes", *QUICK, "--camera")
    assert "steers GainControl" in thermear(*flat, f"{camera}&GainControl=Automatic").err
    (made,) = thermear(*flat, camera).records
    assert (made["serial"], made["window"]) == ("GOBI-7", "160x120+320+0")
    assert made["noise_counts"] == pytest.approx(NOISE_COUNTS, rel=0.1)
    assert (gobi("calibrations"), gobi("settings")) == (1, before)


def test_what_is_bound_to_fail_is_refused_before_the_first_instruction(thermear, monkeypatch):
    assert thermear("calibrate", "flat", "--camera", "sim://", *QUICK).exit_code == 0
    monkeypatch.setattr("calibration.procedures.Procedure.measure", None)
    for arguments, cause in [
        (["blackbody", 20, 40, "--box", "8,8,32,32"], "two-point flat field"),
        (["patch", "--box", "630,8,32,32"], "does not lie within"),
        (["patch", "--box", "8,8,2,2"], "at least 25 pixels"),
    ]:
        assert cause in thermear("calibrate", *arguments, "--camera", "sim://").err


def test_a_real_camera_waits_for_its_operator(thermear, monkeypatch):
    live = open_camera(blackbody(30))
    live.info = replace(live.info, live=True, origin=Origin.DEVICE)
    unopened = [live]  # opening it a second time would fail
    monkeypatch.setattr("thermear.jobs.cameras.open_camera", lambda *_: unopened.pop())
    monkeypatch.setattr("sys.stdin", io.StringIO("\n\n"))
    result = thermear("calibrate", "flat", "--points", 2, "--camera", "gige://", *QUICK)
    assert result.err.count("Press Enter") == 2
    assert "10 K or more warmer" in result.err
    assert "5 K apart" in result.err  # nobody changed the source


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["flat", "--camera", "sim://?scene=empty&live=0"], "not uniform"),
        (["flat", "--camera", blackbody(20, patch=30)], "not uniform"),
        (["flat", "--camera", blackbody(20), "--camera", blackbody(40, serial=2)], "one setup"),
        (["flat", "--camera", "a.png"], "no serial number"),
        (["blackbody", 30, "--camera", "sim://"], "two or more"),
        (["blackbody", 20, 40, "--camera", "sim://", "--emissivity", 98], "0.1 to 1"),
        (["blackbody", 20, 40, "--camera", "sim://", "--box", "1,2,9,9"], "two-point flat field"),
        (["patch", "--camera", "sim://", "--box", "1,2"], "X,Y,WIDTH,HEIGHT"),
    ],
)
def test_bad_input_keeps_nothing(thermear, home, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    write_image("a.png", np.zeros((4, 4), np.uint8))
    result = thermear("calibrate", *arguments, *QUICK)
    assert result.exit_code == 2
    assert message in result.err
    assert not library(home).all()
