import struct
import subprocess
import sys
import zlib
from itertools import accumulate
from pathlib import Path

import cv2
import numpy as np
import pytest
import tifffile
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image, ImageOps

from drivers.files.images import list_images, read_image, write_image
from drivers.files.order import expand_wildcards, in_natural_order

RAMP = (np.arange(48 * 64).reshape(48, 64) * 21).astype(np.uint16)
GREY = (RAMP >> 8).astype(np.uint8)
ENDINGS = [".png", ".tif", ".jpg", ".bmp", ".webp", ".pgm", ".gif"]


@pytest.mark.parametrize("name", ["a.png", "a.TIF", "a.pgm", "Çağla 耳/a.PNG"])
@pytest.mark.parametrize("pixels", [RAMP, RAMP >> 2, GREY], ids=["16", "14", "8"])
def test_counts_come_back_as_written(tmp_path, name, pixels):
    write_image(tmp_path / name, pixels)
    counts = read_image(tmp_path / name)
    assert counts.dtype == np.uint16
    assert counts.flags.writeable
    assert np.array_equal(counts, pixels)
    assert [path.name for path in (tmp_path / name).parent.iterdir()] == [name.split("/")[-1]]


def test_16_bits_are_not_written_to_a_format_that_would_lose_them(tmp_path):
    with pytest.raises(ValueError, match=r"Use \.png"):
        write_image(tmp_path / "a.jpg", RAMP)


@pytest.mark.parametrize(
    "options",
    [{"compression": "lzw"}, {"byteorder": ">"}, {"bigtiff": True}, {"tile": (16, 16)}],
    ids=str,
)
def test_tiff_dialects(tmp_path, options):
    tifffile.imwrite(tmp_path / "a.tif", RAMP, **options)
    assert np.array_equal(read_image(tmp_path / "a.tif"), RAMP)


def test_signed_pixels_keep_their_order(tmp_path):
    tifffile.imwrite(tmp_path / "a.tif", np.array([[-32768, -1, 32767]], np.int16))
    assert read_image(tmp_path / "a.tif").tolist() == [[0, 32767, 65535]]


def test_white_is_high_whatever_the_tiff_calls_zero(tmp_path):
    tifffile.imwrite(tmp_path / "a.tif", 65535 - RAMP, photometric="miniswhite")
    assert np.array_equal(read_image(tmp_path / "a.tif"), RAMP)


@pytest.mark.parametrize("ending", [".png", ".tif"])
@pytest.mark.parametrize("mode", ["RGB", "RGBA", "LA", "P"])
def test_grey_stays_the_same_in_any_colour_mode(tmp_path, mode, ending):
    Image.fromarray(GREY).convert(mode).save(tmp_path / f"a{ending}")
    assert np.array_equal(read_image(tmp_path / f"a{ending}", thermal=True), GREY)


def test_16_bit_rgb_keeps_its_low_byte(tmp_path):
    cv2.imwrite(tmp_path / "a.png", np.dstack([RAMP] * 3))
    assert np.array_equal(read_image(tmp_path / "a.png", thermal=True), RAMP)


@pytest.mark.parametrize(
    ("values", "counts"),
    [
        ([-10.5, 21.0, 36.6], [26265, 29415, 30975]),
        ([262.65, 294.15, 309.75], [26265, 29415, 30975]),
        ([0.0, 0.25, 1.0], [0, 16384, 65535]),
        ([3.0, 120.0, 255.0], [3, 120, 255]),
        ([15000.4, 16000.6, 17000.0], [15000, 16001, 17000]),
        ([20.5, np.nan, 30.5], [29365, 29865, 30365]),
    ],
    ids=["celsius", "kelvin", "unit", "8-bit", "counts", "hole"],
)
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_floats_are_scaled_by_what_they_must_be(tmp_path, values, counts, dtype):
    tifffile.imwrite(tmp_path / "a.tif", np.array([values], dtype))
    assert read_image(tmp_path / "a.tif").tolist() == [counts]


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("ending", [".png", ".jpg", ".tif"])
def test_exif_rotation_is_applied_as_pillow_does(tmp_path, orientation, ending):
    image = Image.fromarray(GREY)
    image.getexif()[274] = orientation
    image.save(tmp_path / f"a{ending}", exif=image.getexif())
    upright = np.asarray(ImageOps.exif_transpose(image))
    assert np.abs(read_image(tmp_path / f"a{ending}").astype(int) - upright).max() < 6


