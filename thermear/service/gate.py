"""What a checkpoint needs besides frames: who is enrolled, and where its decisions go."""

import socket
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import sqlalchemy as sa

from acquire.pipeline.picture import crop_png
from calibration.band import Band
from recognize.decision.passages import Passage
from thermear.service.journal import Journal
from thermear.service.roster import Roster
from thermear.site.home import kept_secret
from thermear.site.models import active_matcher
from thermear.site.store.events import Event, Events, Kind
from thermear.site.store.outbox import Outbox
from thermear.site.store.people import People

if TYPE_CHECKING:
    from thermear.service.webhook import Webhook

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
            from thermear.service.webhook import Webhook  # its HTTP client is slow to import

            sender = kept_secret(home / SENDER_FILE)
            webhook = stack.enter_context(
                closing(Webhook(home, policy.webhook, Outbox(engine, sender)))
            )
            journal = Journal(home, Events(engine), policy.retention_days, sender, webhook.wake)
        else:
            webhook, journal = None, Journal(home, Events(engine), policy.retention_days)
        yield Gate(policy, engine, roster, stack.enter_context(closing(journal)), webhook)
