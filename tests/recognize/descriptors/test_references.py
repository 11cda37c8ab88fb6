"""The fast descriptors against scikit-image, and against their definitions where it has none."""

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.lib.stride_tricks import sliding_window_view
from skimage import feature

from recognize.descriptors.catalogue import DESCRIPTORS
from recognize.descriptors.histograms import cell_histograms
from recognize.descriptors.hog import hog, signed_hog
from recognize.descriptors.lbp import basic_lbp_codes, uniform_lbp, uniform_lbp_codes
from recognize.descriptors.lpq import lpq_codes


@st.composite
def crops(draw):
    """From noise to smooth, and down to two grey levels, where ties and exact angles abound."""
    rng = np.random.default_rng(draw(st.integers(0, 1000)))
    image = cv2.GaussianBlur(rng.random((80, 60)), (0, 0), draw(st.sampled_from([0.1, 1, 5])))
    top = draw(st.sampled_from([1, 7, 255]))
    return np.rint((image - image.min()) / np.ptp(image) * top).astype(np.uint8)


@given(crops(), st.sampled_from([(10, 18), (8, 9)]))
def test_hog_is_scikit_images(crop, sizes):
    cell_px, orientations = sizes
    expected = feature.hog(crop, orientations, (cell_px, cell_px), (2, 2))
    np.testing.assert_allclose(hog(crop[None], cell_px, orientations)[0], expected, atol=1e-4)


@given(crops(), st.sampled_from([8, 16]))
def test_uniform_lbp_is_scikit_images(crop, neighbours):
    expected = feature.local_binary_pattern(crop, neighbours, 2, "nri_uniform")
    np.testing.assert_array_equal(uniform_lbp_codes(crop[None], neighbours, 2)[0], expected)


@pytest.mark.parametrize(("neighbours", "bins"), [(8, 59), (16, 243)])
def test_uniform_lbp_has_the_papers_bins(neighbours, bins):
    blank = np.zeros((1, 80, 60), np.uint8)
    assert uniform_lbp(blank, neighbours, grid=(1, 1)).shape == (1, bins)


@given(crops(), st.sampled_from([3, 5, 7]))
def test_lpq_holds_the_signs_of_four_fourier_coefficients(crop, window_px):
    windows = sliding_window_view(crop.astype(float), (window_px, window_px))
    spectra = np.fft.fft2(np.fft.ifftshift(windows, axes=(2, 3)))[..., [0, 1, 1, -1], [1, 0, 1, 1]]
    parts = np.ascontiguousarray(spectra).view(float)
    bits = np.unpackbits(lpq_codes(crop[None], window_px)[0][..., None], axis=2, bitorder="little")
    assert bits[parts > 0.03].all()
    assert not bits[parts < 0.01].any()


def test_basic_lbp_counts_clockwise_from_the_top_left():
    image = np.float32([[[9, 0, 5], [0, 5, 0], [7, 0, 0]]])
    assert basic_lbp_codes(image).item() == 1 + 4 + 64


def test_cells_are_listed_row_by_row_and_each_sums_to_one():
    codes = np.uint8([[[0, 0, 1, 2], [2, 2, 1, 1]]])
    expected = [1, 0, 0, 0, 0.5, 0.5, 0, 0, 1, 0, 1, 0]
    assert cell_histograms(codes, 3, (2, 2))[0].tolist() == expected


def test_only_signed_hog_tells_warm_from_cold():
    ramp = np.tile(np.arange(60, dtype=np.uint8) * 4, (1, 80, 1))
    np.testing.assert_allclose(hog(ramp), hog(255 - ramp), atol=1e-6)
    assert signed_hog(ramp)[0] @ signed_hog(255 - ramp)[0] < 0.01


@pytest.mark.parametrize("name", [name for name in DESCRIPTORS if name != "banana"])
def test_a_crops_features_are_finite_and_owe_nothing_to_its_neighbours(name):
    batch = np.random.default_rng(0).integers(256, size=(3, 80, 60), dtype=np.uint8)
    batch[1] = 200
    extract = DESCRIPTORS[name].extract
    together = extract(batch)
    assert np.isfinite(together).all()
    np.testing.assert_array_equal(together, np.vstack([extract(crop[None]) for crop in batch]))
