"""Finds an ear that a whole search has missed, from where it is in the next frame of a turn."""

import numpy as np
from numpy.typing import NDArray

from recognize.detection.checker import Ear, check
from recognize.detection.detector import EAR_SCORE
from recognize.detection.network import Network

_SHIFTS_EAR_HEIGHTS = (-0.5, -0.25, 0, 0.25, 0.5)


def ear_near(checker: Network, counts: NDArray[np.uint16], neighbour: Ear | None) -> Ear | None:
    """It must score as high as any that the detector reports."""
    if neighbour is None:
        return None
    start = neighbour.glance
    glances = [start._replace(x=start.x + shift * start.height) for shift in _SHIFTS_EAR_HEIGHTS]
    for _ in range(3):  # each look is better centred than the last
        ears = check(checker, counts, glances)
        glances = [ear.glance for ear in ears]
    best = max(ears, key=lambda ear: ear.score)
    return best if best.score >= EAR_SCORE else None
