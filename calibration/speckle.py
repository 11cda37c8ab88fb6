"""Hides dead and stuck pixels when no calibration says where they are."""

import cv2
import numpy as np
from numpy.typing import NDArray

_NEIGHBOURS = np.array([[1, 1, 1], [1, 0, 1], [1, 1, 1]], np.uint8)


def despeckle(counts: NDArray[np.uint16]) -> NDArray[np.uint16]:
    """Hold each pixel within its neighbours' range. Edges and thin lines pass unchanged."""
    lowest, highest = cv2.erode(counts, _NEIGHBOURS), cv2.dilate(counts, _NEIGHBOURS)
    return np.asarray(cv2.min(cv2.max(counts, lowest), highest), np.uint16)
