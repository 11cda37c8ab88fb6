import base64
import io
import json
import shutil
import subprocess

import flyr
import imagecodecs
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from drivers.camera import Loss
from drivers.files.images import read_image
from drivers.files.radiometry import FlirScale
from tests.drivers.files.flir_files import FLOATS, START_S, block, jpeg
from tests.drivers.files.playing import damaged, play, plays_or_is_named, reusing_tmp_path, same
from tests.prerequisites import require, shared_data

CODINGS = ["raw", "big-endian raw", "png", "proper png", "jpeg-ls"]
SCENES = np.random.default_rng(0).normal(0, 9, (6, 30, 40)) + np.linspace(13_000, 17_000, 40)
SCENES = SCENES.astype(np.uint16)
SCENES[:, 3, 4:6] = np.frombuffer(b"FFF\0", "<u2")  # Real files' pixels spell it too.
LARGE = np.tile(SCENES[0], (8, 8))
REAL = ["01.jpg", "03.jpg", "06.jpg", "11.jpg", "frame.fff", "SampleSEQ.seq", "SampleCSQ.csq"]


def sequence(coding="raw", order="<"):
    return [block(scene, coding, order, 0.25 * at) for at, scene in enumerate(SCENES)]


def exiftool_counts(*paths):
    """Of every frame of the files."""
    require(shutil.which("exiftool"), "needs ExifTool")
    command = ["exiftool", "-ee2", "-G3", "-j", "-b", "-RawThermalImage", *paths]
    for tags in json.loads(subprocess.run(command, capture_output=True, check=True).stdout):
        for text in (text for name, text in tags.items() if name.endswith("RawThermalImage")):
            data = base64.b64decode(text.removeprefix("base64:"))
            if data.startswith(b"\xff\xd8"):
                yield imagecodecs.jpegls_decode(data)
            else:
                image = Image.open(io.BytesIO(data))
                yield np.asarray(image).byteswap() if image.format == "PNG" else np.asarray(image)


def kelvin(camera, frame):
    return FlirScale.among(camera.info.settings).kelvin(frame.counts)


@pytest.mark.parametrize("coding", CODINGS)
@pytest.mark.parametrize("order", "<>")
def test_a_sequence_gives_its_counts_times_and_camera(tmp_path, coding, order):
    (tmp_path / "a.seq").write_bytes(b"".join(sequence(coding, order)))
    camera, played = play(tmp_path / "a.seq", thermal=True)
    assert same(played, SCENES)
    assert (played[5].camera_time_s, played[5].host_time_s) == (1.25, START_S + 1.25)
    assert (camera.info.model, camera.info.serial, camera.info.rate_hz) == ("Test T1", "4711", 30)
    assert not camera.losses


@pytest.mark.parametrize("coding", CODINGS)
def test_a_jpeg_gives_its_raw_counts_and_not_its_palette(tmp_path, coding):
    (tmp_path / "a.jpg").write_bytes(jpeg(block(LARGE, coding)))
    assert np.array_equal(read_image(tmp_path / "a.jpg", thermal=True), LARGE)
    assert play(tmp_path / "a.jpg")[0].info.rate_hz is None


def test_a_jpeg_taken_on_its_side_is_turned_upright(tmp_path):
    (tmp_path / "a.jpg").write_bytes(jpeg(block(np.rot90(LARGE).copy()), orientation=6))
    assert np.array_equal(read_image(tmp_path / "a.jpg"), LARGE)


def test_a_jpeg_that_lost_a_segment_is_refused(tmp_path):
    data = jpeg(block(LARGE))
    (tmp_path / "a.jpg").write_bytes(data[:60_014] + data[120_026:])
    with pytest.raises(ValueError, match="FLIR data is missing"):
        read_image(tmp_path / "a.jpg")


@pytest.mark.parametrize("floats", [None, dict.fromkeys(FLOATS, 0.0)], ids=["absent", "empty"])
def test_a_file_with_no_calibration_claims_no_scale(tmp_path, floats):
    (tmp_path / "a.fff").write_bytes(block(SCENES[0], floats=floats))
    camera, played = play(tmp_path / "a.fff")
    assert same(played, SCENES[:1])
    assert FlirScale.among(camera.info.settings) is None


@pytest.mark.parametrize("coding", ["raw", "png", "jpeg-ls"])
def test_exiftool_reads_the_same_counts_from_our_test_files(tmp_path, coding):
    (tmp_path / "a.seq").write_bytes(b"".join(sequence(coding)))
    assert np.array_equal(list(exiftool_counts(tmp_path / "a.seq")), SCENES)


