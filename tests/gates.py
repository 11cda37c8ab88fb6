"""A checkpoint that is handed its passages, for tests of what follows from a decision."""

import time
from contextlib import contextmanager

import numpy as np

from drivers.camera import Frame
from recognize.decision.passages import Passage
from recognize.decision.verdict import Candidate, Decision, Liveness, Reason, Verdict
from thermear.service.checkpoint import Checkpoint
from thermear.settings import load_settings
from thermear.site.home import Home
from thermear.site.store.database import changing_people
from thermear.site.store.events import PASSAGE_KINDS, EventFilter
from thermear.site.store.people import People, add_person

STRANGER = Passage(Verdict(Decision.UNKNOWN, liveness=Liveness.LIVE, reason=Reason.NO_MATCH))


class Gate(Checkpoint):
    def __init__(self, home):
        super().__init__(home)
        self.home, self.people = home, People(home.engine)

    def add(self, name, **details):
        """A person with no ears."""
        with changing_people(self.home.engine) as connection:
            person = add_person(connection, name)
        return self.change(person, **details)

    def change(self, person, **details):
        person = self.people.change(person.id, **details)
        self.gallery.refresh()
        return person

    def decide(self, passage, seen_ago_s=0.0):
        frame = Frame(np.zeros((1, 1), np.uint16), 0, 0, time.time() - seen_ago_s)
        return self.conclude(passage, frame, is_live=True)

    def logged(self):
        """The oldest first."""
        return [e for e in self.home.events.all(EventFilter()) if e.kind in PASSAGE_KINDS][::-1]

    def output_faults(self):
        return [delivery.fault for delivery in self.deliveries if delivery.fault]


@contextmanager
def gate_at(folder, url=None, **settings):
    settings = load_settings(folder, database=url, **{"gate": "north"} | settings)
    with Home(settings) as home, Gate(home) as gate:
        gate.open_outputs()
        yield gate


def named(person, claim=None, liveness=Liveness.LIVE):
    verdict = Verdict(Decision.IDENTIFIED, [Candidate(person.id, person.name, 0.9)], liveness)
    return Passage(verdict, claim=claim and claim.enrollee, seen_s=0)
