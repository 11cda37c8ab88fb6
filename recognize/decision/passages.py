"""One decision a person, however many times their ears come and go while they stay in view."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from recognize.decision.claims import CLAIM_S, Claim, Claims
from recognize.decision.evidence import Attempt
from recognize.decision.gallery import Gallery
from recognize.decision.motion import Motion
from recognize.decision.tracked import TrackedPerson
from recognize.decision.verdict import Decision, Enrollee, Reason, Verdict
from recognize.detection.quality import Advice
from recognize.detection.tracking import Track
from recognize.detection.view import View

Counts = NDArray[np.uint16]

_FIRST_EAR_SHARE = 0.9
"""Of the allowance for error. The rest is kept for the other ear."""
_JOIN_RATE, _REPEAT_RATE = 1e-3, 1e-2
"""How often two people may pass for one: to join their views, and only to withhold an answer."""
_LONGEST_FRAME_S = 0.25
"""Absence is counted in what was watched, so a gap in the frames adds no more than this."""
_REFIND_S, _MEMORY_S = 0.5, 1.0
"""Of absence: until a lost ear is decided on, and until a person is forgotten."""
_BREAK_S = 5.0
"""After a longer gap in the frames, or a clock that goes back, everyone is new."""
_TURNED_AWAY_S = 3.0
"""With no ear for longer, the head in someone's place may be another's."""
_REMEMBERED = 32


@dataclass(frozen=True, eq=False)
class Passage:
    verdict: Verdict
    view: View | None = None
    """The best up to the decision. None if no ear was found."""
    counts: Counts | None = None
    """The frame that `view` is from."""
    claim: Enrollee | None = None
    waited_s: float = 0.0
    """From the first usable view, or the first view if none was."""
    views: Sequence[View] = ()
    """The usable views that were judged."""
    seen_s: float | None = None
    """When the ear was last seen, on the frames' clock."""


