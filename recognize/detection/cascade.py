"""The first stage: a Haar cascade that misses few ears and is often wrong."""

from collections.abc import Iterable
from xml.etree import ElementTree

import numpy as np
from numba import njit
from numpy.typing import NDArray

from recognize.detection.pyramid import WINDOW_COLUMNS, WINDOW_ROWS, Floats, Level
from recognize.detection.scanning import Stages, scan


class Cascade:
    """Read from OpenCV's format. Knows left ears; right ones are found in the mirror image."""

    def __init__(self, xml: str) -> None:
        self.xml = xml
        try:
            self._stages = _read_stages(ElementTree.fromstring(xml))
        except ElementTree.ParseError as error:
            raise ValueError(f"its cascade is not XML ({error})") from error

    def scan(self, level: Level) -> NDArray[np.int32]:
        """The corners of the windows, two pixels apart, that pass every stage."""
        return scan(level.pixels, self._stages)

    def propose(self, levels: Iterable[Level], most: int) -> Floats:
        """Places, as `Level.places` gives them, with the best supported first."""
        found = [level.places(corners) for level in levels if len(corners := self.scan(level))]
        # Fine levels have the most windows and so the most accidents: on a tie, the larger wins.
        places = np.concatenate([np.empty((0, 4)), *reversed(found)])
        # Thinning bounds the work on a frame full of texture.
        return _merge(np.ascontiguousarray(places[:: len(places) // 2000 + 1]), most)


@njit(cache=True, nogil=True)
def near(places: Floats, others: Floats, reach: float, size_ratio: float) -> NDArray[np.bool_]:
    """Which pairs face the same way, lie within `reach` ear heights, and are alike in size."""
    pairs = np.empty((len(places), len(others)), np.bool_)
    for row in range(len(places)):
        x, y, height, facing = places[row]
        for column in range(len(others)):
            other_height = others[column, 2]
            square = (x - others[column, 0]) ** 2 + (y - others[column, 1]) ** 2
            pairs[row, column] = (
                (facing == others[column, 3])
                & (square < (reach * other_height) ** 2)
                & (height < size_ratio * other_height)
                & (other_height < size_ratio * height)
            )
    return pairs


def _merge(places: Floats, most: int) -> Floats:
    neighbours = near(places, places, 0.22, 1.3)
    support = neighbours.sum(axis=1)
    seeds: list[np.intp] = []
    while len(seeds) < most and support.any():
        seeds.append(support.argmax())
        support[neighbours[seeds[-1]]] = 0
    groups = neighbours[seeds]
    return np.asarray(groups @ places / groups.sum(axis=1, keepdims=True))


def _read_stages(root: ElementTree.Element) -> Stages:
    def numbers(path: str, element: ElementTree.Element = root) -> Floats:
        return np.array([(found.text or "").split() for found in element.iterfind(path)], float)

    stages = root.findall("cascade/stages/_")
    stumps = numbers("cascade/stages/_/weakClassifiers/_/internalNodes")
    votes = numbers("cascade/stages/_/weakClassifiers/_/leafValues")
    thresholds = numbers("cascade/stages/_/stageThreshold").ravel()
    features = root.findall("cascade/features/_")
    rectangles = np.zeros((len(features), 3, 5))
    for row, feature in zip(rectangles, features, strict=True):
        own = numbers("rects/_", feature)
        row[: len(own)] = own
    corners = rectangles[..., :2], rectangles[..., :2] + rectangles[..., 2:4]
    within = np.greater_equal(corners, 0) & np.less_equal(corners, (WINDOW_COLUMNS, WINDOW_ROWS))
    ends = np.cumsum([len(stage.findall("weakClassifiers/_")) for stage in stages])
    fits = len(stages) == len(thresholds) > 0 and within.all()
    if not fits or stumps.shape != (ends[-1], 4) or votes.shape != (ends[-1], 2):
        raise ValueError(f"its cascade is not one of {WINDOW_COLUMNS}x{WINDOW_ROWS} Haar stumps")
    used = rectangles[stumps[:, 2].astype(int)]
    return Stages(
        used[..., :4].astype(np.int64),
        used[..., 4].astype(np.float32),
        np.column_stack([stumps[:, 3], votes]).astype(np.float32),
        ends,
        thresholds.astype(np.float32),
    )
