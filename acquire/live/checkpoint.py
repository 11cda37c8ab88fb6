"""Frames in, one decision a passage out."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from acquire.live.finder import EarFinder
from drivers import Frame
from drivers.camera import Counts
from recognize import Decision, Evidence, Gallery, Track, Verdict, View

_FLEETING_S = 0.15
"""An ear seen more briefly than this, and never well, is not worth asking anyone to retry for."""


@dataclass(frozen=True)
class Passage:
    """One ear's time in view."""

    verdict: Verdict
    view: View
    """The best up to the decision."""
    counts: Counts
    """The corrected frame that `view` is from."""
    frame_id: int
    camera_time_s: float
    host_time_s: float
    """Of the last frame that the decision rests on."""


@dataclass
class _Underway:
    start_s: float
    last: Frame
    best: View
    best_counts: Counts
    evidence: Evidence = field(default_factory=Evidence)

    def passage(self, verdict: Verdict) -> Passage:
        at = self.last
        return Passage(
            verdict, self.best, self.best_counts, at.id, at.camera_time_s, at.host_time_s
        )


def passages(
    frames: Iterable[Frame], finder: EarFinder, gallery: Callable[[], Gallery]
) -> Iterator[Passage]:
    """Each as soon as it is decided. `gallery` gives whoever is enrolled at that moment."""
    underway: dict[Track, _Underway] = {}

    def close(tracks: Iterable[Track]) -> Iterator[Passage]:
        for state in map(underway.pop, tracks):
            if state.evidence.verdict is None:
                verdict = state.evidence.conclude(gallery())
                fleeting = state.last.camera_time_s - state.start_s < _FLEETING_S
                if not (fleeting and verdict.decision is Decision.RETRY):
                    yield state.passage(verdict)

    for frame in frames:
        counts, seen = finder.look(frame)
        yield from close([track for track in underway if track not in finder.tracks])
        for track in seen:
            if track not in underway:
                underway[track] = _Underway(frame.camera_time_s, frame, track.view, counts)
            state = underway[track]
            state.last = frame
            if track.view.quality > state.best.quality:
                state.best, state.best_counts = track.view, counts
            if verdict := state.evidence.weigh(track.view, frame.camera_time_s, gallery()):
                yield state.passage(verdict)
    yield from close([*underway])
