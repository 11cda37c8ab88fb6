"""The first stage: a Haar cascade, run by OpenCV, that misses few ears and is often wrong."""

from collections.abc import Iterable

import cv2
import numpy as np
from numpy.typing import NDArray

from recognize.detection.pyramid import WINDOW_COLUMNS, WINDOW_ROWS, Floats, Level


class Cascade:
    """Knows left ears; right ones are found in the mirror image."""

    def __init__(self, xml: str) -> None:
        self.xml = xml
        self._classifier = cv2.CascadeClassifier()
        storage = cv2.FileStorage(xml, cv2.FILE_STORAGE_READ | cv2.FILE_STORAGE_MEMORY)
        if not self._classifier.read(storage.getFirstTopLevelNode()):
            raise ValueError("it is not an OpenCV cascade")

    def scan(self, level: Level) -> NDArray[np.int32]:
        """The corners of the windows that pass every stage.

        Held to one size, OpenCV steps by two pixels; on levels of its own making it steps by one.
        """
        size = (WINDOW_COLUMNS, WINDOW_ROWS)
        boxes = self._classifier.detectMultiScale(level.pixels, 2, 0, minSize=size, maxSize=size)
        corners = np.asarray(boxes, np.int32).reshape(-1, 4)[:, :2]
        return corners[np.lexsort(corners.T)]  # its threads return them in any order

    def propose(self, levels: Iterable[Level], most: int) -> Floats:
        """Places, as `Level.places` gives them, with the best supported first."""
        found = [level.places(self.scan(level)) for level in levels]
        # Fine levels have the most windows and so the most accidents: on a tie, the larger wins.
        return _merge(np.concatenate([np.empty((0, 4)), *reversed(found)]), most)


def near(places: Floats, others: Floats, reach: float, size_ratio: float) -> NDArray[np.bool_]:
    """Which pairs face the same way, lie within `reach` ear heights, and are alike in size."""
    x, y, height, facing = places.T[..., None]
    other_x, other_y, other_height, other_facing = others.T
    return np.asarray(
        (facing == other_facing)
        & (np.square(x - other_x) + np.square(y - other_y) < np.square(reach * other_height))
        & (height < size_ratio * other_height)
        & (other_height < size_ratio * height)
    )


def _merge(places: Floats, most: int) -> Floats:
    places = places[:: len(places) // 2000 + 1]  # bounds the work on a frame full of texture
    neighbours = near(places, places, reach=0.22, size_ratio=1.3)
    support = neighbours.sum(axis=1)
    merged: list[Floats] = []
    while len(merged) < most and support.any():
        group = neighbours[support.argmax()]
        merged.append(places[group].mean(axis=0))
        support[group] = 0
    return np.reshape(merged, (-1, 4))
