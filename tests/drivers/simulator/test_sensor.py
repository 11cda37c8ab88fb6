import numpy as np
import pytest
from scipy import constants, integrate

from drivers.simulator.radiance import radiance
from drivers.simulator.scenes.still import Blackbody
from drivers.simulator.sensor import CameraModel, Sensor


def exposures(sensor, celsius, count=12, since_shutter_s=0.0):
    scene = Blackbody(celsius).radiance(0)
    return np.array([sensor.expose(scene, since_shutter_s) for _ in range(count)], float)


@pytest.mark.parametrize("celsius", [-20, 20, 36.6, 100])
def test_radiance_is_plancks_law_over_the_band(celsius):
    def spectral(metres):
        exponent = constants.h * constants.c / (metres * constants.k * (celsius + 273.15))
        return 2 * constants.h * constants.c**2 / metres**5 / np.expm1(exponent)

    assert radiance(celsius) == pytest.approx(integrate.quad(spectral, 8e-6, 14e-6)[0], rel=1e-3)


def test_noise_is_fifty_millikelvin():
    sensor = Sensor()
    cool, warm = exposures(sensor, 29), exposures(sensor, 31)
    counts_per_k = np.median(warm.mean(axis=0) - cool.mean(axis=0)) / 2
    assert np.median(cool.std(axis=0, ddof=1)) / counts_per_k == pytest.approx(0.05, rel=0.08)


def test_the_pattern_belongs_to_the_serial_and_has_column_stripes():
    first, again, other = (
        exposures(Sensor(serial, seed), 25).mean(axis=0)
        for serial, seed in ((1, 0), (1, 1), (2, 0))
    )
    stripes = [np.diff(np.median(image, axis=0)) for image in (first, again, other)]
    assert np.corrcoef(stripes)[0, 1] > 0.99
    assert abs(np.corrcoef(stripes)[0, 2]) < 0.2
    assert stripes[0].std() > 5 * np.diff(np.median(first, axis=1)).std()


def test_dead_and_stuck_pixels_ignore_the_scene():
    sensor = Sensor()
    unmoved = exposures(sensor, 20, 1) == exposures(sensor, 40, 1)
    assert set(np.flatnonzero(unmoved)) == {*sensor.dead, *sensor.stuck}


def test_the_offset_drifts_until_the_shutter_closes():
    sensor = Sensor()
    drift = exposures(sensor, 30, 1, since_shutter_s=100) - exposures(sensor, 30, 1)
    assert 9 < abs(drift.mean()) < 31


@pytest.mark.parametrize("blur_px", [0.9, 2.5])
def test_an_edge_is_spread_by_the_lens_blur(blur_px):
    sensor = Sensor(model=CameraModel(160, blur_px))
    edge = radiance(np.where(np.arange(160) < 80, 20, 120) + np.zeros((120, 1)))
    cool, hot = (exposures(sensor, celsius).mean(axis=0) for celsius in (20, 120))
    slope = np.diff(np.median((sensor.expose(edge) - cool) / (hot - cool + 1e-3), axis=0))[70:89]
    variance = np.average(np.arange(-9, 10) ** 2, weights=slope)
    assert variance**0.5 == pytest.approx(blur_px, rel=0.15)