@pytest.mark.parametrize("name", REAL)
def test_real_files_give_exiftool_s_counts(tmp_path, name):
    files = [path := shared_data("flir") / name]
    if name.endswith(".csq"):  # ExifTool finds only its first frame, so it is given each alone.
        parts = path.read_bytes().split(b"FFF\0RTP")[1:]
        files = [tmp_path / f"{number}.fff" for number in range(len(parts))]
        for file, part in zip(files, parts, strict=True):
            file.write_bytes(b"FFF\0RTP" + part + bytes(4))
    camera, played = play(path, thermal=True)
    assert same(played, list(exiftool_counts(*files)))
    assert not camera.losses


@pytest.mark.parametrize("name", REAL[:4])
def test_real_jpegs_give_flyr_s_temperatures(name):
    path = shared_data("flir") / name
    camera, [frame] = play(path)
    assert np.abs(kelvin(camera, frame) - flyr.unpack(str(path)).kelvin).max() < 0.01


@reusing_tmp_path
@given(st.floats(0.5, 1), st.floats(0, 100), st.floats(0.05, 1), st.floats(0.6, 1))
def test_any_conditions_give_flyr_s_temperatures(tmp_path, emissivity, metres, humidity, window):
    floats = FLOATS | {0x20: emissivity, 0x24: metres, 0x3C: humidity, 0x34: window}
    counts = SCENES[0, 5:]
    (tmp_path / "a.jpg").write_bytes(jpeg(block(counts, floats=floats)))
    camera, [frame] = play(tmp_path / "a.jpg")
    ours = kelvin(camera, frame)
    assert np.abs(ours - flyr.unpack(str(tmp_path / "a.jpg")).kelvin).max() < 0.01
    assert FlirScale.among(camera.info.settings).counts(ours) == pytest.approx(counts)


def test_a_change_of_range_keeps_temperatures_true_and_is_told(tmp_path, caplog):
    scene = SCENES[0, 5:]
    (tmp_path / "a.seq").write_bytes(block(scene) + block(scene - 700, planck_o=-1800))
    assert same(play(tmp_path / "a.seq")[1], [scene, scene])
    assert "first frame's temperature scale" in caplog.text


@reusing_tmp_path
@given(st.sampled_from(CODINGS), st.integers(1, 5), st.floats(0.001, 0.99))
def test_a_truncated_sequence_gives_its_whole_frames_and_counts_one(tmp_path, coding, whole, share):
    blocks = sequence(coding)
    rest = blocks[whole][: int(share * len(blocks[whole]))]
    (tmp_path / "a.seq").write_bytes(b"".join(blocks[:whole]) + rest)
    camera, played = play(tmp_path / "a.seq")
    assert same(played, SCENES[:whole])
    assert camera.losses == {Loss.UNREADABLE: 1}


@pytest.mark.parametrize("place", [slice(0, 64), slice(112, 116)], ids=["header", "a length"])
def test_frames_after_a_damaged_one_are_found(tmp_path, place):
    blocks = [bytearray(each) for each in sequence()]
    blocks[2][place] = b"\x7f" * (place.stop - place.start)
    blocks[2][2670:2674] = bytes(4)
    (tmp_path / "a.seq").write_bytes(b"".join(blocks))
    camera, played = play(tmp_path / "a.seq")
    assert same(played, np.delete(SCENES, 2, axis=0))
    assert ([frame.id for frame in played], camera.losses.total()) == ([0, 1, 3, 4, 5], 1)


def test_padding_between_frames_is_no_damage(tmp_path):
    (tmp_path / "a.seq").write_bytes(bytes(100).join(sequence()) + bytes(100))
    camera, played = play(tmp_path / "a.seq")
    assert same(played, SCENES)
    assert not camera.losses


@reusing_tmp_path
@given(
    st.sampled_from(CODINGS),
    st.booleans(),
    st.dictionaries(st.integers(0, 300) | st.integers(2660, 2760), st.integers(0, 255)),
)
def test_damage_gives_frames_or_a_message(tmp_path, coding, in_jpeg, changes):
    blocks = sequence(coding)
    data = jpeg(damaged(blocks[0], changes)) if in_jpeg else damaged(b"".join(blocks), changes)
    (tmp_path / "a.seq").write_bytes(data)
    assert plays_or_is_named(tmp_path / "a.seq")
