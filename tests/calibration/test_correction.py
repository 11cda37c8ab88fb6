"""On sensors made here, which differ from the simulator's, and are known only by their frames."""

import json
import zipfile
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from calibration.average import average_frames, is_uniform
from calibration.bad_pixels import Defect
from calibration.calibration_file import load_calibration, save_calibration
from calibration.correction import Calibration
from calibration.planck import Surface, radiance
from calibration.region import Region
from calibration.setup import Setup
from calibration.thermometer import fit_planck, from_table

SHAPE = (96, 128)
NOISE = 4.0
PATCH = Region(4, 4, 12, 12)
BLANK = Calibration(Setup("A1", SHAPE[1], SHAPE[0], 0, 0, 25.0, {"ManualModeGain": 2.0}))


def signal(celsius):
    """A response that peaks at 9.5 µm, unlike the flat 8-14 µm that the fit assumes."""
    um = np.linspace(7.5, 13, 23)
    spectrum = um**-5 / np.expm1(14387.77 / np.multiply.outer(np.add(celsius, 273.15), um))
    return 8e9 * spectrum @ np.interp(um, [7, 9.5, 13.5], [0, 1, 0]) / 1.5


class Sensor:
    """Uncorrected, with a pattern of a hundred times its noise and a dead column at the edge."""

    def __init__(self):
        self.rng = np.random.default_rng(1)
        self.gain = self.rng.normal(1, 0.04, SHAPE) * np.linspace(0.85, 1.1, SHAPE[1])
        self.offset = self.rng.normal(8000, 300, SHAPE) + self.rng.normal(0, 200, SHAPE[1])
        self.defects = np.zeros(SHAPE, np.uint8)
        self.defects[:, 0] = self.defects[50:53, 60:63] = Defect.DEAD
        self.defects[30, 30] = self.defects[95, 127] = Defect.STUCK
        self.defects[70, 70:72] = Defect.FLICKERING
        self.defects[20, 90], self.gain[20, 90] = Defect.DEAD, 0.3

    def frame(self, celsius, drift=0.0):
        counts = self.gain * signal(celsius) + self.offset + drift
        counts += self.rng.normal(0, NOISE, SHAPE)
        counts[70, 70:72] += 25 * self.rng.integers(2, size=2)
        counts[:, 0] = counts[50:53, 60:63] = 0
        counts[self.defects == Defect.STUCK] = 14000
        return counts.round().astype(np.uint16)

    def take(self, celsius, drift=0.0):
        return average_frames(self.frame(celsius, drift) for _ in range(64))


def room(patch=30.0):
    scene = np.full(SHAPE, 22.0)
    scene[:20, :20], scene[60:, 80:] = patch, 35
    return scene


@pytest.fixture(scope="module")
def sensor():
    return Sensor()


@pytest.fixture(scope="module")
def calibrated(sensor):
    return BLANK.with_blackbody([sensor.take(celsius) for celsius in (20, 31, 42)], (20, 31, 42))


@pytest.fixture
def patched(sensor, calibrated):
    return calibrated.with_patch(sensor.take(room()), PATCH, 30)


def warm_corner_celsius(calibration, counts):
    return calibration.thermometer.celsius(calibration.correct(counts)[70:, 90:].mean())


@pytest.mark.parametrize("celsius", [22, 26, 37, 40])
def test_new_temperatures_come_out_flat_and_right(sensor, calibrated, celsius):
    mean = np.mean([calibrated.correct(sensor.frame(celsius)) for _ in range(64)], axis=0)
    assert mean.std() < NOISE / 3
    assert np.abs(calibrated.thermometer.celsius(mean) - celsius).max() < 0.1


def test_every_bad_pixel_is_found_by_kind_and_no_other(sensor, calibrated):
    assert np.array_equal(calibrated.flat_field.defects, sensor.defects)


def test_netd(calibrated):
    true_k = NOISE / (0.975 * (signal(30.5) - signal(29.5)))
    assert calibrated.summary()["netd_k"] == pytest.approx(true_k, rel=0.05)


def test_one_point_renews_offsets_and_keeps_gains_defects_and_scale(calibrated):
    aged = Sensor()
    aged.offset += aged.rng.normal(0, 30, SHAPE)
    assert calibrated.flat_field.pattern_counts(aged.take(40)) == pytest.approx(30, rel=0.1)
    renewed = calibrated.with_flat_field([aged.take(24)])
    assert renewed.flat_field.pattern_counts(aged.take(40)) < NOISE / 3
    assert np.array_equal(renewed.flat_field.defects, aged.defects)
    assert warm_corner_celsius(renewed, aged.frame(room())) == pytest.approx(35, abs=0.1)
    assert renewed.id != calibrated.id


def test_a_small_grey_source_calibrates_through_its_box(sensor):
    source, flat = Surface(0.9, 22), BLANK.with_flat_field([sensor.take(20), sensor.take(40)])
    takes = [sensor.take(room(source.apparent_celsius(celsius))) for celsius in (25, 42)]
    fitted = flat.with_blackbody(takes, (25, 42), source, PATCH)
    assert warm_corner_celsius(fitted, sensor.frame(room())) == pytest.approx(35, abs=0.1)
    with pytest.raises(ValueError, match="not of one temperature"):
        flat.with_blackbody(takes, (25, 42), source, Region(10, 10, 20, 20))


