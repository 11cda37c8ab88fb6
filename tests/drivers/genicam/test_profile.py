"""The Gobi's set-up, against a real node map, as both transports' GenApi engines read it."""

import time

import pytest

from calibration.setup import Setup
from calibration.thermometry import Scale
from drivers.camera import FrameStatus, Shutter
from drivers.genicam import supervisor
from drivers.genicam.network import BIG_ENDIAN_PIXELS, Register
from tests.drivers.genicam.reading import eventually, gaps, read, read_until, shows_the_scene
from tests.peers.gobi import SHUTTER_COUNTS
from tests.peers.network import CAMERA
from tests.prerequisites import shared_data

only_gige = pytest.mark.parametrize("transport", ["gige"])


def test_options_reach_the_camera_and_closing_puts_everything_back(gobi, open_gobi):
    before = gobi("settings")
    camera = open_gobi("offset_x=32&offset_y=8&exposure_us=40&rate_hz=100&ManualModeGain=3")
    during, info = gobi("settings"), camera.info
    assert (during["GainControl"], during["OffsetControl"], during["ManualModeGain"]) == (1, 1, 3)
    assert (during["ExposureTimeAbs"], during["MinimumFrameTime"]) == (40, 10_000)
    assert (before["packet size"], during["packet size"]) == (1400, 1500)
    assert (info.width, info.height, info.offset_x, info.offset_y) == (160, 120, 32, 8)
    assert (info.serial, info.bit_depth, info.exposure_us) == ("GOBI-7", 16, 40)
    assert info.rate_hz == pytest.approx(100, rel=0.3)
    assert {"RawMode", "FPNCorrection", "BPRCorrection", "FpaTemperature"} < set(info.settings)
    assert all(shows_the_scene(frame, 32, 8) for frame in read(camera, 40))
    camera.close()
    assert gobi("settings") == before
    assert not gobi("is_controlled")


def test_a_window_left_by_a_killed_program_is_unlocked_and_widened(gobi, open_gobi):
    for name, value in {"Width": 320, "OffsetX": 300, "AcquisitionStart": 1}.items():
        gobi("set", name, value)
    gobi("set", "TLParamsLocked", 1)
    camera = open_gobi("width=640")
    assert shows_the_scene(read(camera, 1)[0])
    camera.close()
    assert (gobi("get", "Width"), gobi("get", "OffsetX")) == (320, 300)


@pytest.mark.parametrize(
    ("transport", "query", "cause"),
    [
        ("gentl", "exposure_us=81", "ExposureTimeAbs must be from 1 to 80"),
        ("gige", "width=159", "Width must be from 160 to 640"),
        ("gige", "height=481", "Height must be from 120 to 480"),
        ("gige", "height=480&offset_y=200", "OffsetY 200 and Height 480 end outside the sensor"),
        ("gentl", "height=200&offset_y=300", "outside the sensor, whose height is 480"),
        ("gentl", "RawMode=maybe", "one of Disabled, Enabled"),
        ("gentl", "Rawmode=Enabled", "Did you mean RawMode"),
    ],
)
def test_a_refused_option_leaves_the_camera_free_and_unchanged(gobi, open_gobi, query, cause):
    before = gobi("settings")
    with pytest.raises(ValueError, match=cause):
        open_gobi(query)
    assert gobi("settings") == before
    assert not gobi("is_controlled")


@only_gige
def test_big_endian_pixels_are_put_right(gobi, open_gobi):
    gobi("send_big_endian")
    assert shows_the_scene(read(open_gobi("byte_order=big"), 1)[0])


@only_gige
def test_packets_shrink_to_a_small_mtu(network, open_gobi):
    network.at_host("ip link set host0 mtu 1282")
    camera = open_gobi()
    assert camera.link().packet_size == 1280
    assert shows_the_scene(read(camera, 1)[0])


def test_opening_waits_out_the_calibration_at_the_start(gobi, opened):
    start_s = time.time()
    first = opened(f"gige://{CAMERA}?width=160&height=120").read()
    assert first.host_time_s - start_s > 2.5
    assert first.status is FrameStatus.OK
    assert shows_the_scene(first)


def test_frames_of_a_calibration_on_demand_are_frozen(gobi, open_gobi):
    camera = open_gobi("settle_s=0.6")
    camera.calibrate_shutter()
    frames = read_until(camera, lambda frame: frame.status is FrameStatus.FROZEN)
    frames += read_until(camera, lambda frame: frame.status is FrameStatus.OK)
    of_shutter = [frame for frame in frames if abs(frame.counts.mean() - SHUTTER_COUNTS) < 10]
    assert gobi("calibrations") == 1
    assert {frame.status for frame in of_shutter} == {FrameStatus.FROZEN}
    assert shows_the_scene(frames[-1])


def test_the_shutter_is_held_until_the_last_hold_ends(gobi, open_gobi):
    camera = open_gobi()
    with camera.hold_shutter():
        with camera.hold_shutter():
            assert gobi("get", "AutoCorrectionEnabled") == 0
        assert not eventually(lambda: gobi("get", "AutoCorrectionEnabled"), 0.4)
    assert eventually(lambda: gobi("get", "AutoCorrectionEnabled"))
    with camera.hold_shutter():
        camera.close()
    assert gobi("get", "AutoCorrectionEnabled") == 1