@pytest.mark.parametrize("palette", ["INFERNO", "JET", "HOT", "TURBO", "VIRIDIS"])
@pytest.mark.parametrize("person_px", [12, 40])
def test_false_colour_is_refused_only_as_thermal(tmp_path, palette, person_px):
    scene = np.zeros((48, 64), np.uint8)
    scene[-person_px:, :person_px] = np.linspace(120, 230, person_px)
    cv2.imwrite(tmp_path / "a.png", cv2.applyColorMap(scene, getattr(cv2, f"COLORMAP_{palette}")))
    assert read_image(tmp_path / "a.png").shape == scene.shape
    with pytest.raises(ValueError, match=r"a\.png.*palette"):
        read_image(tmp_path / "a.png", thermal=True)


def test_a_coloured_overlay_does_not_make_false_colour(tmp_path):
    overlaid = np.dstack([GREY] * 3)
    overlaid[:, -3:] = (255, 40, 0)
    write_image(tmp_path / "a.png", overlaid)
    assert np.array_equal(read_image(tmp_path / "a.png", thermal=True)[:, :-3], GREY[:, :-3])


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("share", [0, 0.01, 0.6])
def test_truncated_files_are_named(tmp_path, ending, share):
    path = tmp_path / f"cut{ending}"
    write_image(path, np.random.default_rng(0).integers(256, size=(64, 64), dtype=np.uint8))
    path.write_bytes(path.read_bytes()[: int(share * path.stat().st_size)])
    with pytest.raises(ValueError, match=r"Cannot read .*cut"):
        read_image(path)


@pytest.mark.parametrize("side", [9_000, 10_000, 100_000])
def test_oversized_images_are_refused_on_their_header(tmp_path, side):
    write_image(tmp_path / "a.png", GREY)
    data = bytearray((tmp_path / "a.png").read_bytes())
    data[16:24] = struct.pack(">II", side, side)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    (tmp_path / "a.png").write_bytes(data)
    with pytest.raises(ValueError, match="64,000,000"):
        read_image(tmp_path / "a.png")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=150)
@given(st.sampled_from(ENDINGS), st.dictionaries(st.integers(0, 200), st.integers(0, 255)))
def test_damage_gives_counts_or_a_value_error(tmp_path, ending, changes):
    path = tmp_path / f"a{ending}"
    write_image(path, GREY)
    data = bytearray(path.read_bytes())
    for at, byte in changes.items():
        data[at % len(data)] = byte
    path.write_bytes(data)
    try:
        outcome = read_image(path)
    except ValueError as error:
        outcome = str(error)
    assert path.name in outcome if isinstance(outcome, str) else outcome.ndim == 2


def test_listing_is_in_natural_order_without_the_system_s_files(tmp_path):
    names = ["f10.PNG", "F2.jpg", "f1.tiff", "Thumbs.db", "._f1.png", ".DS_Store", "notes.txt"]
    for name in names:
        (tmp_path / name).touch()
    (tmp_path / "folder.png").mkdir()
    assert [path.name for path in list_images(tmp_path)] == ["f1.tiff", "F2.jpg", "f10.PNG"]


@pytest.mark.parametrize(
    "names",
    [
        ["1700000000.0537174", "1700000000.133752", "1700000000.2137868", "1700000001.0"],
        ["t0.04", "t0.08", "t0.1", "t0.12", "t1.0", "t10.5"],
        ["t0.25", "t0.5", "t0.75", "t1"],
        ["12-00-01.050", "12-00-01.100", "12-00-02.000"],
        ["take1.2", "take1.9", "take1.10", "take1.11", "take2.1"],
    ],
    ids=["Unix times", "seconds", "quarters", "clock times", "counters"],
)
def test_names_with_a_point_are_in_the_order_of_their_numbers(tmp_path, names):
    for name in names:
        (tmp_path / f"{name}.png").touch()
    assert [path.stem for path in list_images(tmp_path)] == names


@given(st.floats(0, 2e9), st.lists(st.floats(0.001, 3), min_size=1, max_size=30))
def test_any_times_that_python_prints_keep_their_order(start_s, steps_s):
    paths = [Path(f"frame_{time_s}.png") for time_s in accumulate([start_s, *steps_s])][1:]
    assert in_natural_order(reversed(paths)) == paths


def test_tables_and_labels_beside_images_are_not_listed(tmp_path):
    np.savetxt(tmp_path / "frame.csv", RAMP, delimiter=",")
    np.save(tmp_path / "frame.npy", RAMP)
    np.save(tmp_path / "labels.npy", np.arange(500))
    (tmp_path / "manifest.csv").write_text("file,subject,x,y,width,height\nframe.csv,1,2,3,4,5\n")
    (tmp_path / "boxes.txt").write_text("0 0.5 0.5 0.1 0.2\n" * 9)
    assert [path.name for path in list_images(tmp_path)] == ["frame.csv", "frame.npy"]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(1, 65535), st.booleans(), st.booleans())
