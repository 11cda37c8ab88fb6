import numpy as np
import pytest
import tifffile
from PIL import Image

from drivers.camera import Loss
from drivers.files.images import write_image
from tests.drivers.files.playing import STACK, play, same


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


@pytest.mark.parametrize("name", ["a.mp4", "a.xvi", "a.tif", "a.png", "a.docx", "a.seq", "a.csv"])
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


@pytest.mark.parametrize(
    ("metadata", "interval_s"),
    [
        ({"imagej": True, "metadata": {"finterval": 40, "tunit": "ms"}}, 0.04),
        ({"imagej": True, "metadata": {"fps": 9}}, 1 / 9),
        ({"ome": True, "metadata": {"TimeIncrement": 125, "TimeIncrementUnit": "ms"}}, 0.125),
    ],
    ids=["ImageJ in ms", "ImageJ's rate", "OME"],
)
def test_a_stack_s_times_are_read_in_their_unit(tmp_path, metadata, interval_s):
    tifffile.imwrite(tmp_path / "a.tif", STACK, **metadata)
    assert play(tmp_path / "a.tif")[1][5].camera_time_s == pytest.approx(5 * interval_s)


def test_interleaved_channels_are_not_played_as_frames(tmp_path):
    tifffile.imwrite(tmp_path / "a.tif", STACK.reshape(6, 2, 24, 32), imagej=True)
    with pytest.raises(ValueError, match="2 channels"):
        play(tmp_path / "a.tif")


def test_three_frames_that_tifffile_saved_as_colour_planes_are_frames(tmp_path):
    tifffile.imwrite(tmp_path / "a.tif", STACK[:3], photometric="rgb", planarconfig="separate")
    assert same(play(tmp_path / "a.tif", thermal=True)[1], STACK[:3])


@pytest.mark.parametrize("name", ["a.gif", "a.png", "a.webp"])
def test_an_animation_gives_every_frame_at_its_time(tmp_path, name):
    first, *others = (Image.fromarray(frame) for frame in STACK[:5].astype(np.uint8))
    durations = [100, 100, 300, 100, 100]
    first.save(tmp_path / name, save_all=True, append_images=others, duration=durations, lossless=1)
    camera, played = play(tmp_path / name, thermal=True)
    assert same(played, STACK[:5].astype(np.uint8))
    assert [frame.camera_time_s for frame in played] == pytest.approx([0, 0.1, 0.2, 0.5, 0.6])
    assert (camera.info.rate_hz, camera.losses) == (10, {})


def test_pgm_images_may_follow_one_another(tmp_path):
    stack = STACK >> 2
    images = [b"P5 32 24 16383\n" + frame.astype(">u2").tobytes() for frame in stack]
    (tmp_path / "a.pgm").write_bytes(b"".join(images))
    camera, played = play(tmp_path / "a.pgm")
    assert same(played, stack)
    assert camera.info.bit_depth == 14


def test_no_frame_of_floats_is_clipped_by_the_first_one_s_range(tmp_path):
    stack = np.random.default_rng(0).normal(0, 0.1, (5, 24, 32)).astype(np.float32)
    stack[3, 5:15, 5:15] += 900
    tifffile.imwrite(tmp_path / "a.tif", stack)
    counts = np.array([frame.counts for frame in play(tmp_path / "a.tif")[1]])
    assert np.corrcoef(counts.ravel(), stack.ravel())[0, 1] > 0.999999
    assert counts[0].std() > 3


def test_a_folder_s_rate_is_the_user_s_to_state(tmp_path):
    for index, counts in enumerate(STACK):
        write_image(tmp_path / f"{index}.png", counts)
    assert play(tmp_path)[0].info.rate_hz is None
    camera, played = play(f"{tmp_path}?rate_hz=8")
    assert (camera.info.rate_hz, played[4].camera_time_s) == (8, pytest.approx(0.5))
    for query, cause in [("rate_hz=0", "above 0"), ("fps=8", "Use rate_hz"), ("unit=R", "C, F")]:
        with pytest.raises(ValueError, match=cause):
            play(f"{tmp_path}?{query}")


def test_a_folder_of_mixed_types_loses_no_depth(tmp_path):
    write_image(tmp_path / "1.png", STACK[0])
    write_image(tmp_path / "2.tif", np.linspace(20, 37, 24 * 32, dtype="f4").reshape(24, 32))
    assert len(np.unique(play(tmp_path)[1][1].counts)) == 24 * 32


def test_swapped_bytes_are_refused_by_name_until_the_user_swaps_them(tmp_path):
    counts = np.random.default_rng(0).normal(15_900, 40, (48, 64)).astype(np.uint16)
    write_image(tmp_path / "a.png", counts.byteswap())
    with pytest.raises(ValueError, match=r"byte order.*swap_bytes=true"):
        play(tmp_path / "a.png", thermal=True)
    assert same(play(f"{tmp_path / 'a.png'}?swap_bytes=true", thermal=True)[1], [counts])
