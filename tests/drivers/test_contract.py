"""What every driver promises, checked through `open_camera`. A new driver adds a source here."""

import struct
import time
from contextlib import closing
from itertools import islice, pairwise

import cv2
import numpy as np
import pytest
import tifffile

from drivers.camera import CameraError, CameraInfo, EndOfStream, Frame, FrameStatus, Loss, Shutter
from drivers.files.recording import RecordingWriter
from drivers.locator import open_camera
from drivers.stream import FrameStream
from tests.drivers.files.flir_files import block
from tests.peers.network import CAMERA
from tests.prerequisites import shared_data

FRAMES = 6
DEEP = np.random.default_rng(0).integers(300, 60_000, (FRAMES, 48, 64), np.uint16)
SHALLOW = (DEEP >> 8).astype(np.uint8)
GOBI = "?settle_s=0.3&width=160&height=120"


def image(pixels):
    def source(request, folder):
        cv2.imwrite(str(folder / "image.png"), pixels[0])
        return folder / "image.png", None, pixels[:1]

    return source


def image_folder(request, folder):
    for index, pixels in enumerate(DEEP):
        cv2.imwrite(str(folder / f"{index + 7}.png"), pixels)
    return folder, None, DEEP


def tiff_stack(request, folder):
    tifffile.imwrite(folder / "stack.tif", DEEP, photometric="minisblack")
    return folder / "stack.tif", None, DEEP


def video(request, folder):
    writer = cv2.VideoWriter(
        str(folder / "clip.avi"), cv2.VideoWriter.fourcc(*"FFV1"), 25, (64, 48), isColor=False
    )
    for pixels in SHALLOW:
        writer.write(pixels)
    writer.release()
    return folder / "clip.avi", None, SHALLOW


def recording(request, folder):
    info = CameraInfo("Model", "1", 64, 48, 16, 50.0, live=True)
    with closing(RecordingWriter(folder / "take.tif", info)) as writer:
        for index, pixels in enumerate(DEEP):
            writer.write(Frame(pixels, index, index / 50, 1e9 + index / 50))
    return folder / "take.tif", None, DEEP


def xvi(request, folder):
    footer, size = bytes(32), DEEP[0].nbytes
    fields = (2, 1, size + len(footer), 16, 64, 48, 50, 1024, 0, size, 1, 1, 2, 0, 1, 1)
    header = struct.pack("<10I4B2I", *fields).ljust(1024, b"\0")
    (folder / "take.xvi").write_bytes(header + b"".join(each.tobytes() + footer for each in DEEP))
    return folder / "take.xvi", None, DEEP


def simulator(request, folder):
    return "sim://?scene=empty", None, None


def viky(request, folder):
    return "gentl://0?rate_hz=50", request.getfixturevalue("viky"), None


def aravis(request, folder):
    request.getfixturevalue("network").start("aravis")
    return f"gige://{CAMERA}?width=64&height=48&rate_hz=50", None, None


def gobi_by_gige(request, folder):
    request.getfixturevalue("gobi")
    return f"gige://{CAMERA}{GOBI}", None, None


def gobi_by_gentl(request, folder):
    request.getfixturevalue("gobi")
    return f"gentl://{GOBI}", request.getfixturevalue("producer"), None


def described_as(model, transport):
    """A fake camera behind a real one's description."""

    def source(request, folder):
        request.getfixturevalue("network").start("flir", shared_data(f"genicam/FLIR_{model}.xml"))
        cti = request.getfixturevalue("producer") if transport == "gentl" else None
        return f"{transport}://?settle_s=0.3", cti, None

    return pytest.param(source, id=f"{model} by {transport}")


def flir_sequence(request, folder):
    (folder / "a.seq").write_bytes(b"".join(map(block, DEEP)))
    return folder / "a.seq", None, DEEP


def numpy_array(request, folder):
    np.save(folder / "a.npy", DEEP)
    return folder / "a.npy", None, DEEP


