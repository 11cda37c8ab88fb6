"""Any order of operations, with kills among them, keeps a site's promises.

A name holds one person. Only someone enrolled and not suspended is named, and each passage is
logged once. Erasures and suspensions outlast restores. Nothing is lost unasked.
"""

import os
import signal
import sys
import tempfile
import warnings
from contextlib import nullcontext
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

import pytest
import sqlalchemy as sa
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from acquire.operator import Operator
from tests.ears import view
from tests.prerequisites import require_posix
from tests.traces import key_of, stored_bytes
from thermear.jobs.backup import back_up, restore
from thermear.jobs.enrolment import EnrolmentRefused, enrol
from thermear.settings import load_settings
from thermear.site.erasure import erase, pending_erasures
from thermear.site.home import Home
from thermear.site.store.events import Event, EventFilter, Kind
from thermear.site.store.retention import prune

NOBODY = Operator()
BODIES, NAMES = (1, 2, 3), ("Name-A", "Name-B", "Name-C", "Name-D")
bodies, names, choices = st.sampled_from(BODIES), st.sampled_from(NAMES), st.integers(0, 5)
kills = st.none() | st.sampled_from([2, 5, 8, 11, 14, 17, 20, 25, 30, 40, 60, 80])
"""The step before which the process is killed, if it is."""


class Record(NamedTuple):
    body: int
    name: str
    suspended: bool = False


def ears(body):
    return [view(body), view(body, 170)]


def die_at(step):
    """A step is a statement, a commit, or a change of a name on the disk."""
    steps = count(1)

    def take_step(*_):
        if next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    for event in ("before_cursor_execute", "commit"):
        sa.event.listen(sa.Engine, event, take_step)
    changes = ("os.rename", "os.remove", "os.link", "os.mkdir")
    sys.addaudithook(lambda event, _: event in changes and take_step())


