import signal
import time
from itertools import pairwise

import pytest

from drivers.camera import CameraError, FrameStatus, Loss
from drivers.genicam import supervisor, transports
from tests.drivers.genicam.reading import (
    eventually,
    gaps,
    good_after,
    read,
    read_until,
    shows_the_scene,
)
from tests.peers.network import CAMERA
from tests.peers.program import running

only_gige = pytest.mark.parametrize("transport", ["gige"])
TRAILER = 28  # The packet id that ends a 160x120 frame of 16 bits.


def test_torn_frames_are_dropped_and_counted(network, open_gobi):
    camera = open_gobi()
    frames = read(camera, 1)
    network.drop_stream_packets(one_in=40)
    frames += read(camera, 25)
    network.mend()
    frames += read_until(camera, good_after(time.time() + 0.3))
    assert all(map(shows_the_scene, frames))
    assert camera.losses.total() == gaps(frames)
    assert camera.losses[Loss.INCOMPLETE] > gaps(frames) / 2


def test_reading_keeps_its_deadline_while_every_frame_is_torn(network, open_gobi):
    camera = open_gobi()
    network.drop("udp sport != 3956 numgen inc mod 10 0")
    assert eventually(lambda: camera.losses[Loss.INCOMPLETE] > 3)
    assert eventually(lambda: camera.read(0.2) is None)


def test_lost_packets_are_asked_for_again_and_a_lost_trailer_costs_nothing(open_viva):
    _, camera = open_viva(drop_packets=[(3, 0), (5, 7), (7, TRAILER)])
    assert [frame.id for frame in read(camera, 15)] == list(range(15))
    assert not camera.losses


def test_a_frame_that_lacks_more_than_its_trailer_is_not_passed_on(open_viva):
    lost = [(3, 7), (3, TRAILER), (9, TRAILER - 1), (9, TRAILER), (15, 0)]
    _, camera = open_viva(drop_packets=lost, packet_resend=False)
    ids = {frame.id for frame in read(camera, 17)}
    assert set(range(20)) - ids == {2, 8, 14}
    assert camera.losses == {Loss.INCOMPLETE: 3}


def test_a_reader_that_pauses_loses_nothing(open_gobi):
    camera = open_gobi()
    frames = read(camera, 1)
    time.sleep(1)
    frames += read(camera, 60)
    assert (gaps(frames), camera.losses.total()) == (0, 0)


def test_a_slow_acknowledgement_is_waited_for(open_viva):
    width_register = 0x2_0000
    _, camera = open_viva("width=320", delay_ack=[(width_register, 0.05)])
    assert read(camera, 1)[0].counts.shape == (120, 320)


def assert_recovers(camera, frames, back_s):
    frames = frames + read_until(camera, good_after(back_s))
    assert frames[-1].host_time_s - back_s < 5
    assert camera.losses.total() == gaps(frames)
    assert camera.losses[Loss.DISCONNECTED] > 0
    for earlier, later in pairwise(frames):
        assert earlier.id < later.id
        assert earlier.camera_time_s <= later.camera_time_s
    return frames


def test_a_pulled_cable_is_survived(network, gobi, open_gobi):
    before, camera = gobi("settings"), open_gobi()
    frames = read(camera, 5)
    network.at_host("ip link set host0 down")
    assert eventually(lambda: camera.losses[Loss.DISCONNECTED], 10)
    assert eventually(lambda: "cable" in camera.fault or "Cannot open" in camera.fault)
    network.at_host("ip link set host0 up")
    assert shows_the_scene(assert_recovers(camera, frames, time.time())[-1])
    assert camera.fault is None
    camera.close()
    assert gobi("settings") == before


@only_gige
def test_a_moment_without_the_link_is_sat_out_with_the_shutter_open(network, open_gobi):
    camera = open_gobi()
    frames = read(camera, 5)
    network.at_host("ip link set host0 down; sleep 0.7; ip link set host0 up")
    frames = assert_recovers(camera, frames, time.time())
    assert {frame.status for frame in frames} == {FrameStatus.OK}


def test_a_rebooted_camera_gets_all_its_settings_again(gobi, open_gobi):
    gobi("set", "ManualModeOffset", 77)  # Not the driver's doing, yet the counts depend on it.
    camera = open_gobi("offset_x=16&exposure_us=60")
    with camera.hold_shutter():
        frames, settings = read(camera, 5), gobi("settings")
        gobi.power_off()
        gobi.power_on()
        frames = assert_recovers(camera, frames, time.time())
        assert gobi("settings") == settings
    assert all(shows_the_scene(frame, 16) for frame in frames if frame.status is FrameStatus.OK)