FILES = [
    pytest.param(image(SHALLOW), id="8-bit image"),
    pytest.param(image(DEEP), id="16-bit image"),
    *(image_folder, tiff_stack, video, recording, xvi, flir_sequence, numpy_array),
]
SHUTTERED = [
    simulator,
    gobi_by_gige,
    gobi_by_gentl,
    *(described_as("A35", by) for by in ("gige", "gentl")),
]
LIVE = [*SHUTTERED, viky, aravis, *(described_as("SC6700", by) for by in ("gige", "gentl"))]


@pytest.fixture
def prepared(source, request, tmp_path):
    """A locator, a GenTL producer, and the pixels that a file holds."""
    (tmp_path / "source").mkdir()
    locator, cti, pixels = source(request, tmp_path / "source")
    return str(locator), cti, pixels


@pytest.fixture
def camera(prepared):
    with open_camera(*prepared[:2]) as camera:
        yield camera


def first(camera, count):
    return list(islice(FrameStream(camera), count))


@pytest.mark.parametrize("source", FILES + LIVE)
def test_frames_match_the_info_come_in_order_and_belong_to_the_receiver(camera):
    info, frames, copies = camera.info, [], []
    for frame in islice(FrameStream(camera), 40):  # More than any driver has buffers.
        frames.append(frame)
        copies.append(frame.counts.copy())
    camera.close()
    assert info.model
    assert frames
    for frame, copy in zip(frames, copies, strict=True):
        assert (frame.counts.dtype, frame.counts.shape) == (np.uint16, (info.height, info.width))
        assert frame.counts.max() < 2**info.bit_depth
        assert frame.counts.flags.writeable
        assert frame.status is FrameStatus.OK
        assert type(frame.id) is int
        np.testing.assert_array_equal(frame.counts, copy)
    for earlier, later in pairwise(frames):
        assert earlier.id < later.id
        assert earlier.camera_time_s <= later.camera_time_s
        assert not np.shares_memory(earlier.counts, later.counts)
    assert set(camera.losses) <= set(Loss)
    assert frames[-1].id - frames[0].id + 1 - len(frames) <= camera.losses.total()


@pytest.mark.parametrize("source", FILES + LIVE)
def test_closing_is_final_may_be_repeated_and_frees_the_source(prepared, camera):
    first(camera, 1)
    camera.close()
    camera.close()
    with pytest.raises(CameraError):
        camera.read()
    with open_camera(*prepared[:2]) as again:
        assert first(again, 1)
        assert (again.info.serial, again.info.width) == (camera.info.serial, camera.info.width)


@pytest.mark.parametrize("source", FILES)
def test_a_file_gives_every_pixel_unchanged_and_then_stays_at_its_end(prepared, camera):
    assert not camera.info.live
    assert not isinstance(camera, Shutter)
    np.testing.assert_array_equal([frame.counts for frame in FrameStream(camera)], prepared[2])
    assert not camera.losses.total()
    with pytest.raises(EndOfStream):
        camera.read()


@pytest.mark.parametrize("source", LIVE)
def test_a_live_source_keeps_its_own_pace_and_a_read_its_timeout(camera):
    start_s = time.time()
    frames = first(camera, 15)
    assert camera.info.live
    assert start_s - 1 < frames[0].host_time_s <= frames[-1].host_time_s <= time.time()
    period_s = np.median(np.diff([frame.camera_time_s for frame in frames]))
    assert period_s == pytest.approx(1 / camera.info.rate_hz, rel=0.5)
    assert any(camera.read(0) is None for _ in range(300))


@pytest.mark.parametrize("source", SHUTTERED)
def test_a_shutter_freezes_frames_on_demand_even_while_held_and_then_lets_go(camera):
    assert isinstance(camera, Shutter)
    with camera.hold_shutter():
        camera.calibrate_shutter()
        statuses = (frame.status for frame in islice(FrameStream(camera), 250))
        assert FrameStatus.FROZEN in statuses
        assert FrameStatus.OK in statuses
