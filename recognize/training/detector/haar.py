"""Haar features exactly as OpenCV evaluates them, and its cascade file."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from recognize.detection.pyramid import WINDOW_COLUMNS, WINDOW_ROWS


class Rectangle(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    weight: float


Feature = tuple[Rectangle, ...]


class Stump(NamedTuple):
    feature: Feature
    threshold: float
    vote_below: float
    vote_above: float


@dataclass(frozen=True)
class Stage:
    stumps: Sequence[Stump]
    threshold: float


# Cells across and down, and the cells that are set against the whole: edges, lines, a spot and
# a chequer.
_PATTERNS = [
    ((2, 1), [(1, 0)]),
    ((1, 2), [(0, 1)]),
    ((3, 1), [(1, 0)]),
    ((1, 3), [(0, 1)]),
    ((3, 3), [(1, 1)]),
    ((2, 2), [(0, 0), (1, 1)]),
]


def random_features(count: int, rng: np.random.Generator) -> list[Feature]:
    features = []
    for pattern in rng.integers(len(_PATTERNS), size=count):
        (across, down), cells = _PATTERNS[pattern]
        width, height = rng.integers(1, (WINDOW_COLUMNS // across, WINDOW_ROWS // down)).tolist()
        room = (WINDOW_COLUMNS - across * width, WINDOW_ROWS - down * height)
        x, y = rng.integers(0, room, endpoint=True).tolist()
        weight = across * down / len(cells)
        inner = [Rectangle(x + i * width, y + j * height, width, height, weight) for i, j in cells]
        features.append((Rectangle(x, y, across * width, down * height, -1.0), *inner))
    return features


def responses(features: Sequence[Feature], windows: NDArray[np.uint8]) -> NDArray[np.float32]:
    """(features, windows). OpenCV scales by the deviation within a one-pixel border."""
    kernels = np.zeros((len(features), WINDOW_ROWS, WINDOW_COLUMNS), np.float32)
    for kernel, feature in zip(kernels, features, strict=True):
        for x, y, width, height, weight in feature:
            kernel[y : y + height, x : x + width] += weight
    inner = windows[:, 1:-1, 1:-1]
    norms = inner[0].size * np.maximum(inner.std(axis=(1, 2), dtype=np.float32), 1)
    pixels = (windows.reshape(len(windows), -1) - np.float32(128)) / norms[:, None]
    return np.asarray(kernels.reshape(len(features), -1) @ pixels.T)


def cascade_xml(stages: Sequence[Stage]) -> str:
    # When its first stage rejects a window, OpenCV skips the next one too. At a two-pixel step
    # that jumps over ears, so the first stage passes everything.
    stages = [Stage([Stump(stages[0].stumps[0].feature, 0, 0, 0)], -1), *stages]
    features = [stump.feature for stage in stages for stump in stage.stumps]
    numbers = iter(range(len(features)))
    cascade = {
        "stageType": "BOOST",
        "featureType": "HAAR",
        "height": WINDOW_ROWS,
        "width": WINDOW_COLUMNS,
        "featureParams": {"maxCatCount": 0},
        "stages": [
            {
                "stageThreshold": stage.threshold,
                "weakClassifiers": [
                    {"internalNodes": [0, -1, next(numbers), threshold], "leafValues": votes}
                    for _, threshold, *votes in stage.stumps
                ],
            }
            for stage in stages
        ],
        "features": [{"rects": feature} for feature in features],
    }
    storage = cv2.FileStorage(".xml", cv2.FILE_STORAGE_WRITE | cv2.FILE_STORAGE_MEMORY)
    _write(storage, "cascade", cascade)
    return storage.releaseAndGetString()


def _write(storage: cv2.FileStorage, name: str, value: object) -> None:
    if isinstance(value, str | int | float):
        storage.write(name, value)
        return
    if isinstance(value, dict):
        kind, children = cv2.FILE_NODE_MAP, list(value.items())
    else:
        assert isinstance(value, Sequence)
        kind, children = cv2.FILE_NODE_SEQ, [("", child) for child in value]
    storage.startWriteStruct(name, kind)
    for child_name, child in children:
        _write(storage, child_name, child)
    storage.endWriteStruct()