@pytest.mark.parametrize(("mac_low", "named_by"), [(0, "serial GOBI-8"), (8, "00:00:00:00:00:08")])
def test_another_camera_at_the_same_address_is_named_and_not_taken_for_it(
    network, gobi, opened, tmp_path, mac_low, named_by
):
    camera = opened(f"gige://{CAMERA}?settle_s=0&width=160&height=120")
    gobi.power_off()
    stranger = network.start("gobi", tmp_path, "GOBI-8", {"mac_low": mac_low})
    swapped_s, before = time.time(), stranger("settings")
    assert eventually(lambda: "has taken its address" in (camera.fault or ""), 15)
    assert named_by in camera.fault
    assert all(frame.host_time_s < swapped_s for frame in iter(lambda: camera.read(0), None))
    assert stranger("settings") == before


def test_lost_control_is_taken_back(open_viva):
    peer, camera = open_viva()
    frames = read(camera, 5)
    peer("revoke_control")
    assert eventually(lambda: peer("controller"))
    assert_recovers(camera, frames, time.time() + 0.1)


@only_gige
def test_a_camera_that_answers_but_sends_nothing_is_restarted(gobi, open_gobi, monkeypatch):
    monkeypatch.setattr(supervisor, "STALL_S", 0.5)
    camera = open_gobi()
    frames = read(camera, 5)
    gobi("set", "AcquisitionStart", 0)
    assert_recovers(camera, frames, time.time() + 0.3)


def test_a_held_camera_is_named_as_such_and_its_holder_is_not_disturbed(
    open_viva, opened, monkeypatch
):
    monkeypatch.setattr(transports, "CLAIM_PATIENCE_S", 0)
    _, holder = open_viva()
    with pytest.raises(CameraError, match="Another program holds the camera"):
        opened("gige://127.0.0.1")
    assert gaps(read_until(holder, good_after(time.time()))) == 0


def test_a_camera_that_ignores_a_second_claim_is_named_as_held_too(
    opened, gobi, open_gobi, monkeypatch
):
    monkeypatch.setattr(transports, "CLAIM_PATIENCE_S", 0)
    holder = opened(f"gige://{CAMERA}?settle_s=0&width=160&height=120")
    with pytest.raises(CameraError, match="Another program holds the camera"):
        open_gobi()
    assert gaps(read_until(holder, good_after(time.time()))) == 0


def test_an_address_is_searched_for_only_on_the_interface_that_leads_there(network, opened):
    network.start("viva", {}, loopback=True)
    network.at_host(
        "nft 'add table ip t; add chain ip t out { type filter hook output priority 0; };"
        "add rule ip t out oifname host0 udp dport 3956 counter'"
    )
    opened("gige://127.0.0.1").close()
    network.at_host("nft list ruleset | grep -q 'packets 0 '")
    opened("gige://").close()
    network.at_host("nft list ruleset | grep -q 'packets [1-9]'")


@pytest.mark.parametrize(
    ("locator", "cause"),
    [
        ("gige://", "No GigE Vision camera answered"),
        (f"gige://{CAMERA}", f"No camera answered at {CAMERA}"),
        ("gige://198.51.100.7", "shares a subnet"),
    ],
)
def test_an_absent_camera_is_an_error_that_says_why(network, opened, locator, cause):
    with pytest.raises(CameraError, match=cause):
        opened(locator)


def test_of_two_cameras_neither_is_chosen(network, opened):
    network.start("viva", {}, loopback=True)
    network.start("aravis")
    with pytest.raises(ValueError, match=f"Several cameras.*{CAMERA}"):
        opened("gige://")


@pytest.mark.parametrize(
    ("transport", "stop", "link_is_dead"),
    [
        ("gige", signal.SIGTERM, False),
        ("gentl", signal.SIGINT, False),
        ("gige", signal.SIGINT, True),
    ],
)
def test_a_signal_ends_the_program_within_two_seconds(
    request, network, gobi, transport, stop, link_is_dead
):
    before = gobi("settings")
    cti = ["--cti", request.getfixturevalue("producer")] if transport == "gentl" else []
    arguments = ["doctor", "--seconds=60", f"--camera={transport}://?settle_s=0&height=120", *cti]
    with running(*arguments) as program:
        assert eventually(lambda: gobi("get", "AcquisitionStart"), 30)
        if link_is_dead:
            network.drop()
        time.sleep(0.4)
        program.send_signal(stop)
        assert program.wait(2) == 130
        assert "Traceback" not in program.stderr.read()
    if not link_is_dead:
        assert gobi("settings") == before
        assert not gobi("is_controlled")
