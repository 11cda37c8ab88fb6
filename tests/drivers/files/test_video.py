from datetime import UTC, datetime
from fractions import Fraction

import av
import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from drivers.camera import Loss
from tests.drivers.files.playing import (
    STACK,
    damaged,
    play,
    plays_or_is_named,
    reusing_tmp_path,
    same,
)

GREY = np.tile(STACK.astype(np.uint8), (5, 2, 2))


def frame_of(pixels, layout):
    """Grey values, stored as they are, in any planar layout."""
    frame = av.VideoFrame(*pixels.shape[::-1], layout)
    bits = frame.format.components[0].bits
    dtype = "u1" if bits == 8 else ">u2" if layout.endswith("be") else "<u2"
    for index, plane in enumerate(frame.planes):
        rows = np.frombuffer(plane, dtype).reshape(plane.height, -1)
        is_chroma = index and layout.startswith("yuv")
        rows[:, : plane.width] = 1 << bits - 1 if is_chroma else pixels
    return frame


def write(path, frames, codec=None, ticks=None, sound_s=0, rotation=0, tags=None, **options):
    with path.open("wb") as file, av.open(file, "w", container_options=options) as container:
        container.metadata.update(tags or {})
        video = container.add_stream(codec or ("png" if path.suffix == ".mov" else "ffv1"), 25)
        coder = video.codec_context
        coder.width, coder.height = frames[0].width, frames[0].height
        coder.pix_fmt = frames[0].format.name
        if rotation:
            video.set_display_rotation(rotation)
        sound = container.add_stream("mp2", 32000, layout="mono") if sound_s else None
        for tick, frame in zip(ticks or range(len(frames)), frames, strict=True):
            frame.pts, frame.time_base = tick, Fraction(1, 25)
            container.mux(video.encode(frame))
        container.mux(video.encode())
        if sound:
            samples = np.zeros((1, round(32000 * sound_s)), np.int16)
            silence = av.AudioFrame.from_ndarray(samples, "s16", "mono")
            silence.sample_rate, silence.pts = 32000, 0
            container.mux([*sound.encode(silence), *sound.encode()])
    return path


def grey(layout="gray"):
    return [frame_of(pixels, layout) for pixels in GREY]


@pytest.mark.parametrize(
    ("layout", "bits"),
    [
        *[("gray", 8), ("gray10le", 10), ("gray12le", 12), ("gray14le", 14), ("gray16le", 16)],
        *[("yuv420p10le", 10), ("yuv444p12le", 12), ("yuv422p16le", 16), ("gbrp14le", 14)],
        ("gray16be", 16),
    ],
)
def test_every_bit_is_kept_as_it_is_stored(tmp_path, layout, bits):
    stack, name = STACK >> 16 - bits, "a.mov" if layout.endswith("be") else "Çağla %d.MKV"
    path = write(tmp_path / name, [frame_of(each, layout) for each in stack])
    camera, played = play(path, thermal=True)
    assert same(played, stack)
    assert (camera.info.bit_depth, camera.info.rate_hz, camera.losses) == (bits, 25, {})
    assert played[10].camera_time_s == pytest.approx(0.4)


def test_8_bit_video_has_the_levels_that_a_player_shows(tmp_path):
    frames = [frame.reformat(format="yuv420p") for frame in grey()]
    played = play(write(tmp_path / "a.mkv", frames), thermal=True)[1]
    assert np.abs(np.array([frame.counts for frame in played], int) - GREY).max() <= 1


def test_uneven_times_are_kept_and_are_no_loss(tmp_path):
    ticks = [100 + tick + 30 * (tick > 20) for tick in range(60)]
    camera, played = play(write(tmp_path / "a.mkv", grey(), ticks=ticks))
    assert [frame.camera_time_s for frame in played] == pytest.approx((np.array(ticks) - 100) / 25)
    assert not camera.losses


@pytest.mark.parametrize("name", ["a.mkv", "a.mp4", "a.avi", "a.ts", "a.mov"])
@pytest.mark.parametrize("sound_s", [0, 1, 4])
def test_sound_of_any_length_is_no_damage(tmp_path, caplog, name, sound_s):
    camera, played = play(write(tmp_path / name, grey("yuv420p"), "libx264", sound_s=sound_s))
    assert (len(played), camera.losses, caplog.messages) == (60, {}, [])


def test_frames_that_an_editor_trimmed_off_are_no_loss(tmp_path):
    path = write(tmp_path / "a.mp4", grey("yuv420p"), "libx264", ticks=range(-15, 45))
    camera, played = play(path)
    assert (len(played), camera.losses) == (45, {})


@pytest.mark.parametrize(
    ("name", "options"), [("a.avi", {}), ("a.mkv", {}), ("a.mov", {"movflags": "frag_keyframe"})]
)
def test_a_truncated_video_admits_its_loss(tmp_path, name, options):
    path = write(tmp_path / name, grey(), **options)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    camera, played = play(path)
    assert 10 < len(played) < 40
    assert same(played, GREY[: len(played)])
    lost = camera.losses[Loss.UNREADABLE]
    assert lost > 0 if options else len(played) + lost == 60


def test_a_damaged_stretch_is_counted_and_passed(tmp_path):
    path = write(tmp_path / "a.mkv", grey(), cluster_size_limit="9000")
    data = path.read_bytes()
    path.write_bytes(data[:50_000] + bytes(20_000) + data[70_000:])
    camera, played = play(path)
    assert len(played) + camera.losses[Loss.UNREADABLE] == 60 > len(played)
    assert np.array_equal(played[-1].counts, GREY[-1])


def test_a_video_filmed_on_its_side_is_turned_upright(tmp_path):
    path = write(tmp_path / "a.mov", grey(), rotation=90)
    assert np.array_equal(play(path)[1][0].counts, np.rot90(GREY[0]))


@pytest.mark.parametrize("name", ["a.mkv", "a.mov"])
def test_a_video_has_its_own_date_or_none(tmp_path, name):
    dated = write(tmp_path / name, grey(), tags={"creation_time": "2021-03-04T05:06:07Z"})
    assert play(dated)[1][25].taken_at == datetime(2021, 3, 4, 5, 6, 8, tzinfo=UTC)
    assert play(write(tmp_path / name, grey()))[1][25].taken_at is None


@pytest.mark.parametrize("layout", ["bgr0", "yuv420p", "yuv420p10le"])
def test_false_colour_is_refused_as_thermal(tmp_path, layout):
    ramp = np.tile(np.arange(0, 256, 4, np.uint8), (48, 1))
    frame = av.VideoFrame.from_ndarray(cv2.applyColorMap(ramp, cv2.COLORMAP_JET), "bgr24")
    with pytest.raises(ValueError, match="palette"):
        play(write(tmp_path / "a.mkv", [frame.reformat(format=layout)]), thermal=True)


def test_a_playlist_opens_no_other_file(tmp_path):
    write(tmp_path / "other.mkv", grey())
    (tmp_path / "a.mp4").write_text("ffconcat version 1.0\nfile other.mkv\n")
    with pytest.raises(ValueError, match="no video"):
        play(tmp_path / "a.mp4")


@reusing_tmp_path
@given(
    st.sampled_from(["a.mkv", "a.avi", "a.mov"]),
    st.dictionaries(st.integers(-900, 900), st.integers(0, 255), max_size=6),
)
def test_damage_gives_frames_or_a_message(tmp_path, name, changes):
    path = write(tmp_path / name, grey()[:3])
    path.write_bytes(damaged(path.read_bytes(), changes))
    assert plays_or_is_named(path)
