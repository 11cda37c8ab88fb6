"""Gathers the ears that pass a gate into a cohort's groups."""

from collections.abc import Sequence

import numpy as np

from recognize.arrays import Vectors
from recognize.decision.cohort import GROUP_PEOPLE, Cohort
from recognize.decision.cosines import is_linear
from recognize.decision.gallery import Gallery
from recognize.decision.impostors import ImpostorModel
from recognize.detection.view import View

_SAME_EAR_RATE = 2e-3
"""Higher would keep out ordinary look-alikes, and so understate how high strangers score."""


class CohortCollector:
    """For one matcher. Ears stay in memory until there are enough to give out only their means.

    An ear that is already in the group is not added again, so lingering steers nothing.
    """

    def __init__(self) -> None:
        self._ears: list[Vectors] = []

    def add(self, gallery: Gallery, views: Sequence[View]) -> Cohort | None:
        """Takes a passage's views. Gives a group's statistics when it is complete."""
        if not (views and is_linear(gallery.matcher)):
            return None
        ear, model = gallery.probe(views), gallery.impostors(views[0].ear.side)
        if self._ears:
            scores = model.compare(ear, np.vstack(self._ears))
            if scores.max() > model.threshold(_SAME_EAR_RATE):
                return None
        self._ears.append(ear)
        if len(self._ears) < GROUP_PEOPLE:
            return None
        group, self._ears = np.vstack(self._ears), []
        return ImpostorModel(gallery.matcher, group).summary()
