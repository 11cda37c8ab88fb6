import json
import shutil
import signal
import subprocess
import time
from pathlib import Path

import numpy as np
import pytest
import tifffile

from drivers.locator import open_camera
from drivers.stream import take
from tests.drivers.genicam.reading import eventually
from tests.peers.gobi import NOISE_COUNTS, scene
from tests.peers.program import THERMEAR, running
from tests.prerequisites import require

CAMERA = "sim://?scene=empty"


def holds_the_camera_s_frames(path):
    with open_camera(f"{CAMERA}&live=0") as camera, take(camera) as truth:
        stack = tifffile.imread(path)
        return all(np.array_equal(page, next(truth).counts) for page in stack)


def described(path):
    with tifffile.TiffFile(path) as tiff:
        return [json.loads(page.description) for page in tiff.pages]


def test_a_recording_is_lossless_and_records_again_alike(thermear, tmp_path):
    options = ("--json", "--seconds", 0.5, "--out", tmp_path / "Çağla")
    (first,) = thermear("record", "--camera", f"{CAMERA}&live=0", *options).records
    assert (first["frames"], first["frames_lost"]) == (25, 0)
    assert holds_the_camera_s_frames(first["path"])
    (second,) = thermear("record", "--camera", first["path"], *options).records
    assert second["path"] != first["path"]
    assert described(second["path"])[1:] == described(first["path"])[1:]
    assert holds_the_camera_s_frames(second["path"])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--seconds", "0"], "above 0"),
        (["--seconds", "nan"], "above 0"),
        (["--out", "earlier.tif"], "exists already"),
        (["--out", "notes"], "is a file"),
    ],
)
def test_bad_input_changes_nothing(thermear, tmp_path, monkeypatch, options, message):
    monkeypatch.chdir(tmp_path)
    for name in ("earlier.tif", "notes"):
        Path(name).write_text("precious")
    result = thermear("record", "--camera", f"{CAMERA}&live=0&seconds=1", *options)
    assert result.exit_code == 2
    assert message in result.err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["precious"] * 2


@pytest.mark.parametrize("stop", ["SIGKILL", "SIGINT", "SIGTERM"])
def test_a_signal_costs_under_a_second(tmp_path, stop):
    path = tmp_path / "a.tif"
    with running("record", "--json", "--camera", CAMERA, "--seconds=60", "--out", path) as process:
        while not (path.exists() and path.stat().st_size > 20e6):
            assert process.poll() is None
            time.sleep(0.013)
        process.send_signal(signal.Signals[stop])
        stopped_s = time.time()
        out, _ = process.communicate(timeout=30)
    assert holds_the_camera_s_frames(path)
    assert stopped_s - described(path)[-1]["host_time_s"] < 1
    if stop != "SIGKILL":
        assert (process.returncode, json.loads(out)["frames"]) == (0, len(described(path)))


def test_a_take_from_a_gobi_holds_its_shutter_through_a_reboot(gobi, tmp_path):
    path, before = tmp_path / "a.tif", gobi("settings")
    camera = "gige://?settle_s=0.3&width=160&height=120"

    def grows():
        size = path.stat().st_size
        return eventually(lambda: path.stat().st_size > size + 1e6, 20)

    with running("record", "--json", "--camera", camera, "--out", path) as process:
        assert eventually(path.exists, 30)
        assert grows()
        assert (gobi("calibrations"), gobi("get", "AutoCorrectionEnabled")) == (1, 0)
        gobi.power_off()
        gobi.power_on()
        assert grows()
        assert gobi("get", "AutoCorrectionEnabled") == 0
        process.send_signal(signal.SIGINT)
        result = json.loads(process.communicate(timeout=30)[0])
    assert (gobi("settings"), gobi("is_controlled")) == (before, False)
    pages = described(path)
    assert pages[0]["camera"]["settings"]["GainControl"] == "Manual"
    assert result["frames_lost"] == pages[-1]["id"] - pages[0]["id"] + 1 - len(pages)
    assert result["losses"]["disconnected"] > 0
    good = tifffile.imread(path)[[page["status"] == "ok" for page in pages]]
    assert np.abs(good - scene()[:120, :160]).max() < 6 * NOISE_COUNTS


def test_a_full_disk_keeps_earlier_files_and_every_frame_that_fitted(tmp_path):
    private_mounts = ["unshare", "--map-root-user", "--mount"]
    can_mount = shutil.which("unshare") and not subprocess.run([*private_mounts, "true"]).returncode
    require(can_mount, "needs a mount namespace, for a small disk of its own")
    (tmp_path / "disk").mkdir()
    script = """mount -t tmpfs -o size=10m tmpfs disk || exit 9
        "$@" --seconds 0.1 --out disk/earlier.tif && "$@" --seconds 9 --out disk/full.tif
        status=$?; cp disk/* .; exit $status"""
    record = [*THERMEAR, "record", "--camera", f"{CAMERA}&live=0"]
    command = [*private_mounts, "sh", "-c", script, "sh", *record]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert result.returncode == 1
    assert "No space left on device. The 12 frames written are safe" in result.stderr
    for name, frames in (("earlier.tif", 5), ("full.tif", 12)):
        assert len(described(tmp_path / name)) == frames
        assert holds_the_camera_s_frames(tmp_path / name)
