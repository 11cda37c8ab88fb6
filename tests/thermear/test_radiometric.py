"""Radiometric files through the commands that users run."""

import flyr
import numpy as np
import pytest
import tifffile

from drivers.files.images import write_image
from tests.drivers.files.flir_files import block, jpeg
from tests.ears import frame, image

COUNTS = np.random.default_rng(0).normal(0, 9, (30, 40)) + np.linspace(13_000, 17_000, 40)
COUNTS = COUNTS.astype(np.uint16)


def temperature(thermear, camera, *options):
    [record] = thermear("--json", "temperature", "--camera", camera, *options).records
    return record


@pytest.fixture
def flir_jpeg(tmp_path):
    (tmp_path / "a.jpg").write_bytes(jpeg(block(COUNTS)))
    return tmp_path / "a.jpg"


def test_a_flir_file_gives_its_own_temperatures(thermear, tmp_path, flir_jpeg):
    record = temperature(thermear, flir_jpeg, "--out", tmp_path / "out.tif")
    theirs = flyr.unpack(str(flir_jpeg)).celsius
    assert tifffile.imread(tmp_path / "out.tif") == pytest.approx(theirs, abs=0.01)
    assert (record["calibration"], record["emissivity"]) == (None, 0.95)


def test_the_user_s_surface_takes_the_place_of_the_file_s(thermear, flir_jpeg):
    record = temperature(thermear, flir_jpeg, "--emissivity", 0.7, "--reflected", 5)
    theirs = flyr.unpack(str(flir_jpeg)).adjust_metadata(
        emissivity=0.7, reflected_apparent_temperature=278.15
    )
    assert record["mean_celsius"] == pytest.approx(theirs.celsius.mean(), abs=0.01)


def test_a_recording_of_a_flir_file_keeps_its_scale(thermear, tmp_path, flir_jpeg):
    thermear("record", "--camera", flir_jpeg, "--out", tmp_path / "take.tif")
    assert temperature(thermear, tmp_path / "take.tif") == temperature(thermear, flir_jpeg)


def test_a_matrix_gives_its_numbers_without_its_padding(thermear, tmp_path):
    celsius = (COUNTS - 10_000) / 200
    np.savetxt(tmp_path / "a.csv", np.pad(celsius, [(0, 3), (0, 0)]), "%.2f", ",")
    record = temperature(thermear, tmp_path / "a.csv")
    assert record["mean_celsius"] == pytest.approx(celsius.mean(), abs=0.01)
    assert record["min_celsius"] == pytest.approx(celsius.min(), abs=0.01)


def test_floats_are_no_temperatures_until_their_unit_is_named(thermear, tmp_path):
    write_image(tmp_path / "a.tif", np.linspace(68, 104, 1200, dtype="f4").reshape(30, 40))
    refused = thermear("temperature", "--camera", tmp_path / "a.tif")
    assert (refused.exit_code, "unit=C" in refused.err) == (2, True)
    record = temperature(thermear, f"{tmp_path / 'a.tif'}?unit=F")
    assert (record["min_celsius"], record["max_celsius"]) == pytest.approx((20, 40), abs=0.01)


def test_one_frame_names_its_person_in_every_form(thermear, tmp_path):
    enrolled = [image(tmp_path, 7, angle_deg) for angle_deg in (0, 5, 15, 25)]
    assert thermear("enroll", "P7", *enrolled).exit_code == 0
    (forms := tmp_path / "forms").mkdir()
    counts = frame(7)
    write_image(forms / "plain.png", counts)
    write_image(forms / "bordered.png", np.pad(counts, 1))
    write_image(forms / "square.png", np.pad(counts, [(80, 80), (0, 0)]))
    write_image(forms / "less_background.tif", counts - np.float32(counts.mean()))
    (forms / "flir.jpg").write_bytes(jpeg(block(counts, "png")))
    (forms / "flir.seq").write_bytes(block(counts))
    np.save(forms / "array.npy", counts)
    np.savetxt(forms / "matrix.csv", (counts - counts.min()) / 100 + 20, "%.2f", ";")
    records = thermear("--json", "identify", forms / "*").records
    assert [(record["decision"], record["person"]) for record in records] == [
        ("identified", "P7")
    ] * 8
    write_image(tmp_path / "swapped.png", counts.byteswap())
    assert "byte order" in thermear("enroll", "X", tmp_path / "swapped.png").err
