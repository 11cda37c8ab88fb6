"""The pipeline that a competent user would write from the LWIR paper, to measure ours against."""

import cv2
import numpy as np

from recognize import Side
from recognize.detection.detector import SMALLEST_EAR_PX
from recognize.detection.pyramid import EAR_ROWS, WINDOW_COLUMNS, WINDOW_ROWS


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
