import struct
import zlib

import cv2
import numpy as np
import pytest
import tifffile
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image, ImageOps

from drivers.files.images import list_images, read_image, write_image

RAMP = (np.arange(48 * 64).reshape(48, 64) * 21).astype(np.uint16)
GREY = (RAMP >> 8).astype(np.uint8)
ENDINGS = [".png", ".tif", ".jpg", ".bmp", ".webp"]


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