class Site(RuleBasedStateMachine):
    def __init__(self, parent, url):
        super().__init__()
        self.folder, self.url = Path(tempfile.mkdtemp(dir=parent)), url
        self.expected, self.backups, self.log = {}, [], set()
        self.erased, self.suspended_when_removed = set(), set()
        self.open()

    def open(self):
        self.home = Home(load_settings(self.folder / "home", database=self.url))
        self.people = self.home.people(NOBODY)

    def teardown(self):
        if self.url:
            with self.home.engine.begin() as connection:
                connection.exec_driver_sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        self.home.close()

    def stored(self):
        return {one.id: (one.name, one.suspended) for one in self.people.list()}

    def run(self, job, kill):
        """With a `kill`, in a process of its own, after which the home is opened again."""
        if kill is None:
            job()
            return
        require_posix("fork")
        self.home.close()
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            child = os.fork()
        if not child:
            try:
                self.open()
                die_at(kill)
                job()
                os._exit(0)
            finally:
                os._exit(1)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) in (0, -signal.SIGKILL)
        self.open()

    def change(self, job, after, kill):
        """A killed job did all of its work or none. Says whether it did."""
        self.run(job, kill)
        is_done = self.stored() == {id: record[1:] for id, record in after.items()}
        assert is_done or kill
        self.expected = after if is_done else self.expected
        return is_done

    def pick(self, choice):
        return sorted(self.expected.items())[choice % len(self.expected)]

    @initialize()
    def start(self):
        self.enrol(BODIES[0], NAMES[0], None)
        self.enrol(BODIES[1], NAMES[1], None)
        self.back_up(None)

    @rule(body=bodies, name=names, kill=kills)
    def enrol(self, body, name, kill):
        held = [one[:2] for one in self.expected.values() if one.body == body or one.name == name]
        is_refused = held not in ([], [(body, name)])
        with pytest.raises(EnrolmentRefused) if is_refused else nullcontext():
            self.run(lambda: enrol(self.home, name, ears(body), NOBODY), None if held else kill)
        added = self.stored().keys() - self.expected.keys()
        assert len(added) == (not held) or (kill and not added)
        self.expected = self.expected | dict.fromkeys(added, Record(body, name))

    @precondition(lambda self: self.expected)
    @rule(choice=choices, name=names, kill=kills)
    def rename(self, choice, name, kill):
        id, record = self.pick(choice)
        if any(one.name == name for one in self.expected.values() if one != record):
            with pytest.raises(ValueError, match="already"):
                self.people.change(id, name=name)
        else:
            after = self.expected | {id: record._replace(name=name)}
            self.change(lambda: self.people.change(id, name=name), after, kill)

    @precondition(lambda self: self.expected)
    @rule(choice=choices, kill=kills)
    def suspend_or_resume(self, choice, kill):
        id, record = self.pick(choice)
        after = self.expected | {id: record._replace(suspended=not record.suspended)}
        self.change(lambda: self.people.change(id, suspended=not record.suspended), after, kill)

    @precondition(lambda self: self.expected)
    @rule(choice=choices, kill=kills)
    def erase(self, choice, kill):
        id, _ = self.pick(choice)
        key = key_of(self.home, self.people.get(id))
        after = {other: record for other, record in self.expected.items() if other != id}
        if self.change(lambda: erase(self.home, id, NOBODY), after, kill):
            self.erased.add(id)
            unused = {*NAMES} - {record.name for record in after.values()}
            stored = stored_bytes(self.home)
            assert pending_erasures(self.home) == 0
            assert [trace for trace in (key, *map(str.encode, unused)) if trace in stored] == []

    @rule(kill=kills)
    def back_up(self, kill):
        path = self.folder / f"{len(self.backups)}.zip"
        self.run(lambda: back_up(self.home, path, NOBODY), kill)
        assert path.exists() or kill
        self.backups += [(path, self.expected)] * path.exists()
        assert len([*self.folder.iterdir()]) == 1 + len(self.backups)

    @rule(choice=choices, kill=kills)
    def restore(self, choice, kill):
        path, saved = self.backups[choice % len(self.backups)]
        suspended = {id for id, record in self.expected.items() if record.suspended}
        suspended |= self.suspended_when_removed
        after = {
            id: record._replace(suspended=record.suspended or id in suspended)
            for id, record in saved.items()
            if id not in self.erased
        }
        job = partial(restore, self.home.folder, path, NOBODY, replace=True, database=self.url)
        if self.change(job, after, kill):
            self.suspended_when_removed = suspended - after.keys()

    @rule(body=bodies)
    def passes(self, body):
        event = Event.of(self.home.gallery().identify([view(body)]), Kind.PASSAGE, "gate")
        for _ in range(2):  # as after a crash between storing it and noting that
            self.home.events.add([event], {event.id: b"ear"} if event.person_id else {})
        own = next((id for id, one in self.expected.items() if one.body == body), None)
        theirs = self.home.events.all(EventFilter(Kind.PASSAGE, person_id=own))
        assert [each.id for each in theirs].count(event.id) == 1

    @rule(years=st.sampled_from([-50, 1, 10]))
    def the_clock_jumps(self, years):
        prune(self.home.engine, 90, "gate", datetime.now(UTC) + timedelta(365 * years))
        prune(self.home.engine, 90, "gate")

    @invariant()
    def only_those_enrolled_and_not_suspended_are_named(self):
        assert self.stored() == {id: record[1:] for id, record in self.expected.items()}
        admitted = {one.body: one.name for one in self.expected.values() if not one.suspended}
        gallery = self.home.gallery()
        named = {body: gallery.identify([view(body)]).person for body in BODIES}
        assert named == {body: admitted.get(body) for body in BODIES}

    @invariant()
    def the_log_only_grows_and_forgets_the_erased(self):
        log = [*self.home.events.all(EventFilter())]
        assert {event.id for event in log} >= self.log
        self.log = {event.id for event in log}
        assert self.erased.isdisjoint(event.person_id for event in log)
        for event in (event for event in log if event.has_picture):
            assert (event.person_id in self.expected, self.home.events.picture(event.id)) == (
                True,
                b"ear",
            )


@pytest.mark.skipif(not hasattr(os, "fork"), reason="kills a forked process")
def test_any_order_of_operations_keeps_the_promises(database_url, tmp_path):
    quick = settings(
        max_examples=int(os.environ.get("THERMEAR_TEST_EXAMPLES", "5")),
        stateful_step_count=20,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(partial(Site, tmp_path, database_url), settings=quick)
