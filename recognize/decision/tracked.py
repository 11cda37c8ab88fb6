"""One person at a gate, as far as their tracks show: where they are and what they were told."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Self

import numpy as np
from numpy.typing import NDArray

from recognize.decision.evidence import Evidence
from recognize.decision.verdict import Decision
from recognize.detection.tracking import Track
from recognize.detection.view import View
from recognize.ears import Side

if TYPE_CHECKING:
    from recognize.decision.passages import Passage

_FLEETING_S = 0.15
"""An ear seen more briefly than this, and never well, is not worth asking anyone to retry for."""
_GLIMPSE_S = 0.1
"""Less is a blur at the picture's edge. It is not judged, and so spends nobody's one decision."""
_TURNED_HEAD_EAR_HEIGHTS = 4.5
"""The other ear appears across the whole head, which may also have swung with its chair."""
_FASTEST_TURN_DEG_PER_S = 200
_HEAD_EAR_HEIGHTS = 3.0


@dataclass(eq=False)
class TrackedPerson:
    track: Track
    evidence: Evidence
    seen_s: float
    turned_from: "TrackedPerson | None" = None
    """Whose other ear this seems to be."""
    passage: "Passage | None" = None
    """Their decision. A retry is none."""
    judged: dict[Side, Sequence[View]] = field(default_factory=dict)
    prompted: bool = False
    is_dismissed: bool = False
    """Whether what was seen of them is not enough to decide on, until they are seen again."""
    is_here: bool = True
    """Whether their head is still in its place, however it has turned."""
    lost_s: float = 0.0
    """Watched since their track ended."""
    absent_s: float = 0.0
    """Watched since they were last here."""

    @classmethod
    def entering(
        cls, track: Track, counts: NDArray[np.uint16], time_s: float, others: Sequence[Self]
    ) -> Self:
        person = cls(track, Evidence(track.view, counts, time_s), time_s)
        person.turned_from = next((one for one in others if one._could_turn_into(person)), None)
        return person

    @property
    def side(self) -> Side:
        return self.track.view.ear.side

    @property
    def has_usable_ear(self) -> bool:
        return self.evidence.usable_since_s is not None

    @property
    def is_open(self) -> bool:
        """Whether a decision on them is still to come."""
        return self.has_usable_ear and not (self.passage or self.is_dismissed)

    @property
    def is_second_ear(self) -> bool:
        return self.turned_from is not None and self.turned_from.has_usable_ear

    @property
    def is_fleeting(self) -> bool:
        return self.seen_s - self.evidence.first_s < _FLEETING_S and not self.passage

    def is_glimpse(self, frame_interval_s: float) -> bool:
        """A usable ear in a single frame is judged if frames are rare."""
        if not self.has_usable_ear:
            return self.is_fleeting
        return self.seen_s - self.evidence.first_s + frame_interval_s < _GLIMPSE_S

    def is_before(self, other: Self) -> bool:
        return self.seen_s < other.evidence.first_s

    def see(self, counts: NDArray[np.uint16], time_s: float) -> None:
        self.seen_s, self.is_here, self.lost_s, self.absent_s = time_s, True, 0, 0
        self.is_dismissed = False
        if not self.passage:
            self.evidence.add(self.track.view, counts, time_s)

    def miss(self, counts: NDArray[np.uint16], watched_s: float) -> None:
        self.is_here = self.is_here and self.track.view.remains_in(counts)
        self.lost_s += watched_s
        self.absent_s += 0 if self.is_here else watched_s

    def give_way_to(self, later: Self) -> None:
        """Someone who came after them has been decided on."""
        self.is_here = self.is_here and not self._is_near(later)
        if later.turned_from is self and later.passage and later.passage.verdict.named:
            self.passage = self.passage or later.passage

    def prompt(self, others: Sequence[Self]) -> bool:
        """Whether a retry is news: once, and not for another glimpse of someone answered."""
        is_answered = self.prompted or any(
            (other.passage or other.prompted)
            and (other.is_before(self) or self.is_before(other))
            and (other.side is self.side or other._is_near(self))
            for other in others
        )
        self.prompted = True
        return not is_answered

    def settle(self, passage: "Passage", earlier: Self | None, others: Sequence[Self]) -> bool:
        """Record a decision, and give whether it is news. `earlier` is whom they seem to be."""
        verdict, repeated = passage.verdict, None
        for other in others:
            if not other.passage:
                continue
            before = other.passage.verdict
            if verdict.named and before.named:
                is_repeat = verdict.named.id == before.named.id
            elif verdict.decision is before.decision is Decision.SPOOF:
                is_repeat = True  # a fake has too little detail for its views to match
            else:
                # Either ear serves, as the first may be under hair or not enrolled.
                has_ear_left = before.decision is Decision.UNKNOWN and self.side not in other.judged
                is_repeat = other is earlier and not (verdict.named and has_ear_left)
            repeated = other if is_repeat else repeated
        self.passage = repeated.passage if repeated else passage
        self.judged = {self.side: passage.views} | (repeated.judged if repeated else {})
        return repeated is None

    def _is_near(self, other: Self) -> bool:
        return _on_one_head(self.track.view, other.track.view)

    def _could_turn_into(self, later: Self) -> bool:
        elapsed_s = later.seen_s - self.seen_s
        is_other_ear = self.is_here and later.side is not self.side
        return is_other_ear and could_follow(self.track.view, later.track.view, elapsed_s)


def could_follow(view: View, later: View, elapsed_s: float) -> bool:
    """Whether both could be of one head that stays in its place, and turns as fast as heads can."""
    if later.ear.side is view.ear.side:
        return _on_one_head(view, later)
    turn_deg = 180 - float(np.nansum([view.ear.off_profile_deg, later.ear.off_profile_deg]))
    is_near = _on_one_head(view, later, _TURNED_HEAD_EAR_HEIGHTS)
    return is_near and elapsed_s * _FASTEST_TURN_DEG_PER_S >= turn_deg


def _on_one_head(view: View, other: View, ear_heights: float = _HEAD_EAR_HEIGHTS) -> bool:
    box = view.ear.box
    return math.dist(box.centre, other.ear.box.centre) < ear_heights * box.height
