"""What training learns from, and how a detector is scored on it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from recognize.detection.cascade import near
from recognize.detection.checker import Ear
from recognize.detection.detector import Detector
from recognize.detection.pyramid import Floats


@dataclass(frozen=True)
class LabelledFrame:
    counts: NDArray[np.uint16]
    ears: Sequence[Ear] = ()
    doubtful: Sequence[Ear] = ()
    """Ears so turned or hidden that a detector may find them or not."""

    def is_background(self, places: Floats) -> NDArray[np.bool_]:
        """Which places are clearly not an ear. An ear taken for the other side's is one."""
        ears = np.reshape([ear.glance[:4] for ear in (*self.ears, *self.doubtful)], (-1, 4))
        return np.asarray(~near(places, ears, reach=0.45, size_ratio=1.8).any(axis=1))


@dataclass(frozen=True)
class DetectionScore:
    frames: int
    ears: int
    found: int
    """With the right side, and an intersection over union of at least 0.5."""
    false_boxes: int

    @property
    def found_share(self) -> float:
        return self.found / max(self.ears, 1)

    @property
    def false_boxes_a_frame(self) -> float:
        return self.false_boxes / max(self.frames, 1)

    @property
    def errors(self) -> int:
        return self.ears - self.found + self.false_boxes


def score_detector(detector: Detector, frames: Iterable[LabelledFrame]) -> DetectionScore:
    def hits(boxes: Sequence[Ear], ears: Sequence[Ear], least_overlap: float) -> int:
        return sum(
            any(b.side is ear.side and b.box.overlap(ear.box) >= least_overlap for b in boxes)
            for ear in ears
        )

    totals = np.zeros(4, int)
    for frame in frames:
        boxes = detector.find(frame.counts)
        found = hits(boxes, frame.ears, 0.5)
        totals += (1, len(frame.ears), found, len(boxes) - found - hits(boxes, frame.doubtful, 0.2))
    return DetectionScore(*totals.tolist())
