"""What a figure has for ears on a visit: its own, or silicone copies that no blood warms."""

from enum import Enum, auto

import cv2
import numpy as np
from numpy.typing import NDArray

from drivers.simulator.mesh import Floats, mottle
from drivers.simulator.people.head import Head

_EMISSIVITY = 0.95


class Ears(Enum):
    USUAL = auto()
    COLD = auto()
    """Just in from a frost."""
    SILICONE = auto()
    WARMED_SILICONE = auto()


def within_ears(head: Head) -> NDArray[np.bool_]:
    """The vertices inside either ear's outline, seen from its side."""
    x, y_z = head.mesh.vertices[:, 0], head.mesh.vertices[:, 1:].astype(np.float32)
    within = np.zeros(len(x), bool)
    for ear in head.ears:
        corners = cv2.convexHull(y_z[ear])[:, 0]
        edges = np.roll(corners, -1, axis=0) - corners
        inward = edges[:, ::-1] * (-1, 1)
        inside = (y_z @ inward.T >= (corners * inward).sum(axis=1) - 1e-4).all(axis=1)
        within |= inside & (x * x[ear[0]] > 0)
    return within


def silicone_warmth(head: Head, openness: Floats, ears: Ears, day: np.random.Generator) -> Floats:
    """For each of the head's vertices, were it silicone: 0 is the room's heat and 1 is blood's."""
    if ears is Ears.WARMED_SILICONE:  # in water, and just beginning to cool at the rim
        warmth = day.uniform(0.7, 1.0) * (1 - day.uniform(0, 0.02) * head.freedom)
    else:  # the head warms its base a little
        warmth = day.uniform(0.03, 0.15) + day.uniform(0.1, 0.35) * (1 - head.freedom)
    warmth += 0.004 * mottle(head.mesh.vertices, 5, day)
    # An open surface mirrors some of the room, where a hollow mirrors itself.
    return np.asarray(warmth * (1 - (1 - _EMISSIVITY) * openness))
