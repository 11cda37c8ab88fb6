import struct

import cv2
import numpy as np
import pytest
import tifffile
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from drivers.camera import Loss
from drivers.files.images import write_image
from drivers.locator import open_camera
from drivers.stream import FrameStream

STACK = np.random.default_rng(0).integers(65536, size=(12, 24, 32), dtype=np.uint16)
reusing_tmp_path = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def play(path, **options):
    with open_camera(str(path), **options) as camera:
        return camera, list(FrameStream(camera))


def same(played, stack):
    return np.array_equal([frame.counts for frame in played], stack)


def xvi(stack, footer=16, start=1024):
    _, height, width = stack.shape
    size = stack[0].nbytes
    fields = (2, 1, size + footer, 8 * stack.itemsize, width, height, 50, start, 0, size)
    header = struct.pack("<10I4B2I", *fields, 0, 1, stack.itemsize, 0, 7, 4242)
    return header.ljust(start, b"\0") + b"".join(f.tobytes() + b"\xff" * footer for f in stack)


def write_video(path, codec, stack):
    depth = cv2.CV_16U if stack.dtype == np.uint16 else cv2.CV_8U
    options = [cv2.VIDEOWRITER_PROP_DEPTH, depth, cv2.VIDEOWRITER_PROP_IS_COLOR, stack.ndim - 3]
    fourcc = cv2.VideoWriter.fourcc(*codec)
    video = cv2.VideoWriter(path, cv2.CAP_FFMPEG, fourcc, 25, stack.shape[2:0:-1], options)
    for pixels in stack:
        video.write(pixels)
    video.release()


def test_a_folder_skips_and_counts_what_it_cannot_use(tmp_path, caplog):
    for index, counts in enumerate(STACK):
        write_image(tmp_path / f"{index}.png", counts)
    (tmp_path / "0.png").write_text("not an image")
    write_image(tmp_path / "5.png", STACK[0, :9])
    camera, played = play(tmp_path)
    assert [frame.id for frame in played] == [1, 2, 3, 4, 6, 7, 8, 9, 10, 11]
    assert same(played, np.delete(STACK, [0, 5], axis=0))
    assert camera.losses == {Loss.UNREADABLE: 2}
    assert "5.png: it is 32x9" in caplog.text


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"compression": "lzw"},
        {"imagej": True},
        {"truncate": True},
        {"imagej": True, "truncate": True, "byteorder": ">"},
    ],
    ids=str,
)
def test_tiff_stacks(tmp_path, options):
    tifffile.imwrite(tmp_path / "a.tif", STACK, **options)
    camera, played = play(tmp_path / "a.tif")
    assert same(played, STACK)
    assert not camera.losses


def test_a_stack_keeps_imagej_s_frame_interval(tmp_path):
    tifffile.imwrite(tmp_path / "a.tif", STACK, imagej=True, metadata={"finterval": 0.1})
    assert play(tmp_path / "a.tif")[1][5].camera_time_s == pytest.approx(0.5)


@pytest.mark.parametrize("options", [{}, {"imagej": True}, {"compression": "zlib"}], ids=str)
def test_a_truncated_stack_gives_its_whole_frames_and_admits_the_rest(tmp_path, options):
    path = tmp_path / "a.tif"
    tifffile.imwrite(path, STACK, **options)
    path.write_bytes(path.read_bytes()[: int(5.9 * STACK[0].nbytes)])
    camera, played = play(path)
    assert same(played, STACK[:5])
    assert camera.losses[Loss.UNREADABLE] > 0


def test_a_stack_of_floats_has_one_scale(tmp_path):
    celsius = np.stack([np.full((4, 5), value, np.float32) for value in (20.5, 21, 0.5)])
    tifffile.imwrite(tmp_path / "a.tif", celsius, photometric="minisblack")
    assert [frame.counts[0, 0] for frame in play(tmp_path / "a.tif")[1]] == [29365, 29415, 27365]


@pytest.mark.parametrize("stack", [STACK, STACK.astype(np.uint8)], ids=["16", "8"])
def test_lossless_video_keeps_every_bit(tmp_path, stack):
    write_video(tmp_path / "Çağla %d.MKV", "FFV1", stack)
    camera, played = play(tmp_path / "Çağla %d.MKV")
    assert same(played, stack)
    assert (camera.info.bit_depth, camera.info.rate_hz) == (8 * stack.itemsize, 25)
    assert played[10].camera_time_s == pytest.approx(0.4)
    assert not camera.losses


def test_a_truncated_video_admits_its_loss(tmp_path):
    path = tmp_path / "a.avi"
    write_video(path, "MJPG", np.tile(STACK.astype(np.uint8), (5, 2, 2)))
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    camera, played = play(path)
    assert 10 < len(played) < 40
    assert len(played) + camera.losses[Loss.UNREADABLE] == 60


def test_false_colour_video_is_refused_as_thermal(tmp_path):
    coloured = [cv2.applyColorMap(frame, cv2.COLORMAP_JET) for frame in STACK.astype(np.uint8)]
    write_video(tmp_path / "a.mkv", "FFV1", np.array(coloured))
    with pytest.raises(ValueError, match="palette"):
        play(tmp_path / "a.mkv", thermal=True)


@reusing_tmp_path
@given(st.integers(0, 64), st.sampled_from([np.uint8, np.uint16]), st.integers(0, 3000))
def test_xvi_gives_every_whole_frame(tmp_path, footer, dtype, cut):
    stack, data = STACK.astype(dtype), xvi(STACK.astype(dtype), footer)
    (tmp_path / "a.XVI").write_bytes(data[: len(data) - cut])
    camera, played = play(tmp_path / "a.XVI")
    whole = (len(data) - cut - 1024 + footer) // (stack[0].nbytes + footer)
    assert same(played, stack[:whole])
    assert (camera.info.serial, camera.info.rate_hz) == ("4242", 50)


@reusing_tmp_path
@given(st.dictionaries(st.integers(0, 51), st.integers(0, 255), max_size=4))
def test_a_damaged_xvi_header_gives_frames_of_its_size_or_a_message(tmp_path, changes):
    data = bytearray(xvi(STACK))
    for at, byte in changes.items():
        data[at] = byte
    (tmp_path / "a.xvi").write_bytes(data)
    try:
        camera, played = play(tmp_path / "a.xvi")
        outcome = {frame.counts.shape for frame in played} == {
            (camera.info.height, camera.info.width)
        }
    except ValueError as error:
        outcome = "a.xvi" in str(error)
    assert outcome


@pytest.mark.parametrize("name", ["a.mp4", "a.xvi", "a.tif", "a.png", "a.docx"])
@pytest.mark.parametrize("content", [b"", b"II*\0 is not what it seems" * 9])
def test_what_cannot_be_played_is_named(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(ValueError, match=name):
        play(tmp_path / name)


def test_missing_and_empty_places_are_named(tmp_path):
    with pytest.raises(ValueError, match="holds no images"):
        play(tmp_path)
    with pytest.raises(FileNotFoundError, match="nowhere"):
        play(tmp_path / "nowhere")
