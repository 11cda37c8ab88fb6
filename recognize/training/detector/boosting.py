"""Trains the cascade: gentle AdaBoost, each stage on what fooled the stages before it."""

from collections.abc import Iterator, Sequence

import numpy as np
from numba import njit
from numpy.typing import NDArray

from calibration.band import Band
from calibration.levels import normalise_frame
from recognize.detection.cascade import Cascade, near
from recognize.detection.pyramid import SCALE_STEP, pyramid
from recognize.progress import Progress
from recognize.training.detector.frames import LabelledFrame
from recognize.training.detector.haar import Stage, Stump, cascade_xml, random_features, responses

Windows = NDArray[np.uint8]

_STUMPS_BY_STAGE = (8, 14, 20, 28, 40, 55, 70, 90, 110, 140, 170, 200)
_EARS_KEPT_BY_STAGE = 0.986
"""Of windows. Several fall on each ear, so far fewer ears than windows are lost."""
_WINDOWS_OF_EACH_CLASS = 9000
_FEATURES_TRIED = 3000
_BINS = 32


def train_cascade(
    frames: Sequence[LabelledFrame], band: Band, rng: np.random.Generator, progress: Progress
) -> Cascade:
    images = [normalise_frame(frame.counts, band) for frame in frames]
    ears = np.concatenate([*_ear_windows(frames, images, rng)])
    count = min(len(ears), _WINDOWS_OF_EACH_CLASS)
    stages: list[Stage] = []
    cascade = None
    for stumps in progress(_STUMPS_BY_STAGE, "Boosting the cascade"):
        mistakes = _mine(cascade, frames, images, count, rng)
        if len(mistakes) < count / 20:
            break
        stage, ears = _boost(rng.permutation(ears), mistakes, stumps, rng)
        stages.append(stage)
        cascade = Cascade(cascade_xml(stages))
    if cascade is None:
        raise ValueError("The frames hold too little background to train a detector on.")
    return cascade


def _ear_windows(
    frames: Sequence[LabelledFrame], images: Sequence[Windows], rng: np.random.Generator
) -> Iterator[Windows]:
    """Each ear as a scan meets it: up to a pixel off centre, and between two scales."""
    for frame, image in zip(frames, images, strict=True):
        for ear in frame.ears:
            ear_px = ear.box.height * SCALE_STEP ** rng.uniform(-0.55, 0.55)
            for level in pyramid(image, ear_px, ear_px * 1.01):
                corners = level.all_corners()
                on_ear = near(level.places(corners), np.array([ear.glance[:4]]), 0.08, 2.0)[:, 0]
                yield level.windows(rng.permutation(corners[on_ear])[:3])


def _mine(
    cascade: Cascade | None,
    frames: Sequence[LabelledFrame],
    images: Sequence[Windows],
    count: int,
    rng: np.random.Generator,
) -> Windows:
    """Background windows that pass the cascade so far, a few from each of many frames."""
    found: list[Windows] = []
    for index in rng.permutation(len(frames)):
        for level in pyramid(images[index], rng.uniform(24, 36)):
            corners = cascade.scan(level) if cascade else level.all_corners()
            corners = corners[rng.permutation(len(corners))[: 2 + count // len(frames)]]
            windows = level.windows(corners[frames[index].is_background(level.places(corners))])
            found.extend(windows[windows.std(axis=(1, 2)) > 10])
        if len(found) >= count:
            break
    return np.array(found)


def _boost(
    ears: Windows, others: Windows, stump_count: int, rng: np.random.Generator
) -> tuple[Stage, Windows]:
    """A stage, and the ears that pass it."""
    sample = ears[:_WINDOWS_OF_EACH_CLASS]
    features = random_features(_FEATURES_TRIED, rng)
    values = responses(features, np.concatenate([sample, others]))
    lowest, highest = np.quantile(values[:, ::8], [0.005, 0.995], axis=1).astype(np.float32)
    bin_width = np.maximum(highest - lowest, 1e-6) / _BINS
    values -= lowest[:, None]
    values /= bin_width[:, None]
    bins = values.clip(0, _BINS - 1, out=values).astype(np.uint8)

    labels = np.repeat([1.0, -1.0], [len(sample), len(others)])
    weights = np.where(labels > 0, 1 / len(sample), 1 / len(others))
    stumps = []
    for _ in range(stump_count):
        best, cut, below, above = _best_stump(bins, weights / weights.sum(), len(sample))
        weights *= np.exp(-labels * np.where(bins[best] < cut, below, above))
        threshold = float(lowest[best] + cut * bin_width[best])
        stumps.append(Stump(features[best], threshold, below, above))

    chosen, *columns = zip(*stumps, strict=True)
    thresholds, votes_below, votes_above = np.array(columns)[..., None]
    below_threshold = responses(chosen, ears) < thresholds
    votes = np.sum(np.where(below_threshold, votes_below, votes_above), axis=0)
    threshold = float(np.quantile(votes, 1 - _EARS_KEPT_BY_STAGE, method="lower")) - 1e-4
    return Stage(stumps, threshold), ears[votes >= threshold]


@njit(cache=True, nogil=True)
def _best_stump(
    bins: Windows, weights: NDArray[np.float64], ear_count: int
) -> tuple[int, int, float, float]:
    """The feature, first bin above the cut, and two votes, of least weighted squared error."""
    best, best_gain = (0, 0, 0.0, 0.0), -1.0
    all_ears, all_others = weights[:ear_count].sum(), weights[ear_count:].sum()
    for feature in range(len(bins)):
        ears, others = np.zeros(_BINS), np.zeros(_BINS)
        for sample in range(ear_count):
            ears[bins[feature, sample]] += weights[sample]
        for sample in range(ear_count, len(weights)):
            others[bins[feature, sample]] += weights[sample]
        mass, balance = 0.0, 0.0
        for cut in range(1, _BINS):
            mass += ears[cut - 1] + others[cut - 1]
            balance += ears[cut - 1] - others[cut - 1]
            rest = all_ears - all_others - balance
            below, above = balance / (mass + 1e-6), rest / (1 - mass + 1e-6)
            gain = below * balance + above * rest
            if gain > best_gain:
                best, best_gain = (feature, cut, below, above), gain
    return best
