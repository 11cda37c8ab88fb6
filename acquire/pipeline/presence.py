"""Collects one person's ears from one unbroken presence before a camera, for enrolment."""

from collections.abc import Iterable

from acquire.pipeline.finder import EarFinder
from acquire.pipeline.stages import Crowded, subject_view
from drivers.camera import Frame
from recognize.decision.tracked import could_follow
from recognize.detection.quality import Advice
from recognize.detection.tracking import Track
from recognize.detection.view import View
from recognize.ears import Side

_DEGREES_A_VIEW = 4
_ENOUGH_S = 4.0
"""Of one ear. After it, or after the ear has turned away, that side is done."""
_STEADY_S = 0.1
_CROWDED_S = 0.5
"""A second ear seen more briefly is a false box, or the far ear of a turning head."""


def collect_views(frames: Iterable[Frame], finder: EarFinder) -> list[View]:
    """The best view at each angle, until both ears have been seen or the person leaves."""
    best: dict[tuple[Track, int], View] = {}
    started_s: dict[Track, float] = {}
    crowded_s: dict[frozenset[Track], float] = {}
    done: set[Side] = set()
    advice = Advice.SHOW_EAR
    latest: View | None = None
    steady: Track | None = None
    intruded_s: dict[Track, float] = {}
    for frame in frames:
        counts, seen = finder.look(frame)
        try:
            view = subject_view([track.view for track in seen])
        except Crowded as crowd:
            time_s = finder.time_s(frame)
            clear = frozenset(track for track in seen if track.view.quality.good)
            both_s = time_s - crowded_s.setdefault(clear, time_s) if len(clear) > 1 else 0
            if not finder.is_film or both_s >= _CROWDED_S:
                raise Crowded(f"{crowd}. Enrol one person at a time.") from None
            continue
        if finder.is_film and latest and not (finder.tracks or latest.remains_in(counts)):
            break
        advice = view.quality.advice if view else advice
        if view and view.quality.usable:
            track = next(track for track in seen if track.view is view)
            is_new = finder.is_film and track not in started_s
            if (
                is_new
                and steady
                and not could_follow(steady.view, view, track.seen_s - steady.seen_s)
            ):
                intruded_s.setdefault(track, track.seen_s)
            if track in intruded_s:
                if track.seen_s - intruded_s[track] >= _CROWDED_S:
                    raise Crowded("Someone else came into view. Enrol one person at a time.")
                continue
            if track.seen_s - started_s.setdefault(track, track.seen_s) >= _STEADY_S:
                steady = track
            latest = view
            slot = (track, round(view.ear.off_profile_deg / _DEGREES_A_VIEW))
            if view.quality >= best.get(slot, view).quality:
                best[slot] = view
        for track, start_s in started_s.items():
            seen_s = track.seen_s - start_s
            if seen_s >= _ENOUGH_S or (track not in finder.tracks and seen_s >= 0.5):
                done.add(track.view.ear.side)
        if len(done) == len(Side):
            break
    if not best:
        raise ValueError(f"The camera showed no usable ear: {advice}.")
    # Unless frames are too rare to track, an ear seen only for a moment is a false box.
    lasting = {track for track, start_s in started_s.items() if track.seen_s - start_s >= _STEADY_S}
    by_angle = {
        (view.ear.side, angle): view
        for (track, angle), view in sorted(best.items(), key=lambda item: item[1].quality)
        if track in lasting or not (lasting and finder.is_film)
    }
    return [*by_angle.values()]
