"""Harvesters' quirks, against the producer that genicam ships. None of this needs a network."""

import signal
import subprocess
import sys
import time
from types import SimpleNamespace

import pytest

from drivers.camera import CameraError
from drivers.genicam import transports
from drivers.genicam.background import in_background
from tests.drivers.genicam.reading import gaps, read


def test_an_8_bit_camera_streams_at_the_gobis_size_and_rate(viky, opened):
    camera = opened("gentl://1?width=640&height=480&rate_hz=50", viky)
    frames = read(camera, 10)
    assert (camera.info.serial, camera.info.bit_depth, camera.info.rate_hz) == ("1", 8, 50)
    assert {frame.counts.shape for frame in frames} == {(480, 640)}
    assert len({frame.counts.tobytes() for frame in frames}) == 10
    assert gaps(frames) == 0


def test_ctrl_c_stays_the_programs_own(viky, opened):
    handler = signal.getsignal(signal.SIGINT)
    opened("gentl://0", viky)
    assert signal.getsignal(signal.SIGINT) is handler


def test_importing_leaves_the_warning_filters_alone(viky):
    script = "import numpy, warnings as w, drivers.genicam.gentl; assert w.filters[0][0] != 'once'"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_other_threads_run_while_the_producer_has_no_frame(viky, opened):
    camera = opened("gentl://0?rate_hz=1", viky)
    read(camera, 1)
    for _ in range(50):  # Were the global lock held for each wait, these would span frames.
        time.sleep(0.001)
    assert camera.read(0) is None
    camera.close()
    camera._supervisor._running.result()  # At this rate, the producer is slow to stop.


def test_waiting_for_a_frame_does_not_spin_on_a_coarse_clock(viky, opened, monkeypatch):
    """As Windows's is before Python 3.13. Here it stands still, so a spin would never end."""
    camera = opened("gentl://0?rate_hz=50", viky)
    monkeypatch.setattr("harvesters.core.time", SimpleNamespace(time=lambda: 0.0))
    device = camera._supervisor._device
    camera._supervisor._end_receiving()
    assert in_background(lambda: any(device.receive(0) is None for _ in range(99))).result(5)


def test_producers_are_found_by_the_standard_variable(viky, opened, monkeypatch):
    monkeypatch.setenv("GENICAM_GENTL64_PATH", str(viky.parent))
    assert opened("gentl://2").info.serial == "2"


def test_each_fault_in_naming_a_camera_says_what_to_do(viky, opened, tmp_path):
    (tmp_path / "text.cti").write_text("not a library")
    with pytest.raises(ValueError, match="GENICAM_GENTL64_PATH"):
        opened("gentl://")
    with pytest.raises(FileNotFoundError, match="no GenTL producer at"):
        opened("gentl://", tmp_path / "absent.cti")
    with pytest.raises(CameraError, match=r"Cannot load .*text\.cti"):
        opened("gentl://", tmp_path / "text.cti")
    with pytest.raises(CameraError, match="Found: gentl://0, gentl://1, gentl://2"):
        opened("gentl://9", viky)
    with pytest.raises(ValueError, match="no feature for exposure_us"):
        opened("gentl://0?exposure_us=5", viky)


def test_a_second_opening_leaves_the_first_streaming(viky, opened):
    first = opened("gentl://0?rate_hz=100", viky)
    with pytest.raises(CameraError, match="one camera a process"):
        opened("gentl://1", viky)
    assert gaps(read(first, 20)) == 0


def test_a_platform_without_the_library_gets_a_plain_message(opened, monkeypatch):
    monkeypatch.setitem(transports.LIBRARIES, "gentl", "absent_library")
    with pytest.raises(CameraError, match=r"not installed.*Try gige://"):
        opened("gentl://")
