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
    return {each["check"]: each for each in findings}, json.loads(Path(last["report"]).read_bytes())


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


def test_doctor_tells_of_a_shutter_that_a_killed_take_left_held(thermear, gobi):
    gobi("set", "AutoCorrectionEnabled", 0)
    assert "put right" in doctor(thermear, GOBI)[0]["shutter"]["detail"]


def test_doctor_names_a_trigger_and_no_firewall(thermear, gobi):
    gobi("set", "TriggerInMode", 1)
    findings, _ = doctor(thermear, GOBI)
    assert (problems(findings), findings["trigger"]["verdict"]) == (set(), "warning")
    findings, _ = doctor(thermear, f"{GOBI}&TriggerInMode=ExternalTriggered")
    assert problems(findings) == {"trigger"}
    assert "firewall" not in str(findings)


def test_features_refuses_a_window_outside_the_sensor(thermear, gobi):
    assert "outside the sensor" in thermear("features", "OffsetY=200").err
    assert gobi("get", "OffsetY") == 0
    assert thermear("features", "OffsetY=200", "Height=280").exit_code == 0


def listed(thermear):
    return [(each["locator"], each["problem"]) for each in thermear("--json", "cameras").records]


def follow(network, finding):
    network.at_host(finding["linux"].replace("sudo ", "").replace("sysctl", "sysctl -q"))


def streams(thermear):
    return not problems(doctor(thermear, "gige://?settle_s=0.3&width=160&height=120")[0])


@pytest.fixture
def wired(network, tmp_path):
    """Starts a Gobi at a fixed address, on a cable with no default route at either end."""

    def start(host, camera):
        network.set_addresses(host, camera)
        return network.start("fixed_address", tmp_path, camera)

    return start


def test_no_default_route_is_needed(thermear, wired):
    wired("169.254.1.1/16", "169.254.7.2/16")
    assert listed(thermear) == [("gige://169.254.7.2", "")]
    assert streams(thermear)


@pytest.mark.parametrize("camera", ["192.168.1.87/24", "169.254.7.2/24"])
def test_a_camera_on_another_subnet_is_found_and_doctor_s_remedy_reaches_it(
    thermear, network, wired, camera
):
    wired("169.254.1.1/16", camera)
    [(locator, problem)] = listed(thermear)
    assert (locator, "another subnet" in problem) == (f"gige://{camera[:-3]}", True)
    findings, _ = doctor(thermear, "gige://")
    assert problems(findings) == {"connection", "subnet"}
    assert camera in findings["connection"]["detail"]
    follow(network, findings["subnet"])
    assert streams(thermear)


def test_a_camera_on_another_subnet_can_be_moved_into_reach(thermear, wired):
    wired("169.254.1.1/16", "192.168.1.87/24")
    for camera, address in [("192.168.1.87", "10.0.0.5"), ("192.168.1.87", "169.254.1.1")]:
        assert "a free one in" in thermear("cameras", "--readdress", camera, "--to", address).err
    moved = thermear("cameras", "--readdress", "00-00-00-00-00-07", "--to", "169.254.1.87")
    assert "gige://169.254.1.87" in moved.out
    assert streams(thermear)


@pytest.mark.parametrize("locator", ["gige://", "gige://169.254.7.2"])
def test_two_link_local_ports_are_named_and_doctor_s_remedy_reaches_the_camera(
    thermear, network, wired, locator
):
    network.add_idle_port("169.254.9.9/16")
    wired("169.254.1.1/16", "169.254.7.2/16")
    findings, _ = doctor(thermear, locator)
    assert problems(findings) == {"connection", "route"}
    assert "on host0, but packets for it leave by idle0" in findings["connection"]["detail"]
    assert "cable" not in str(findings)
    follow(network, findings["route"])
    assert streams(thermear)


def test_a_port_with_no_address_is_named(thermear, network, wired):
    wired(None, "169.254.7.2/16")
    findings, _ = doctor(thermear, "gige://")
    assert problems(findings) == {"connection", "subnet"}
    assert '"host0" 169.254.1.1 255.255.0.0' in findings["subnet"]["windows"]
    follow(network, findings["subnet"])
    assert streams(thermear)


def test_a_reverse_path_filter_that_hides_the_camera_is_named(thermear, network, wired):
    wired("169.254.1.1/16", "192.168.1.87/24")
    network.at_host("echo 2 > /proc/sys/net/ipv4/conf/host0/rp_filter")
    assert not listed(thermear)
    follow(network, doctor(thermear, "gige://")[0]["route"])
    assert listed(thermear)


def test_doctor_names_the_camera_that_is_there_instead(thermear, gobi):
    assert f"gige://{CAMERA}" in doctor(thermear, "gige://192.0.2.9")[0]["search"]["detail"]


def test_doctor_suggests_no_address_to_a_port_that_has_one(thermear, network):
    assert problems(doctor(thermear, "gige://")[0]) == {"connection", "search"}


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


def test_doctor_says_which_address_to_take(thermear, network):
    findings, _ = doctor(thermear, "gige://198.51.100.7")
    assert problems(findings) == {"connection", "subnet"}
    assert "198.51.100.254/24" in findings["subnet"]["linux"]
    assert "198.51.100.254 255.255.255.0" in findings["subnet"]["windows"]
