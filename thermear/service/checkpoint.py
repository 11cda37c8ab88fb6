"""Decides on everyone who passes a camera, and tells the log and the outputs."""

import math
import time
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from functools import partial

from acquire.operator import Operator
from acquire.pipeline.checkpoint import step
from acquire.pipeline.finder import EarFinder
from acquire.pipeline.freshness import FROZEN_S, Freshness
from acquire.pipeline.picture import crop_png
from drivers.camera import Camera, CameraError, Frame, Origin
from drivers.stream import FrameStream
from recognize.decision.passages import Passage, Passages
from recognize.decision.verdict import Decision, Enrollee, Reason, Verdict
from thermear.service.access import Access, AccessReason, AccessRule, Deadline, Grant
from thermear.service.background import Busy
from thermear.service.journal import Journal
from thermear.service.learning import Learning
from thermear.service.live_gallery import LiveGallery
from thermear.service.outputs.configured import configured_outputs
from thermear.service.outputs.delivery import Delivery
from thermear.service.worker import Worker
from thermear.site.home import Home
from thermear.site.store.database import explain
from thermear.site.store.events import Event, Kind
from thermear.site.store.outbox import Outbox
from thermear.site.store.people import NotEnrolled
from thermear.site.upkeep import keep_up

LOST_S = FROZEN_S
"""With no new frame for this long, whoever was in view is taken to have left."""
_SHOWN_S = 1.0
_CLAIMS_WAITING = 200
_UPKEEP_S = 10.0


@dataclass(frozen=True)
class PassageResult:
    passage: Passage
    frame: Frame | None
    """On which it was decided. None for a claim that never reached the camera."""
    event: Event
    access_reason: AccessReason

    @property
    def is_replay(self) -> bool:
        """It is not of the present, so it was not logged, and reached no output."""
        return self.access_reason is AccessReason.FILE

    @property
    def access(self) -> Access:
        return self.access_reason.access

    @property
    def decision(self) -> Decision:
        return self.passage.verdict.decision

    @property
    def person(self) -> str | None:
        return self.passage.verdict.person

    @property
    def score(self) -> float | None:
        return self.passage.verdict.score


@dataclass(frozen=True)
class _Claim:
    person: Enrollee | None
    """None for a badge that nobody holds."""
    made_s: float


