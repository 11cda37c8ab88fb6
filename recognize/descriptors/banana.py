"""Banana wavelets with LBP (Ibrahim, Nixon and Mahmoodi, "The Effect of Time on Ear Biometrics").

The paper gives the bank's size but not its values; these are ours.
"""

import itertools
from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from recognize.arrays import Crops, Labels, Vectors
from recognize.descriptors.histograms import cell_histograms
from recognize.descriptors.lbp import basic_lbp_codes
from recognize.progress import Progress
from recognize.samples import group_means

SELECTED_FILTERS = 80
SIGMA_ACROSS, SIGMA_ALONG = 1.5, 2.0
"""The envelope's widths, in radians of the wave."""
REACH_PX = 24
"""A filter's radius, and the mirrored border that a crop is given."""
QUADRANT_BINS = 4 * 256


class Banana(NamedTuple):
    frequency: float
    """Radians a pixel."""
    orientation: float
    curvature: float
    size: float


# A curved filter turned by half a circle is another filter, so orientations go all the way round.
# They are staggered from one curvature to the next, and none is straight, so no two are the same.
BANK = [
    Banana(2 * np.pi / wavelength_px, 2 * np.pi * (step + bend % 2 / 2) / 12, curvature, size)
    for wavelength_px, step, (bend, curvature), size in itertools.product(
        (4, 5.5, 8, 11, 16), range(12), enumerate((0.01, 0.03, 0.06, 0.1)), (0.75, 1.0, 1.5)
    )
]


def wavelet(banana: Banana) -> NDArray[np.complex128]:
    """The paper's equation 1, with unit energy.

    Its printed bias, exp(-sigma / 2), leaves a filter that responds to plain brightness; for an
    unbounded one the bias is exp(-sigma² / 2). We take the wave's mean under the sampled envelope,
    which makes the sum exactly zero.
    """
    y, x = np.mgrid[-REACH_PX : REACH_PX + 1, -REACH_PX : REACH_PX + 1]
    cos, sin = np.cos(banana.orientation), np.sin(banana.orientation)
    along = -x * sin + y * cos
    across = x * cos + y * sin + banana.curvature * along**2
    distance = (across / SIGMA_ACROSS) ** 2 + (along / (SIGMA_ALONG * banana.size)) ** 2
    envelope = np.exp(-(banana.frequency**2) / 2 * distance)
    wave = np.exp(1j * banana.frequency * across)
    kernel: NDArray[np.complex128] = envelope * (wave - np.average(wave, weights=envelope))
    return kernel / np.linalg.norm(kernel)


def banana_histograms(crops: Crops, filters: Labels) -> Vectors:
    """For each of the bank's `filters`, a 256-bin LBP histogram a quadrant of its magnitude."""
    features = np.empty((len(crops), len(filters) * QUADRANT_BINS), np.float32)
    for row, spectrum in enumerate(_crop_spectra(crops)):
        magnitudes = [_magnitude(spectrum, int(index)) for index in filters]
        features[row] = _quadrant_histograms(magnitudes).ravel()
    return features


def select_filters(crops: Crops, ears: Labels, progress: Progress) -> Labels:
    """The 80 filters whose histograms have the highest ANOVA F-ratio, best first."""
    spectra = _crop_spectra(crops)
    ratios = [
        f_ratio(_quadrant_histograms([_magnitude(spectrum, index) for spectrum in spectra]), ears)
        for index in progress(range(len(BANK)), "Ranking banana wavelets")
    ]
    return np.argsort(ratios, kind="stable")[::-1][:SELECTED_FILTERS].copy()


def f_ratio(features: Vectors, classes: Labels) -> float:
    """The mean square between classes over that within, each summed over the features."""
    means, residuals = group_means(features, classes)
    within = np.square(residuals).sum(dtype=float)
    between = np.square(features - features.mean(axis=0)).sum(dtype=float) - within
    return float(between / (len(means) - 1) / max(within / (len(features) - len(means)), 1e-12))


def _crop_spectra(crops: Crops) -> list[np.ndarray]:
    mirrored = np.pad(crops, ((0, 0), (REACH_PX,) * 2, (REACH_PX,) * 2), "reflect")
    return [cv2.dft(crop.astype(np.float32), flags=cv2.DFT_COMPLEX_OUTPUT) for crop in mirrored]


@lru_cache(maxsize=SELECTED_FILTERS)
def _filter_spectrum(index: int, shape: tuple[int, int]) -> np.ndarray:
    spectrum = np.fft.fft2(wavelet(BANK[index]), shape, norm="forward")
    return np.dstack([spectrum.real, spectrum.imag]).astype(np.float32)


def _magnitude(spectrum: np.ndarray, index: int) -> Vectors:
    product = cv2.mulSpectrums(spectrum, _filter_spectrum(index, spectrum.shape[:2]), 0)
    response = cv2.idft(product).view(np.complex64)[2 * REACH_PX :, 2 * REACH_PX :, 0]
    return np.asarray(np.abs(response), np.float32)


def _quadrant_histograms(magnitudes: list[Vectors]) -> Vectors:
    return cell_histograms(basic_lbp_codes(np.array(magnitudes)), 256, (2, 2))
