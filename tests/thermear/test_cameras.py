import json
from pathlib import Path

import numpy as np
import pytest

from drivers.files.images import write_image
from drivers.locator import open_camera
from tests.drivers.genicam.reading import eventually
from tests.peers.network import CAMERA

GOBI = f"gige://{CAMERA}?settle_s=0.3&width=160&height=120"


def doctor(thermear, camera, *arguments):
    result = thermear("--json", "doctor", "--seconds", 0.6, "--camera", camera, *arguments)
    *findings, last = result.records
    assert result.exit_code == (1 if last["problems"] else 0)
    return {each["check"]: each for each in findings}, json.loads(Path(last["report"]).read_text())


def problems(findings):
    return {check for check, finding in findings.items() if finding["verdict"] == "problem"}


def test_cameras_lists_both_transports_by_what_opens_them(thermear, gobi, viky):
    locators = [each["locator"] for each in thermear("--json", "cameras", "--cti", viky).records]
    assert locators == [f"gige://{CAMERA}", "gentl://0", "gentl://1", "gentl://2"]


def test_finding_no_camera_is_a_success_with_a_next_step(thermear, network):
    result = thermear("cameras")
    assert (result.exit_code, result.out) == (0, "")
    assert "thermear doctor" in result.err


def test_features_are_set_for_good_or_not_at_all(thermear, gobi):
    result = thermear("features", "Width=320", "gaincontrol=Manual")
    assert (result.exit_code, gobi("get", "Width")) == (2, 640)
    assert "Did you mean GainControl?" in result.err
    arguments = ("Width=320", "GainControl=manual", "Height", "--execute", "Calibrate")
    records = thermear("--json", "features", *arguments).records
    assert [each["value"] for each in records] == [320, "Manual", 480]
    assert (gobi("get", "Width"), gobi("get", "GainControl")) == (320, 1)
    assert eventually(lambda: gobi("calibrations")) == 1
    assert not gobi("is_controlled")


def test_features_are_listed_while_another_program_streams(thermear, gobi):
    with open_camera(GOBI):
        rows = [line.split() for line in thermear("features").out.splitlines()]
    assert ["ExposureTime", "25", "1", "to", "80"] in rows
    assert ["DeviceID", "GOBI-7", "read", "only"] in rows


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ("Width=wide", "a whole number"),
        ("AcquisitionFrameRate=inf", "a number"),
        ("ChunkModeActive=perhaps", "true or false"),
        ("PayloadSize=1", "cannot be set"),
        ("AcquisitionStart=1", "is a command"),
        ("--execute=Width", "is not a command"),
        ("--camera=sim://", "not a GenICam camera"),
    ],
)
def test_a_bad_feature_request_is_bad_input(thermear, viky, request_, cause):
    result = thermear("features", "--camera=gentl://0", "--cti", viky, request_)
    assert result.exit_code == 2
    assert cause in result.err


def test_doctor_checks_the_simulators_images(thermear):
    findings, report = doctor(thermear, "sim://")
    assert {"loss", "rate", "byte order", "automatic gain", "noise"} < set(findings)
    assert not problems(findings)
    assert (report["thermear_report"], report["interfaces"]) == (1, [])


@pytest.mark.parametrize("shape", [(1, 1), (2, 5), (48, 64)])
def test_doctor_takes_a_single_image_of_any_size(thermear, tmp_path, shape):
    write_image(tmp_path / "flat.png", np.full(shape, 20_000, np.uint16))
    assert not problems(doctor(thermear, tmp_path / "flat.png")[0])


def test_doctor_overwrites_no_file(thermear, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("mine")
    assert thermear("doctor", "--camera=sim://", "--report", notes).exit_code == 2
    assert notes.read_text() == "mine"


def test_doctor_passes_a_healthy_gobi_and_reports_all_about_it(thermear, gobi):
    findings, report = doctor(thermear, GOBI)
    assert {"subnet", "mtu", "socket buffer", "loss", "rate", "byte order", "noise"} < set(findings)
    assert not problems(findings)
    assert (report["camera"]["serial"], report["link"]["packet_size"]) == ("GOBI-7", 1500)
    assert "MinimumFrameTime" in {each["name"] for each in report["features"]}
    assert report["packages"]["viva-genicam"].startswith("0.10")


def test_doctor_notices_a_shutter_that_a_killed_take_left_held(thermear, gobi):
    gobi("set", "AutoCorrectionEnabled", 0)
    assert "never closes by itself" in doctor(thermear, GOBI)[0]["shutter"]["detail"]


def test_a_camera_on_another_subnet_is_listed_and_doctor_says_how_to_reach_it(
    thermear, network, gobi
):
    network.at_host("ip address flush dev host0; ip address add 198.51.100.1/24 brd + dev host0")
    network.at_host("ip route add default dev host0")
    assert [each["locator"] for each in thermear("--json", "cameras").records] == [
        f"gige://{CAMERA}"
    ]
    assert "192.0.2.1/24" in doctor(thermear, "gige://")[0]["subnet"]["linux"]


def test_doctor_finds_swapped_bytes_and_automatic_gain(thermear, gobi):
    gobi("send_big_endian")
    findings, _ = doctor(thermear, f"{GOBI}&GainControl=Automatic")
    assert problems(findings) == {"byte order", "automatic gain"}


def test_doctor_finds_packets_too_large_for_the_port(thermear, network, gobi):
    network.at_camera("ip link set camera0 mtu 9000")
    findings, _ = doctor(thermear, f"{GOBI}&packet_size=8000")
    assert problems(findings) == {"mtu", "loss"}
    assert findings["mtu"]["linux"] == "sudo ip link set host0 mtu 8000"
    assert "smaller packet_size" in findings["loss"]["advice"]


def test_doctor_suspects_a_firewall_when_nothing_arrives(thermear, network, gobi):
    network.drop("udp sport != 3956")
    findings, _ = doctor(thermear, GOBI)
    assert problems(findings) == {"loss"}
    assert "firewall" in findings["loss"]["advice"]


@pytest.mark.parametrize(
    ("camera", "address"), [("gige://198.51.100.7", "198.51.100.1"), ("gige://", "169.254.1.1")]
)
def test_doctor_says_which_address_to_take(thermear, network, camera, address):
    findings, _ = doctor(thermear, camera)
    assert problems(findings) == {"connection", "subnet"}
    assert address in findings["subnet"]["linux"]
    assert address in findings["subnet"]["windows"]
