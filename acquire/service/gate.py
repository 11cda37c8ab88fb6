"""What a checkpoint needs besides frames: who is enrolled, and where its decisions go."""

import socket
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import sqlalchemy as sa

from acquire.home import kept_secret
from acquire.live.picture import crop_png
from acquire.models import active_matcher
from acquire.service.journal import Journal
from acquire.service.roster import Roster
from acquire.store.events import Event, Events, Kind
from acquire.store.outbox import Outbox
from acquire.store.people import People
from calibration import Band
from recognize import Passage

if TYPE_CHECKING:
    from acquire.service.webhook import Webhook

SENDER_FILE = "sender.id"


@dataclass(frozen=True)
class Policy:
    home: Path
    band: Band
    fpir: float
    offline_s: float
    retention_days: float
    keep_stranger_pictures: bool = False
    name: str | None = None
    webhook: str | None = None


@dataclass(frozen=True)
class Gate:
    policy: Policy
    engine: sa.Engine
    roster: Roster
    journal: Journal
    webhook: "Webhook | None"

    @property
    def name(self) -> str:
        return self.policy.name or socket.gethostname()

    def log(self, passage: Passage) -> Event:
        """Returns once the event would survive a crash."""
        verdict, claim, view = passage.verdict, passage.claim, passage.view
        kind = Kind.CLAIM if claim else Kind.PASSAGE
        keep = bool(verdict.named) or self.policy.keep_stranger_pictures
        event = Event.of(verdict, kind, self.name, claim, side=view.ear.side, has_picture=keep)
        self.journal.write(event, crop_png(view.crop, self.policy.band) if keep else None)
        return event


@contextmanager
def open_gate(policy: Policy, engine: sa.Engine) -> Iterator[Gate]:
    home, matcher = policy.home, active_matcher(policy.home, policy.band)
    matcher.warm_up()
    with ExitStack() as stack:
        roster = Roster(People(engine), matcher, policy.fpir, policy.offline_s)
        stack.enter_context(closing(roster))
        if policy.webhook:
            from acquire.service.webhook import Webhook  # its HTTP client is slow to import

            sender = kept_secret(home / SENDER_FILE)
            webhook = stack.enter_context(
                closing(Webhook(home, policy.webhook, Outbox(engine, sender)))
            )
            journal = Journal(home, Events(engine), policy.retention_days, sender, webhook.wake)
        else:
            webhook, journal = None, Journal(home, Events(engine), policy.retention_days)
        yield Gate(policy, engine, roster, stack.enter_context(closing(journal)), webhook)