def test_the_patch_cancels_drift_and_passers_by_do_not_move_it(sensor, calibrated, patched):
    creeping = [(30, drift) for drift in range(0, 100, 2)]
    smooth_cheek, hair = (31.0, 100), (np.linspace(29, 31, 20), 100)
    shutter_closed = (30, 0)
    for patch, drift in [*creeping, smooth_cheek, hair, (30, 100), shutter_closed]:
        counts = sensor.frame(room(patch), drift)
        assert warm_corner_celsius(patched, counts) == pytest.approx(35, abs=0.1)
        assert patched.tracker.sees_patch == np.array_equal(patch, 30)
    assert warm_corner_celsius(calibrated, sensor.frame(room(), 100)) > 35.5


def test_a_blackbody_that_hides_the_patch_is_not_taken_for_it(sensor, patched):
    assert warm_corner_celsius(patched, sensor.frame(31)) == pytest.approx(31, abs=0.1)


@pytest.mark.parametrize(
    ("region", "message"),
    [(Region(40, 30, 9, 9), "reads 22.0 °C"), (Region(120, 0, 9, 9), "within the 128x96")],
)
def test_a_misplaced_patch_is_refused(sensor, calibrated, region, message):
    with pytest.raises(ValueError, match=message):
        calibrated.with_patch(sensor.take(room()), region, 30)


def test_a_scene_is_told_from_a_sensor_s_pattern(sensor):
    assert is_uniform(sensor.take(30))
    assert not is_uniform(sensor.take(room(60)))


def test_takes_that_cannot_make_a_flat_field_are_refused(sensor):
    with pytest.raises(ValueError, match="5 K apart"):
        BLANK.with_flat_field([sensor.take(30), sensor.take(30.5)])
    with pytest.raises(ValueError, match="fills the view"):
        BLANK.with_flat_field([sensor.take(22), sensor.take(np.where(room() == 30, 22, 40))])
    with pytest.raises(ValueError, match="never changed"):
        average_frames([sensor.frame(30)] * 20)


def test_correction_saturates_and_leaves_its_input_alone(calibrated):
    white = np.full(SHAPE, 65535, np.uint16)
    assert calibrated.correct(white).min() > 40000
    assert calibrated.correct(white * 0).max() < 10000
    assert white.min() == 65535


def test_radiance_agrees_with_published_band_fractions():
    # The share of a blackbody's emission below λT = 2400, 4200, 3200 and 5600 µm K.
    at_300, at_400 = (0.5160 - 0.1403) * 300**4, (0.7010 - 0.3181) * 400**4
    assert radiance(126.85) / radiance(26.85) == pytest.approx(at_400 / at_300, rel=0.002)


@given(st.floats(0.1, 1), st.floats(-20, 60), st.floats(0, 100))
def test_a_grey_body_looks_between_itself_and_the_room(emissivity, reflected, celsius):
    surface = Surface(emissivity, reflected)
    apparent = surface.apparent_celsius(celsius)
    assert min(celsius, reflected) - 1e-6 <= apparent <= max(celsius, reflected) + 1e-6
    assert surface.true_celsius(apparent) == pytest.approx(celsius, abs=1e-6)


@pytest.mark.parametrize(
    ("celsius", "message"),
    [((42, 31, 20), "do not rise"), ((20, 35, 42), "off Planck"), ((20, np.nan, 42), "outside")],
)
def test_mistyped_temperatures_are_refused(celsius, message):
    with pytest.raises(ValueError, match=message):
        fit_planck(signal((20, 31, 42)), celsius)


def test_a_table_interpolates_and_does_not_guess_beyond_its_ends():
    table = from_table([300, 100, 200, 400, 0], [40, 20, 25, 40, 20], "test")
    expected = [np.nan, 22.5, 32.5, np.nan]
    assert table.celsius([50, 150, 250, 350]) == pytest.approx(expected, nan_ok=True)


@pytest.mark.parametrize(
    ("celsius", "message"), [([20, 30, 25], "must rise"), ([293, 300, 310], "kelvin")]
)
def test_a_wrong_table_is_refused(celsius, message):
    with pytest.raises(ValueError, match=message):
        from_table([1, 2, 3], celsius, "test")


def test_a_saved_calibration_corrects_alike(tmp_path, sensor, patched):
    save_calibration(patched, tmp_path / "a.npz")
    loaded, counts = load_calibration(tmp_path / "a.npz"), sensor.frame(room(), 40)
    assert loaded.summary() == patched.summary()
    assert np.array_equal(loaded.correct(counts), patched.correct(counts))
    assert warm_corner_celsius(loaded, counts) == warm_corner_celsius(patched, counts)


def test_files_that_cannot_be_trusted_are_refused(tmp_path, calibrated):
    save_calibration(calibrated, tmp_path / "whole.npz")
    (tmp_path / "cut.npz").write_bytes((tmp_path / "whole.npz").read_bytes()[:5000])
    save_calibration(replace(calibrated, id="../outside"), tmp_path / "id.npz")
    np.savez(tmp_path / "newer.npz", header=json.dumps({"version": 2}))
    np.savez(tmp_path / "pickle.npz", header=np.array([{}]))
    zipfile.ZipFile(tmp_path / "other.npz", "w").close()
    for name in ("cut", "id", "newer", "pickle", "other"):
        with pytest.raises(ValueError, match=f"{name}.npz is not a usable calibration"):
            load_calibration(tmp_path / f"{name}.npz")
