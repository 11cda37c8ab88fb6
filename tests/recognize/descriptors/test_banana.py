import numpy as np
import pytest
from scipy.signal import convolve2d
from sklearn.feature_selection import f_classif

from recognize.descriptors import banana
from recognize.descriptors.histograms import cell_histograms
from recognize.descriptors.lbp import basic_lbp_codes
from recognize.progress import unwatched
from tests.recognize.patterns import pattern_samples


def test_the_bank_has_720_different_filters_that_ignore_brightness():
    kernels = np.array([banana.wavelet(each).ravel() for each in banana.BANK])
    assert len(kernels) == 720
    assert np.abs(kernels.sum(axis=1)).max() < 1e-9
    assert np.triu(np.abs(kernels @ kernels.conj().T), 1).max() < 0.9999


def test_features_are_quadrant_histograms_of_a_plain_convolution():
    crops = pattern_samples(1, 1).crops
    mirrored = np.pad(crops[0], banana.REACH_PX, "reflect")
    magnitude = np.abs(convolve2d(mirrored, banana.wavelet(banana.BANK[400]), "valid"))
    expected = cell_histograms(basic_lbp_codes(np.float32([magnitude])), 256, (2, 2))
    found = banana.banana_histograms(crops, np.array([400]))
    assert np.abs(found - expected).sum() < 0.02


def test_the_f_ratio_is_anovas():
    classes = np.array([0, 0, 0, 1, 1, 2, 2, 2, 2])
    values = np.random.default_rng(0).normal(classes)[:, None]
    assert banana.f_ratio(values, classes) == pytest.approx(f_classif(values, classes)[0][0])


def test_the_80_filters_of_highest_ratio_are_selected():
    samples = pattern_samples(2, 2)
    chosen = banana.select_filters(samples.crops, samples.ears, unwatched)
    others = np.setdiff1d(np.arange(720), chosen)[::16]

    def ratios(filters):
        histograms = banana.banana_histograms(samples.crops, filters)
        return [banana.f_ratio(own, samples.ears) for own in np.hsplit(histograms, len(filters))]

    assert len(set(chosen)) == 80
    assert min(ratios(chosen)) > max(ratios(others))
