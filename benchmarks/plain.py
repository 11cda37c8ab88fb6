"""The pipeline that a competent user would write from the LWIR paper, to measure ours against."""

import cv2
import numpy as np
from scipy.ndimage import correlate1d
from scipy.spatial.distance import cdist
from skimage import feature
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.pipeline import make_pipeline

from calibration.speckle import despeckle
from recognize.detection.detector import SMALLEST_EAR_PX
from recognize.detection.pyramid import EAR_ROWS, WINDOW_COLUMNS, WINDOW_ROWS, pyramid
from recognize.ears import Box, Side, cut_crop
from recognize.training.subspaces import DCVA


def to_eight_bits(counts):
    values = counts.astype(np.float32)
    low, high = np.percentile(values, [1, 99])
    return (255 * np.clip((values - low) / (high - low), 0, 1)).astype(np.uint8)


class PlainDetector:
    """Our cascade, under OpenCV's usual call."""

    def __init__(self, detector, equalise=False):
        storage = cv2.FileStorage(detector.cascade.xml, cv2.FILE_STORAGE_MEMORY)
        self._classifier = cv2.CascadeClassifier()
        self._classifier.read(storage.getFirstTopLevelNode())
        self._smallest = [
            size * SMALLEST_EAR_PX // EAR_ROWS for size in (WINDOW_COLUMNS, WINDOW_ROWS)
        ]
        self._equaliser = cv2.createCLAHE(4) if equalise else None

    def find(self, counts):
        return self.search(to_eight_bits(counts))

    def search(self, image):
        """x, y, width, height and side, the best supported first."""
        image = self._equaliser.apply(image) if self._equaliser else image
        found = []
        for side, seen in ((Side.LEFT, image), (Side.RIGHT, cv2.flip(image, 1))):
            windows, supports = self._classifier.detectMultiScale2(
                seen, 1.1, 3, minSize=self._smallest
            )
            for (x, y, width, height), support in zip(windows, supports, strict=True):
                left = x if side is Side.LEFT else image.shape[1] - x - width
                ear = (left + 0.15 * width, y + 0.1 * height, 0.7 * width, 0.8 * height, side)
                found.append((support, ear))
        return [ear for _, ear in sorted(found, reverse=True)]


class FilteredDetector(PlainDetector):
    """The same call on each size of the filtered frame, as the cascade saw ears in training."""

    def search(self, image):
        found, size = [], (WINDOW_COLUMNS, WINDOW_ROWS)
        for level in pyramid(image, SMALLEST_EAR_PX):
            windows, supports = self._classifier.detectMultiScale2(
                level.pixels, 1.1, 1, minSize=size, maxSize=size
            )
            places = level.places(np.reshape(windows, (-1, 4))[:, :2])
            for (x, y, height, facing), support in zip(places, supports, strict=True):
                side = Side.LEFT if facing > 0 else Side.RIGHT
                found.append((support, (*Box.around(x, y, 0.6 * height, height), side)))
        return [ear for _, ear in sorted(found, reverse=True)]


def plain_hog(crop):
    return feature.hog(crop, 18, (10, 10), (2, 2))


def plain_histograms(codes, bins):
    cells = (cell for row in np.array_split(codes, 4) for cell in np.array_split(row, 3, axis=1))
    return [np.bincount(cell.ravel(), minlength=bins) / cell.size for cell in cells]


def plain_lbp(crop):
    return plain_histograms(feature.local_binary_pattern(crop, 8, 2, "nri_uniform").astype(int), 59)


def plain_lpq(crop):
    """On SciPy, as scikit-image has no LPQ."""
    flat, wave = np.ones(3), np.exp(2j * np.pi * np.arange(-1, 2) / 3)
    responses = [
        correlate1d(correlate1d(crop.astype(float), across, 1), down, 0)[1:-1, 1:-1]
        for down, across in ((flat, wave), (wave, flat), (wave, wave), (wave.conj(), wave))
    ]
    signs = [part > 0 for response in responses for part in (response.real, response.imag)]
    return plain_histograms(sum(sign << bit for bit, sign in enumerate(signs)), 256)


class PlainPipeline:
    """The paper's three-way fusion, on the best box of every frame. It knows no strangers."""

    def __init__(self, detector):
        self._detector = FilteredDetector(detector)

    def describe(self, counts):
        """The side and three descriptors of the frame's ear, or None."""
        image = to_eight_bits(despeckle(counts))
        for *box, side in self._detector.search(image)[:1]:
            crop = cut_crop(image, Box(*box))[:, :: 1 if side is Side.LEFT else -1]
            histograms = [np.sqrt(np.concatenate(own(crop))) for own in (plain_lbp, plain_lpq)]
            return side, [plain_hog(crop), *histograms]
        return None

    def train(self, frames_by_person):
        ears, features = self._described(frames_by_person)
        labels = [f"{person} {side}" for person, side in ears]
        fishers = [make_pipeline(PCA(120), LinearDiscriminantAnalysis()) for _ in range(2)]
        self._subspaces = [
            subspace.fit(own, labels)
            for subspace, own in zip([DCVA(), *fishers], features, strict=True)
        ]

    def enrol(self, frames_by_person):
        self._ears, features = self._described(frames_by_person)
        self._gallery = [s.transform(f) for s, f in zip(self._subspaces, features, strict=True)]

    def name(self, counts):
        if (found := self.describe(counts)) is None:
            return None
        side, features = found
        fused = np.array([0.0 if own is side else np.inf for _, own in self._ears])
        channels = zip((0.63, 0.12, 0.25), self._subspaces, features, self._gallery, strict=True)
        for weight, subspace, own, gallery in channels:
            [distances] = cdist(subspace.transform([own]), gallery)
            fused += weight * (distances - distances.min()) / np.ptp(distances)
        return self._ears[fused.argmin()][0]

    def _described(self, frames_by_person):
        ears, rows = [], []
        for person, frames in frames_by_person.items():
            for side, features in filter(None, map(self.describe, frames)):
                ears.append((person, side))
                rows.append(features)
        return ears, [np.array(own) for own in zip(*rows, strict=True)]
