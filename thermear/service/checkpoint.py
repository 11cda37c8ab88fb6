"""Decides on everyone who passes a camera, and tells the log and the outputs."""

import math
import socket
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from typing import TYPE_CHECKING

from acquire.operator import Operator
from acquire.pipeline.checkpoint import passages
from acquire.pipeline.finder import EarFinder
from acquire.pipeline.picture import crop_png
from drivers.camera import Camera, Frame
from drivers.stream import FrameStream
from recognize.decision.passages import Passage
from recognize.decision.verdict import Decision, Enrollee
from thermear.service.journal import Journal
from thermear.service.live_gallery import LiveGallery
from thermear.site.folders import kept_secret
from thermear.site.home import Home
from thermear.site.store.events import Event, Kind
from thermear.site.store.outbox import Outbox

if TYPE_CHECKING:
    from thermear.service.webhook import Webhook

CLAIM_S = 10.0
"""How long a claim waits for someone to show an ear."""
SENDER_FILE = "sender.id"


@dataclass(frozen=True)
class PassageResult:
    passage: Passage
    frame: Frame
    """On which it was decided."""
    event: Event
    is_replay: bool
    """It is not of the present, so it was not logged, and reached no output."""

    @property
    def decision(self) -> Decision:
        return self.passage.verdict.decision

    @property
    def person(self) -> str | None:
        return self.passage.verdict.person

    @property
    def score(self) -> float | None:
        return self.passage.verdict.score


class Checkpoint(ExitStack):
    """A context manager, which ends its threads."""

    def __init__(self, home: Home) -> None:
        super().__init__()
        self._home, settings = home, home.settings
        self.name = settings.gate or socket.gethostname()
        self.stream: FrameStream | None = None
        """The one being watched, or watched last."""
        self._claims: list[tuple[Enrollee, float]] = []
        home.models().matcher().warm_up()
        with ExitStack() as opened:
            self.gallery = opened.enter_context(closing(LiveGallery(home)))
            self.webhook: Webhook | None = None
            if settings.webhook:
                from thermear.service import webhook  # its HTTP client is slow to import

                outbox = Outbox(home.engine, kept_secret(home.folder / SENDER_FILE))
                self.webhook = webhook.Webhook(home.folder, str(settings.webhook), outbox)
                opened.callback(self.webhook.close)
                journal = Journal(
                    home.folder,
                    home.events,
                    settings.retention_days,
                    outbox.sender,
                    self.webhook.wake,
                )
            else:
                journal = Journal(home.folder, home.events, settings.retention_days)
            self.journal = opened.enter_context(closing(journal))
            self.push(opened.pop_all())

    def watch(
        self, camera: Camera, operator: Operator, seconds: float = math.inf
    ) -> Iterator[PassageResult]:
        """Each passage as soon as it is decided. A file is read to its end, every frame of it.

        When it is stopped, whoever is in view still gets a decision.
        """
        finder = EarFinder(self._home.pipeline(camera.info), camera.info, operator.sees)
        stream = self.stream = FrameStream(camera, seconds, operator.stopped, math.inf)
        is_replay = not camera.info.shows_the_present
        with closing(stream.buffered(stream.good())) as frames:
            decided = passages(frames, finder, self.gallery.now, self._take_claim, not is_replay)
            for frame, passage in decided:
                event = self._event_of(passage) if is_replay else self.log(passage)
                yield PassageResult(passage, frame, event, is_replay)

    def claim(self, person: Enrollee) -> None:
        """The next passage is checked against this person alone. A later claim replaces it."""
        self._claims = [(person, time.monotonic() + CLAIM_S)]

    def log(self, passage: Passage) -> Event:
        """Returns once the event would survive a crash."""
        event = self._event_of(passage)
        view = passage.view
        png = crop_png(view.crop, self._home.band) if view and event.has_picture else None
        self.journal.write(event, png)
        return event

    def _event_of(self, passage: Passage) -> Event:
        verdict, claim, view = passage.verdict, passage.claim, passage.view
        kind = Kind.CLAIM if claim else Kind.PASSAGE
        keep = bool(verdict.named) or self._home.settings.keep_stranger_pictures
        ear = {"side": view.ear.side, "has_picture": keep} if view else {}
        return Event.of(verdict, kind, self.name, claim, **ear)

    def _take_claim(self) -> Enrollee | None:
        if not self._claims:
            return None
        person, deadline_s = self._claims.pop()
        return person if time.monotonic() < deadline_s else None
