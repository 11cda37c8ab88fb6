"""From a followed sweep to the views worth keeping, and to what is wrong with the rest."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from acquire.rig.follower import Moment, subjects_views
from acquire.rig.takes import Corrections
from recognize.detection.quality import Advice
from recognize.detection.view import View
from recognize.ears import Side
from recognize.sweep.angles import Degrees, off_profile_deg
from recognize.sweep.selection import CROPS_AN_EAR, LEAST_APART_DEG, choose, gaps

LEAST_QUALITY = 0.35
_BELIED_DEG = 40.0
"""An ear that looks so far from the chair's angle is a false one, or is seen from behind."""
_DRAWN_MERIT, _FAMILIAR_MERIT = 100.0, 1.0
_REASONS = {
    Advice.HOLD_STILL: "the image was blurred. Refocus, or turn more slowly",
    Advice.MOVE_HAIR: "hair hid the ear. Move it back",
    Advice.COME_CLOSER: "the ear was too small. Bring the chair closer",
    Advice.FAINT: "the ear was too faint. Wait until it has warmed up",
    Advice.STEP_IN: "the ear left the picture. Aim at the middle of the head",
}


class Chosen(NamedTuple):
    slot: int
    moment: int
    view: View


class Choice:
    """One side's crops. Frames in `familiar` were chosen before, and win where they still fit."""

    def __init__(
        self,
        side: Side,
        moments: list[Moment],
        angles_deg: Degrees,
        corrections: Corrections,
        familiar: Collection[int] = (),
    ) -> None:
        self._side = side
        self._off_deg = np.array([off_profile_deg(angle, side) for angle in angles_deg])
        self._views = {
            index: view
            for index, view in subjects_views(moments).items()
            if view.ear.side is side
            and not abs(view.ear.off_profile_deg - self._off_deg[index]) > _BELIED_DEG
        }
        # A rejected picture must not come back as its neighbour at the same angle.
        refused = [i for i, moment in enumerate(moments) if moment.frame in corrections.rejected]
        apart_deg = np.abs(self._off_deg[:, None] - self._off_deg[refused])
        self._rejected = (apart_deg < LEAST_APART_DEG / 2).any(axis=1)
        merits = {}
        for index, view in self._views.items():
            frame = moments[index].frame
            if frame in corrections.boxes:
                merits[index] = _DRAWN_MERIT
            elif view.quality.score >= LEAST_QUALITY and not self._rejected[index]:
                merits[index] = view.quality.score + _FAMILIAR_MERIT * (frame in familiar)
        offered = list(merits)
        self.chosen = [
            Chosen(slot, offered[at], self._views[offered[at]])
            for slot, at in choose(self._off_deg[offered], [*merits.values()]).items()
        ]

    def faults(self) -> list[str]:
        """What to take again, and why."""
        faults = []
        for gap in gaps([self._off_deg[each.moment] for each in self.chosen]):
            start, end = sorted(off_profile_deg(edge, self._side) for edge in gap)
            faults.append(
                f"The {self._side} ear has {len(self.chosen)} of {CROPS_AN_EAR} crops, and none "
                f"between {start:.0f}° and {end:.0f}°: {self._reason(*gap)}."
            )
        return faults

    def _reason(self, start_deg: float, end_deg: float) -> str:
        unfound = "no ear was found. Uncover it, and check the framing and the focus"
        if np.isnan(self._off_deg).all():
            return unfound
        inside = np.abs(self._off_deg - (start_deg + end_deg) / 2) < (
            (end_deg - start_deg) / 2 - LEAST_APART_DEG
        )
        if not self._off_deg.min() < (start_deg + end_deg) / 2 < self._off_deg.max():
            return "the chair never stood there. Turn from one profile past the camera to the other"
        reasons: Counter[str] = Counter()
        for index in np.flatnonzero(inside).tolist():
            if self._rejected[index]:
                reasons["its crops were rejected"] += 1
            elif (view := self._views.get(index)) is None:
                reasons[unfound] += 1
            elif view.quality.score < LEAST_QUALITY:
                reasons[_REASONS.get(view.quality.advice, view.quality.advice)] += 1
        too_fast = "too few frames show it. Turn more slowly"
        return max(reasons, key=reasons.__getitem__, default=too_fast)
