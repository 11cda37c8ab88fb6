"""From a followed sweep to the frames worth keeping, and to what is wrong with the rest."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

import numpy as np

from recognize.detection.quality import Advice
from recognize.ears import Side
from recognize.sweep.angles import Degrees, off_profile_deg
from recognize.sweep.selection import CROPS_AN_EAR, LEAST_APART_DEG, choose, gaps
from recognize.sweep.sweep import SweepFrame, subjects_ears

LEAST_QUALITY = 0.35
_DRAWN_MERIT = 100.0
_UNFOUND = "no ear was found. Uncover it, and check the framing and the focus"
_REASONS = {
    Advice.HOLD_STILL: "the image was blurred. Refocus, or turn more slowly",
    Advice.MOVE_HAIR: "hair hid the ear. Move it back",
    Advice.COME_CLOSER: "the ear was too small. Bring the chair closer",
    Advice.FAINT: "the ear was too faint. Wait until it has warmed up",
    Advice.STEP_IN: "the ear left the picture. Aim at the middle of the head",
    Advice.ONE_AT_A_TIME: "a second ear was in view. Keep others out of the picture",
}


class CropChoice:
    """One side's crops. The same sweep, drawn frames and rejected frames give the same choice."""

    def __init__(
        self,
        side: Side,
        sweep: Sequence[SweepFrame],
        angles_deg: Degrees,
        drawn: Collection[int] = (),
        rejected: Collection[int] = (),
    ) -> None:
        self._side, self._sweep = side, sweep
        self._off_deg = np.array([off_profile_deg(angle, side) for angle in angles_deg])
        # A rejected picture must not come back as its neighbour at the same angle.
        numbers = [frame.number for frame in sweep]
        rejected_deg = np.interp([*rejected], numbers, self._off_deg)
        self._rejected = (abs(self._off_deg[:, None] - rejected_deg) < LEAST_APART_DEG / 2).any(1)
        merits = {}
        for index, ear in subjects_ears(sweep).items():
            score = sweep[index].quality.score
            if ear.side is side and numbers[index] in drawn:
                merits[index] = _DRAWN_MERIT
            elif ear.side is side and score >= LEAST_QUALITY and not self._rejected[index]:
                merits[index] = score
        offered, self._offered = list(merits), merits.keys()
        chosen = choose(self._off_deg[offered], [*merits.values()])
        self.chosen = {slot: offered[at] for slot, at in chosen.items()}
        """Positions in the sweep, by slot."""

    def faults(self) -> Iterator[str]:
        """What to take again, and why."""
        for gap in gaps(self._off_deg[[*self.chosen.values()]].tolist()):
            start, end = sorted(off_profile_deg(edge, self._side) for edge in gap)
            yield (
                f"The {self._side} ear has {len(self.chosen)} of {CROPS_AN_EAR} crops, and none "
                f"between {start:.0f}° and {end:.0f}°: {self._reason(*gap)}."
            )

    def _reason(self, start_deg: float, end_deg: float) -> str:
        if np.isnan(self._off_deg).all():
            return _UNFOUND
        middle_deg, reach_deg = (start_deg + end_deg) / 2, (end_deg - start_deg) / 2
        if not np.nanmin(self._off_deg) < middle_deg < np.nanmax(self._off_deg):
            return (
                "the turn seems not to have reached there. Turn from full profile to full profile"
            )
        inside = np.flatnonzero(abs(self._off_deg - middle_deg) < reach_deg - LEAST_APART_DEG)
        reasons = Counter(
            "its crops were rejected"
            if self._rejected[index]
            else _REASONS.get(self._sweep[index].quality.advice, _UNFOUND)
            for index in {*inside.tolist()} - self._offered
        )
        too_few = "the recording has too few frames there. Film more of them, or turn more slowly"
        return max(sorted(reasons), key=reasons.__getitem__, default=too_few)