class Passages:
    """Turns a camera's tracks into decisions. Keep one for as long as the camera is watched.

    `gallery` gives whoever is enrolled at that moment. `live` is false for a file, whose ears
    prove nobody's presence. A gate that `awaits_claims` gives people time to present a badge.
    """

    def __init__(
        self, gallery: Callable[[], Gallery], live: bool = True, awaits_claims: bool = False
    ) -> None:
        self._gallery, self._live, self._awaits_claims = gallery, live, awaits_claims
        self._people: list[TrackedPerson] = []
        self._claims, self._motion = Claims(), Motion()
        self._frame_s = self._interval_s = math.inf

    @property
    def in_view(self) -> list[Passage]:
        """The decided passages whose person has not left."""
        here = (one for one in self._people if one.is_here and one.lost_s < _TURNED_AWAY_S)
        return [*dict.fromkeys(person.passage for person in here if person.passage)]

    def claim(self, person: Enrollee) -> None:
        """It comes back in exactly one passage: a decided one, or an expired claim's."""
        self._claims.add(person)

    def step(
        self,
        counts: Counts,
        time_s: float,
        seen: Sequence[Track],
        alive: Sequence[Track],
        raw_counts: Counts,
    ) -> Iterator[Passage]:
        """For every frame: the tracks seen in it, and all that have not ended."""
        if 0 <= time_s - self._frame_s <= _BREAK_S:
            self._interval_s = time_s - self._frame_s
        else:
            yield from self._conclude()
            self._people, self._motion, self._interval_s = [], Motion(), math.inf
        self._frame_s = time_s
        yield from map(_expired, self._claims.advance(time_s))
        for person in [self._observe(track, counts) for track in seen]:
            if person.passage:
                continue
            if not self._awaits_claim(person) and (attempt := person.evidence.due()):
                yield from self._attempt(person, attempt)
            else:  # so that no one frame has all the work
                self._gallery().describe(person.evidence.usable_views[:-1])
        for person in [person for person in self._people if person.track not in alive]:
            yield from self._miss(person, counts)
        if any(person.is_here and not person.is_fleeting for person in self._people):
            self._motion.account_for(time_s)
        if self._motion.update(raw_counts, time_s):
            yield _no_ear()

    def close(self) -> Iterator[Passage]:
        """Decide on everyone with the evidence there is, and hand back the claims that wait."""
        yield from self._conclude()
        yield from map(_expired, self._claims.hand_back())

    def _conclude(self) -> Iterator[Passage]:
        for person in [*self._people]:
            yield from self._attempt(person, Attempt.LAST)
        if self._motion.conclude():
            yield _no_ear()

    def _observe(self, track: Track, counts: Counts) -> TrackedPerson:
        person = next((person for person in self._people if person.track is track), None)
        if person is None:
            person = TrackedPerson.entering(track, counts, self._frame_s, self._people)
            self._people = [*self._people[-_REMEMBERED:], person]
        if not person.has_usable_ear and (broken := self._broken_off(person)):
            self._people.remove(person)
            person, broken.track = broken, track
        person.see(counts, self._frame_s)
        return person

    def _broken_off(self, new: TrackedPerson) -> TrackedPerson | None:
        """Someone undecided whose track broke, and goes on as this new one."""
        view = new.track.view
        for old in self._people:
            if old.passage or old.side is not new.side or not old.is_before(new):
                continue
            views = old.evidence.usable_views
            if not views or (
                view.quality.usable and self._gallery().same_ear([view], views, _JOIN_RATE)
            ):
                return old
        return None

    def _miss(self, person: TrackedPerson, counts: Counts) -> Iterator[Passage]:
        """For a frame after their track has ended."""
        was_tracked = not person.lost_s
        person.miss(counts, min(self._interval_s, _LONGEST_FRAME_S))
        has_left = not person.is_here and (person.absent_s >= _MEMORY_S or self._motion.is_still)
        may_claim = self._awaits_claims and person.is_here and person.lost_s < CLAIM_S
        if has_left or (person.lost_s >= _REFIND_S and not may_claim):
            yield from self._attempt(person, Attempt.LAST)
        elif was_tracked and not self._awaits_claim(person):
            yield from self._attempt(person, Attempt.LOST)
        # Whoever is being judged now may yet turn out to be this person.
        if has_left and not any(other.is_open for other in self._people):
            self._people.remove(person)

    def _awaits_claim(self, person: TrackedPerson) -> bool:
        is_ready = person.has_usable_ear and person.evidence.waited_s < CLAIM_S
        return self._awaits_claims and is_ready and not self._claims.made_by(person.seen_s)

    def _attempt(self, person: TrackedPerson, attempt: Attempt) -> Iterator[Passage]:
        has_ended = attempt in (Attempt.LOST, Attempt.LAST)
        if person.passage or person.is_dismissed:
            return
        if has_ended and person.is_glimpse(self._interval_s):
            person.is_dismissed = attempt is Attempt.LAST
            return
        evidence, gallery = person.evidence, self._gallery()
        earlier = self._decided_before(person)
        claims = [] if earlier else self._claims_of(person)
        claimed = claims[0].person if claims else None
        share = evidence.spend(attempt)
        ear_share = 1 - _FIRST_EAR_SHARE if person.is_second_ear else _FIRST_EAR_SHARE
        verdict = gallery.identify(
            evidence.views, claimed, share=share * ear_share / max(len(claims), 1), live=self._live
        )
        if is_retry := verdict.decision is Decision.RETRY:
            evidence.refund(share)
        is_clear = attempt is Attempt.EARLY and gallery.rules_out(verdict, person.side, claimed)
        if not (verdict.named or is_clear or attempt is Attempt.LAST):
            return

        self._motion.account_for(self._frame_s)
        passage = Passage(
            verdict,
            evidence.best,
            evidence.best_counts,
            None if is_retry else claimed,
            evidence.waited_s,
            evidence.usable_views,
            person.seen_s,
        )
        if is_retry:
            person.is_dismissed = attempt is Attempt.LAST
            if person.prompt(self._people):
                yield passage
        elif person.settle(passage, earlier, self._people):
            if claims:
                self._claims.take(claims[0])
            for other in [other for other in self._people if other.is_before(person)]:
                other.give_way_to(person)
                yield from self._attempt(other, Attempt.LAST)
            yield passage

    def _decided_before(self, person: TrackedPerson) -> TrackedPerson | None:
        """Someone who has had their decision, and whom this seems to be."""
        views = person.evidence.usable_views
        for other in self._people if views else ():
            judged = other.judged.get(person.side)
            if judged and self._gallery().same_ear(views, judged, _REPEAT_RATE):
                return other
        return person.turned_from if person.turned_from and person.turned_from.passage else None

    def _claims_of(self, person: TrackedPerson) -> list[Claim]:
        """The claims that may be this person's, the likeliest first.

        Their ear was seen after the claim, and nobody else who is undecided matches it better.
        """
        gallery, scores = self._gallery(), {}
        for claim in self._claims.made_by(person.seen_s) if person.has_usable_ear else ():
            rivals = {
                one: gallery.score(one.evidence.usable_views, claim.person.id)
                for one in self._people
                if one.is_open and claim.time_s <= one.seen_s
            }
            if rivals[person] == max(rivals.values()):
                # Claims that match no better than chance stay in their order.
                chance = gallery.impostors(person.side).threshold(_REPEAT_RATE)
                scores[claim] = max(rivals[person], chance)
        return sorted(scores, key=scores.__getitem__, reverse=True)


def _no_ear() -> Passage:
    return Passage(Verdict(Decision.RETRY, advice=Advice.SHOW_EAR, reason=Reason.NO_EAR))


def _expired(person: Enrollee) -> Passage:
    verdict = Verdict(Decision.RETRY, advice=Advice.SHOW_EAR, reason=Reason.CLAIM_EXPIRED)
    return Passage(verdict, claim=person)
