"""Which way the image slopes at each place, however steeply."""

import cv2
import numpy as np

from recognize.arrays import Crops, Vectors

GRID = (27, 20)
_GENTLE = 8.0
"""A Sobel response as weak as this is half noise, and is not raised to unit length."""


def slopes(crops: Crops) -> Vectors:
    """The mean unit gradient, across and down, in each cell. It places an edge finer than HOG."""
    cells = np.empty((len(crops), *GRID, 2), np.float32)
    for crop, own in zip(crops, cells, strict=True):
        smooth = cv2.GaussianBlur(crop.astype(np.float32), (5, 5), 0.8)
        across, down = cv2.Sobel(smooth, -1, 1, 0), cv2.Sobel(smooth, -1, 0, 1)
        length = np.sqrt(across * across + down * down + _GENTLE**2)
        units = cv2.GaussianBlur(cv2.merge([across / length, down / length]), (7, 7), 1.3)
        cv2.resize(units, GRID[::-1], own)
    return cells.reshape(len(crops), -1)
