import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from calibration.band import Band
from calibration.levels import normalise_frame
from calibration.normalise import normalise_crop, with_plain_stretch
from calibration.speckle import despeckle
from drivers.simulator.scenes.moving import Sweep
from drivers.simulator.scenes.still import Room
from drivers.simulator.sensor import Sensor
from recognize.ears import Box, cut_crop

SENSOR, SWEEP = Sensor(), Sweep(3, 0, Room(0))
RAW = SENSOR.expose(SWEEP.radiance(0))
COUNTS = despeckle(RAW)
BOX = Box(*SWEEP.true_ears(0)[0].box)


def with_mug(counts):
    counts = counts.copy()
    counts[380:470, 5:75] += 5000
    return counts


def with_cold_door(counts):
    counts = counts.copy()
    counts[:, :70] -= 1500
    return counts


DISTURBANCES = {
    "hot mug": with_mug,
    "cold door": with_cold_door,
    "drift": lambda counts: counts + 700,
    "gain": lambda counts: (counts * 1.7).astype(np.uint16),
}


@pytest.mark.parametrize("disturb", DISTURBANCES.values(), ids=DISTURBANCES)
def test_an_ear_looks_the_same_whatever_else_happens(disturb):
    def looks(counts):
        in_frame = cut_crop(normalise_frame(counts, Band.THERMAL), BOX)
        return np.array([in_frame, normalise_crop(cut_crop(counts, BOX), Band.THERMAL)], int)

    change = np.abs(looks(disturb(COUNTS)) - looks(COUNTS))
    assert change[0].mean() < 3
    assert change[1].max() <= 1


@pytest.mark.parametrize("cold", [np.s_[:, 39:], np.s_[:26]], ids=["room behind", "hair above"])
def test_cold_things_in_the_crop_do_not_wash_out_a_warm_ear(cold):
    ear = np.random.default_rng(0).normal(20_000, 100, (80, 60))
    beside = ear.copy()
    beside[cold] -= 3000
    alone, crop = (normalise_crop(counts, Band.THERMAL) for counts in (ear, beside))
    assert crop[30:, :35].std() > 0.6 * alone[30:, :35].std()


def test_the_plain_stretch_of_version_0_1_can_be_recovered():
    ear = np.random.default_rng(0).normal(20_000, 100, (80, 60))
    ear[:, 39:] -= 900
    # The visible band still has that stretch.
    plain, crop = (normalise_crop(ear, band).astype(int) for band in (Band.VISIBLE, Band.THERMAL))
    assert np.abs(crop - plain).mean() > 10
    assert np.abs(with_plain_stretch(crop.astype(np.uint8)) - plain).mean() < 1.5


def test_an_empty_room_is_not_stretched_into_noise():
    noise = np.random.default_rng(0).normal(16_000, 5, (480, 640)).astype(np.uint16)
    assert normalise_frame(noise, Band.THERMAL).std() < 10


def test_despeckling_hides_bad_pixels_and_little_else():
    assert RAW.min() == 0
    assert np.ptp(COUNTS) < 2500
    assert np.median(np.abs(COUNTS.astype(int) - RAW)) == 0


@given(arrays(np.uint16, array_shapes(min_dims=2, max_dims=2, max_side=40)), st.sampled_from(Band))
def test_any_frame_maps_to_eight_bits_in_order(counts, band):
    levels = normalise_frame(counts, band)
    assert (levels.dtype, levels.shape) == (np.uint8, counts.shape)
    assert (np.diff(levels.ravel()[counts.argsort(axis=None)].astype(int)) >= 0).all()