def test_pgm_and_ppm_keep_their_values_whatever_their_maxval(tmp_path, maxval, text, rgb):
    counts = (RAMP[:5, :7].astype(int) % (maxval + 1)).astype(">u2" if maxval > 255 else "u1")
    values = np.dstack([counts] * 3).astype(counts.dtype) if rgb else counts
    data = " ".join(map(str, values.ravel())).encode() if text else values.tobytes()
    head = f"P{5 - 3 * text + rgb}\n# made by 2 cameras\n7 5\n{maxval}\n"
    (tmp_path / "a.pgm").write_bytes(head.encode() + data)
    assert np.array_equal(read_image(tmp_path / "a.pgm"), counts)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=200)
@given(st.floats(-1e5, 1e5), st.floats(-4, 7))
def test_floats_of_any_range_keep_their_detail(tmp_path, low, log_span):
    ramp = np.linspace(0, 1, 48 * 64).reshape(48, 64)
    tifffile.imwrite(tmp_path / "a.tif", low + 10**log_span * ramp)
    counts = read_image(tmp_path / "a.tif").astype(float)
    assert np.ptp(counts) >= 199
    assert np.abs(counts - counts.min() - np.ptp(counts) * ramp).max() <= 1


@pytest.mark.parametrize("dtype", [np.float32, np.int32])
def test_counts_less_their_background_are_moved_and_the_user_is_told(tmp_path, caplog, dtype):
    counts = RAMP // 40
    tifffile.imwrite(tmp_path / "a.tif", counts.astype(dtype) - 430)
    assert np.array_equal(read_image(tmp_path / "a.tif"), counts)
    assert "1 * value + 430" in caplog.text


@pytest.mark.parametrize("table", ["inverted", "fire"])
def test_imagej_s_look_up_table_leaves_the_counts_alone(tmp_path, table):
    fire = np.array([np.arange(256), np.arange(256) // 2, np.zeros(256)], np.uint16) << 8
    shown = {"photometric": "miniswhite"} if table == "inverted" else {"colormap": fire}
    tifffile.imwrite(tmp_path / "a.tif", GREY, description="ImageJ=1.54f\n", metadata=None, **shown)
    assert np.array_equal(read_image(tmp_path / "a.tif", thermal=True), GREY)


@pytest.mark.parametrize("shift", range(9))
def test_counts_in_the_high_bits_are_not_taken_for_swapped(tmp_path, shift):
    counts = np.random.default_rng(0).normal(120, 2, (48, 64)).astype(np.uint16) << shift
    write_image(tmp_path / "a.png", counts)
    assert np.array_equal(read_image(tmp_path / "a.png", thermal=True), counts)


def test_swapped_bytes_are_named(tmp_path):
    write_image(tmp_path / "a.png", (15_000 + RAMP // 16 + RAMP % 5).byteswap())
    with pytest.raises(ValueError, match=r"a\.png: its byte order"):
        read_image(tmp_path / "a.png", thermal=True)


def test_a_stack_read_as_one_image_says_so(tmp_path, caplog):
    tifffile.imwrite(tmp_path / "a.tif", np.stack([RAMP] * 5))
    assert np.array_equal(read_image(tmp_path / "a.tif"), RAMP)
    assert "Only the first frame" in caplog.text


def test_a_png_waits_for_no_other_format_s_library(tmp_path):
    write_image(tmp_path / "a.png", RAMP)
    script = (
        "import sys; from drivers.files.images import read_image; read_image(sys.argv[1], True);"
        "assert not {'av', 'cv2', 'imagecodecs', 'tifffile'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path / "a.png"], check=True)


def test_wildcards_that_the_shell_left_are_expanded(tmp_path, monkeypatch):
    (folder := tmp_path / "set [1]").mkdir()
    for name in ["f10.png", "f2.png", "._f2.png", "f3.jpg"]:
        (folder / name).touch()
    monkeypatch.chdir(folder)
    assert list(expand_wildcards([folder / "*.png"])) == [folder / "f2.png", folder / "f10.png"]
    patterns = map(Path, ["f?.*", "*.tif"])
    assert list(map(str, expand_wildcards(patterns))) == ["f2.png", "f3.jpg", "*.tif"]
