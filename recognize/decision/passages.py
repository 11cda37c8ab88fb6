"""One decision a person, however many times their ears come and go while they stay in view."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from weakref import WeakSet

import numpy as np
from numpy.typing import NDArray

from recognize.decision.evidence import Evidence
from recognize.decision.gallery import Gallery
from recognize.decision.verdict import Decision, Enrollee, Verdict
from recognize.detection.tracking import Track
from recognize.detection.view import View
from recognize.ears import Side

_FIRST_EAR_SHARE = 0.9
"""Of the allowance for error. The rest is kept for the other ear."""
_FLEETING_S = 0.15
"""An ear seen more briefly than this, and never well, is not worth asking anyone to retry for."""
_GLIMPSE_S = 0.1
"""Less is a blur at the picture's edge. It is not judged, and so spends nobody's one decision."""
_LEAST_TURN_S = 0.3
"""From the last sight of one ear to the first of the other."""
_HEAD_EAR_HEIGHTS = 3.0
_REMEMBERED = 8


@dataclass(frozen=True, eq=False)
class Passage:
    verdict: Verdict
    view: View | None = None
    """The best up to the decision. None if no ear was found."""
    counts: NDArray[np.uint16] | None = None
    """The frame that `view` is from."""
    claim: Enrollee | None = None
    waited_s: float = 0.0
    """From the first usable view, or the first view if none was."""
    views: Sequence[View] = ()
    """The usable views that were judged."""


@dataclass(eq=False)
class _Visitor:
    """Someone who has had their decision, and has not left."""

    verdict: Verdict
    ears: dict[Side, Sequence[View]]
    """The views that each ear was judged on."""
    track: Track
    passage: Passage


@dataclass
class _Hearing:
    """A track that awaits its decision."""

    evidence: Evidence
    start_s: float
    best: View
    best_counts: NDArray[np.uint16]
    turned_from: _Visitor | None
    """Whose other ear this seems to be."""
    usable_since_s: float | None = None


@dataclass
class Passages:
    """Each track's evidence stands alone, so two people's frames are never mixed.

    What joins tracks only ever withholds a repeat of an answer, or a stranger's second chance.
    """

    gallery: Callable[[], Gallery]
    """Whoever is enrolled at that moment."""
    live: bool = True
    """False for a file, whose ears prove nobody's presence."""
    awaits_claims: bool = False
    """Whether the gate requires a badge, so that someone without one gets time to present it."""
    _claims: list[Enrollee] = field(default_factory=list)
    _hearings: dict[Track, _Hearing] = field(default_factory=dict)
    _visitors: list[_Visitor] = field(default_factory=list)
    _prompted: WeakSet[Track] = field(default_factory=WeakSet)
    _frame_s: float = -math.inf
    _frame_interval_s: float = math.inf

    @property
    def in_view(self) -> list[Passage]:
        """The decided passages whose person has not left."""
        return [visitor.passage for visitor in self._visitors]

    def claim(self, person: Enrollee) -> None:
        """It comes back in exactly one passage: a decided one, or an expired claim's."""
        self._claims.append(person)

    def step(
        self,
        counts: NDArray[np.uint16],
        time_s: float,
        seen: Sequence[Track],
        alive: Sequence[Track],
        raw_counts: NDArray[np.uint16],
    ) -> Iterator[Passage]:
        """For one frame: the tracks seen in it, and all that have not ended."""
        self._frame_interval_s, self._frame_s = time_s - self._frame_s, time_s
        yield from self.close([track for track in self._hearings if track not in alive])
        self._visitors = [
            visitor
            for visitor in self._visitors[-_REMEMBERED:]
            if visitor.track in alive or visitor.track.view.remains_in(counts)
        ]
        if seen and self._claims:
            # A badge opens a new case, even for someone who has had their answer.
            nearest = max(seen, key=lambda track: track.view.ear.box.height)
            self._visitors = [v for v in self._visitors if not _same_place(v.track, nearest)]
            self._hearings[nearest] = _Hearing(
                Evidence(1, self._claims.pop(0), self.live), time_s, nearest.view, counts, None
            )
        for track in seen:
            if track in self._hearings or all(track is not v.track for v in self._visitors):
                yield from self._hear(track, counts, time_s)

    def close(self, tracks: Sequence[Track] | None = None) -> Iterator[Passage]:
        """Decide on these tracks, or on all, with the evidence there is."""
        for track in [*self._hearings] if tracks is None else tracks:
            hearing = self._hearings[track]
            seen_s = track.seen_s - hearing.start_s
            if hearing.usable_since_s is None:
                worth_a_word = seen_s >= _FLEETING_S
            else:
                worth_a_word = seen_s + self._frame_interval_s >= _GLIMPSE_S
            if worth_a_word or hearing.evidence.claim:
                yield from self._settle(track, hearing.evidence.conclude(self.gallery()))
            else:
                del self._hearings[track]

    def _hear(self, track: Track, counts: NDArray[np.uint16], time_s: float) -> Iterator[Passage]:
        if (hearing := self._hearings.get(track)) is None:
            visitor = next((v for v in self._visitors if _has_turned(v, track)), None)
            evidence = Evidence(
                1 - _FIRST_EAR_SHARE if visitor else _FIRST_EAR_SHARE, None, self.live
            )
            hearing = self._hearings[track] = _Hearing(
                evidence, time_s, track.view, counts, visitor
            )
        if track.view.quality > hearing.best.quality:
            hearing.best, hearing.best_counts = track.view, counts
        if hearing.usable_since_s is None and track.view.quality.usable:
            hearing.usable_since_s = time_s
        if verdict := hearing.evidence.weigh(track.view, time_s, self.gallery()):
            yield from self._settle(track, verdict)

    def _settle(self, track: Track, verdict: Verdict) -> Iterator[Passage]:
        hearing = self._hearings.pop(track)
        side, views, claim = (
            track.view.ear.side,
            hearing.evidence.usable_views,
            hearing.evidence.claim,
        )
        since_s = hearing.start_s if hearing.usable_since_s is None else hearing.usable_since_s
        passage = Passage(
            verdict, hearing.best, hearing.best_counts, claim, track.seen_s - since_s, views
        )
        if verdict.decision is Decision.RETRY:
            # It spends no chance, so the track is heard again. Who has an answer needs no prompt.
            answered = any(_same_place(visitor.track, track) for visitor in self._visitors)
            if claim or not (answered or track in self._prompted):
                self._prompted.add(track)
                yield passage
            return

        judged_before = (
            visitor
            for visitor in self._visitors
            if _still_fake(visitor, track, verdict)
            or (side in visitor.ears and self.gallery().same_ear(views, visitor.ears[side]))
        )
        visitor = None if claim else next(judged_before, hearing.turned_from)
        if visitor is None or (
            verdict.named and visitor.verdict.person not in (None, verdict.person)
        ):
            self._visitors.append(_Visitor(verdict, {side: views}, track, passage))
            yield passage
            return
        if (
            verdict.named
            and side not in visitor.ears
            and visitor.verdict.decision is Decision.UNKNOWN
        ):
            visitor.verdict = verdict  # either ear serves
            yield passage
        visitor.ears.setdefault(side, views)
        visitor.track = track


def _same_place(one: Track, other: Track) -> bool:
    boxes = one.view.ear.box, other.view.ear.box
    return math.dist(boxes[0].centre, boxes[1].centre) < _HEAD_EAR_HEIGHTS * boxes[0].height


def _still_fake(visitor: _Visitor, track: Track, verdict: Verdict) -> bool:
    """A fake has too little detail for its views to match one another."""
    both_fake = visitor.verdict.decision is verdict.decision is Decision.SPOOF
    return both_fake and _same_place(visitor.track, track)


def _has_turned(visitor: _Visitor, track: Track) -> bool:
    return (
        track.view.ear.side not in visitor.ears
        and track.seen_s - visitor.track.seen_s >= _LEAST_TURN_S
        and _same_place(visitor.track, track)
    )