class Checkpoint(ExitStack):
    """A context manager, which ends its threads. It watches one camera at a time."""

    def __init__(self, home: Home) -> None:
        super().__init__()
        self._home, settings = home, home.settings
        self.name = settings.gate
        self.stream: FrameStream | None = None
        """The one being watched, or watched last."""
        self.freshness = Freshness()
        self.deliveries: list[Delivery] = []
        self._claims: deque[_Claim] = deque()
        self._in_view: dict[Passage, PassageResult] = {}
        self._looked_s = -math.inf
        self._unopened = configured_outputs(settings, lambda: self.is_watching)
        senders = [output.sender for output in self._unopened if output.sender]
        home.models().matcher().warm_up()
        with ExitStack() as opened:
            self.gallery = opened.enter_context(closing(LiveGallery(home)))
            self._rule = AccessRule(self.gallery.member, settings.require_badge)
            self._outputs = opened.enter_context(ExitStack())
            journal = Journal(home.folder, home.events, senders, self._wake_deliveries)
            self.journal = opened.enter_context(closing(journal))
            self._learning = opened.enter_context(closing(Learning(home)))
            tidy = partial(keep_up, home, self.name)
            upkeep = Worker("Upkeep", tidy, _UPKEEP_S, partial(explain, home.engine))
            upkeep.start()
            opened.callback(upkeep.close, patience_s=0.5)
            opened.callback(lambda: [*self.refuse_claims(patience_s=-1)])
            self.push(opened.pop_all())

    @property
    def blind_s(self) -> float:
        """Since recognition last looked at a frame."""
        return time.monotonic() - self._looked_s

    @property
    def is_watching(self) -> bool:
        return self.blind_s < LOST_S and not self.gallery.expired

    def in_view(self) -> list[PassageResult]:
        """The decided passages whose person is still seen. Any thread may ask."""
        return [*self._in_view.values()] if self.blind_s < _SHOWN_S else []

    def open_outputs(self) -> None:
        """Watching a live camera does this. For a file, no broker or port is even touched."""
        while self._unopened:
            name, sender, open_output = self._unopened[0]
            delivery = Delivery(name, open_output(), Outbox(self._home.engine, sender))
            self.deliveries.append(self._outputs.enter_context(closing(delivery)))
            del self._unopened[0]

    def watch(
        self, camera: Camera, operator: Operator, seconds: float = math.inf
    ) -> Iterator[PassageResult]:
        """Each passage as soon as it is decided. A file is read to its end, every frame of it.

        However it ends, whoever is in view still gets a decision, and every claim an event.
        """
        is_live, frame = camera.info.shows_the_present, None
        if is_live:
            self.open_outputs()
        if camera.info.origin is Origin.SIMULATOR:  # each opening repeats its seeded noise
            self.freshness = Freshness()
        finder = EarFinder(self._home.pipeline(camera.info), camera.info, operator.sees)
        underway = Passages(self.gallery.now, is_live, self._rule.require_badge)
        stream = self.stream = FrameStream(camera, seconds, operator.stopped, math.inf)
        usable = filter(self.freshness.admits, stream) if is_live else stream.good()

        def conclude(passages: Iterable[Passage]) -> list[PassageResult]:
            return [self.conclude(passage, frame, is_live) for passage in passages]

        try:
            with closing(stream.polled(usable)) as frames:
                for arrived in frames:
                    if is_live and self.blind_s >= LOST_S:
                        yield from conclude(underway.close())
                    yield from self.refuse_claims(LOST_S if is_live else math.inf)
                    if arrived is None:
                        continue
                    frame = arrived
                    while self._claims and (person := self._claims[0].person):
                        underway.claim(person)
                        self._claims.popleft()
                    decided = conclude(step(underway, finder, frame))
                    self._note_in_view(underway.in_view, decided)
                    yield from decided
            yield from conclude(underway.close())
        except CameraError:
            yield from conclude(underway.close())
            raise
        finally:
            self._in_view = {}
            conclude(underway.close())

    def claim(self, name_or_badge: str) -> None:
        """Check one coming passage against this person alone. It does not wait.

        Every claim ends in one event of kind `claim`, even one that raises NotEnrolled.
        """
        if len(self._claims) >= _CLAIMS_WAITING:
            raise Busy("Too many claims are waiting. See /api/status for why.")
        member = self.gallery.directory.find(name_or_badge)
        self._claims.append(_Claim(member.enrollee if member else None, time.monotonic()))
        if member is None:
            raise NotEnrolled("Nobody has that name or badge. See `thermear people list`.")

    def refuse_claims(self, patience_s: float = LOST_S) -> Iterator[PassageResult]:
        """Those of unknown badges, and those that no frame came for. Call it between watches."""
        while self._claims:
            person, made_s = self._claims[0].person, self._claims[0].made_s
            if person and time.monotonic() - made_s <= patience_s:
                return
            self._claims.popleft()
            if person:
                verdict = Verdict(Decision.RETRY, reason=Reason.CLAIM_EXPIRED)
                reason = AccessReason.NOT_WATCHING
            else:
                verdict, reason = Verdict(Decision.UNKNOWN), AccessReason.UNKNOWN_BADGE
            yield self._log(Passage(verdict, claim=person), None, reason, Kind.CLAIM)

    def conclude(self, passage: Passage, frame: Frame | None, is_live: bool) -> PassageResult:
        """Decide on access, log the passage, and only then tell the outputs of a grant."""
        kind = Kind.CLAIM if passage.claim else Kind.PASSAGE
        if not is_live:
            event = self._event_of(passage, AccessReason.FILE, kind)
            return PassageResult(passage, frame, event, AccessReason.FILE)
        deadline = Deadline.after_sight(_seen_unix_s(passage, frame))
        reason = self._rule.judge(passage, deadline)
        if reason is AccessReason.NOT_RECOGNISED and self.gallery.expired:
            reason = AccessReason.DATABASE_AWAY
        result = self._log(passage, frame, reason, kind)
        if is_granted := result.access is Access.GRANTED:
            for delivery in self.deliveries:
                delivery.grant(Grant(result.event, deadline, self._rule))
        if reason is not AccessReason.DATABASE_AWAY:
            self._learning.add(self.gallery.now(), passage, is_granted)
        return result

    def _log(
        self, passage: Passage, frame: Frame | None, reason: AccessReason, kind: Kind
    ) -> PassageResult:
        """Nobody comes in without a record that would survive a crash."""
        event, view = self._event_of(passage, reason, kind), passage.view
        png = crop_png(view.crop, self._home.band) if view and event.has_picture else None
        try:
            self.journal.write(event, png)
        except OSError:
            if reason.access is Access.GRANTED:
                reason = AccessReason.NOT_LOGGED
                event = replace(event, access=reason.access, access_reason=reason)
            self.journal.write_later(event)
        return PassageResult(passage, frame, event, reason)

    def _event_of(self, passage: Passage, reason: AccessReason, kind: Kind) -> Event:
        verdict, view = passage.verdict, passage.view
        keep = bool(verdict.named) or self._home.settings.keep_stranger_pictures
        ear = {"side": view.ear.side, "has_picture": keep} if view else {}
        access = {"access": reason.access, "access_reason": reason}
        return Event.of(verdict, kind, self.name, passage.claim, **ear, **access)

    def _note_in_view(self, present: Iterable[Passage], decided: Iterable[PassageResult]) -> None:
        known = self._in_view | {result.passage: result for result in decided}
        self._in_view = {passage: known[passage] for passage in present if passage in known}
        self._looked_s = time.monotonic()

    def _wake_deliveries(self) -> None:
        for delivery in self.deliveries:
            delivery.wake()


def _seen_unix_s(passage: Passage, frame: Frame | None) -> float:
    """A gap in the frames may lie between the last sight of an ear and its decision."""
    if frame is None or passage.seen_s is None:
        return 0
    return frame.host_time_s - abs(frame.camera_time_s - passage.seen_s)