@only_gige
@pytest.mark.parametrize(("style", "seconds"), [("repeat", 0.5), ("stop", 3)])
def test_a_closed_shutter_is_neither_loss_nor_disconnection(
    gobi, open_gobi, caplog, style, seconds
):
    camera = open_gobi()
    reopens_s = time.time() + seconds
    gobi("close_shutter", seconds, style)
    frames, faults = [], set()
    while not frames or frames[-1].host_time_s < reopens_s + 0.2:
        frames += filter(None, [camera.read(0.1)])
        faults.add(camera.fault)
    good = [frame.counts.tobytes() for frame in frames if frame.status is FrameStatus.OK]
    assert len(set(good)) == len(good)
    assert (len(good) < len(frames)) == (style == "repeat")
    assert frames[-1].status is FrameStatus.OK
    assert (gaps(frames), camera.losses.total(), caplog.messages) == (0, 0, [])
    assert faults == {None}


def test_a_camera_without_the_gobis_features_works_and_claims_no_shutter(network, opened):
    network.start("aravis")
    camera = opened("gige://?width=64&height=48&rate_hz=200&exposure_us=1000")
    assert not isinstance(camera, Shutter)
    assert (camera.info.bit_depth, camera.info.rate_hz, camera.info.serial) == (16, 200, "GV01")
    frames = read(camera, 150)  # Its block ids start at 65,401, so they wrap.
    assert [frame.id for frame in frames] == list(range(150))
    assert not camera.losses


def test_the_packet_register_s_byte_order_is_believed(gobi, open_gobi):
    gobi("poke", Register.PACKET_SIZE, BIG_ENDIAN_PIXELS | 1400)
    assert shows_the_scene(read(open_gobi(), 1)[0])


def test_a_footer_in_an_extra_row_is_cut_off(request, network, tmp_path, opened, transport):
    network.start("gobi", tmp_path, "GOBI-7", {"footer_rows": 1})
    cti = request.getfixturevalue("producer") if transport == "gentl" else None
    camera = opened(f"{transport}://?settle_s=0.3&width=160&height=120", cti)
    frames = read(camera, 10)
    assert {frame.counts.shape for frame in frames} == {(120, 160)}
    assert all(map(shows_the_scene, frames))


@pytest.mark.parametrize("trigger", ["TriggerInEnable", "TriggerInMode"])
def test_a_camera_that_was_left_triggered_runs_freely_until_closed(gobi, open_gobi, trigger):
    gobi("set", trigger, 1)
    camera = open_gobi()
    assert shows_the_scene(read(camera, 1)[0])
    camera.close()
    assert gobi("get", trigger) == 1


@only_gige
def test_waiting_for_a_trigger_that_was_asked_for_is_named_and_not_restarted(
    open_gobi, monkeypatch, caplog
):
    monkeypatch.setattr(supervisor, "STALL_S", 0.3)
    camera = open_gobi("TriggerInMode=ExternalTriggered")
    assert "waits for a trigger" in eventually(lambda: camera.fault)
    assert not caplog.messages


@only_gige
def test_a_shutter_that_a_killed_take_left_held_is_freed_for_good(gobi, open_gobi):
    gobi("set", "AutoCorrectionEnabled", 0)
    open_gobi().close()
    assert gobi("get", "AutoCorrectionEnabled") == 1
    open_gobi("AutoCorrectionEnabled=Disabled")
    assert not eventually(lambda: gobi("get", "AutoCorrectionEnabled"), 0.4)


def test_a_feature_that_would_not_hold_is_refused_untouched(gobi, open_gobi):
    camera, before = open_gobi("exposure_us=30"), gobi("settings")
    refusals = {
        ("GainControl", "Automatic"): "keeps gain and offset fixed",
        ("TriggerInMode", "ExternalTriggered"): "running freely",
        ("PixelFormat", "Mono8"): "deepest format",
        ("AutoCorrectionEnabled", "Disabled"): "shutter close",
        ("ExposureTime", "50"): "locator sets it",
        ("Width", "320"): "locator sets it",
        ("ManualModeOffset", "-1"): "from 0 to 65535",
        ("DeviceID", "x"): "cannot be set",
        ("Gain", "1"): "no feature",
        ("RawMode", None): "not a command",
    }
    for (name, value), cause in refusals.items():
        with pytest.raises(ValueError, match=cause):
            camera.require_settable(name, value)
    for name, value in [("DeviceGain", "one"), ("GainControl", "Manual"), ("Calibrate", None)]:
        camera.require_settable(name, value)
    assert gobi("settings") == before


def test_a_window_that_streaming_locks_may_still_be_set(gobi, opened):
    camera = opened("gige://?settle_s=0")
    camera.require_settable("Width", "320")
    with pytest.raises(ValueError, match="outside the sensor"):
        camera.require_settable("OffsetY", "200")


def test_an_a35_gives_14_bits_at_a_fixed_gain(request, network, opened, transport):
    a35 = network.start("flir", shared_data("genicam/FLIR_A35.xml"))
    cti = request.getfixturevalue("producer") if transport == "gentl" else None
    camera = opened(f"{transport}://?settle_s=0&TemperatureLinearMode=On", cti)
    traits = Setup.of(camera.info).traits()
    assert (camera.info.bit_depth, traits["PixelFormat"]) == (14, "Mono14")
    assert (traits["CMOSBitDepth"], traits["SensorGainMode"]) == ("bit14bit", "HighGainMode")
    assert traits["TemperatureLinearMode"] == "On"
    counts = read(camera, 1)[0].counts.mean()
    assert Scale.of(camera.info, None).celsius(counts) == pytest.approx(30.85, abs=0.01)
    camera.close()
    assert (a35("get", "CMOSBitDepth"), a35("get", "TemperatureLinearMode")) == (1, 0)
