import io
import signal
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace

import pytest

from acquire.operator import Operator
from recognize.decision.verdict import Decision
from recognize.matching.model_file import save_matcher
from recognize.matching.provenance import ENROLLED
from tests.ears import MATCHER, view, views
from tests.traces import key_of, stored_bytes
from thermear.jobs.backup import back_up, restore
from thermear.jobs.models import install_model
from thermear.settings import load_settings
from thermear.site.erasure import erase, pending_erasures
from thermear.site.home import Home
from thermear.site.models import MATCHER_FILE, ModelKind
from thermear.site.store.database import changing_people, reading
from thermear.site.store.events import Event, EventFilter, Kind
from thermear.site.store.people import add_person
from thermear.site.store.schema import people
from thermear.site.upkeep import keep_up

NOBODY = Operator()


def enrol_leaver(site):
    """Gives them, and all of theirs that could be found on a disk."""
    store = site.people(NOBODY)
    person = store.enrol("Former Name", views(1), MATCHER, "badge-4711", "signed form 4711")
    with changing_people(site.engine) as connection:
        for number in range(60):  # enough for pages to split and rows to move
            add_person(connection, f"other {number} {'x' * 150}")
    store.change(person.id, name="Present Name")
    passage = Event.new(Kind.PASSAGE, "gate", person_id=person.id, decision=Decision.IDENTIFIED)
    site.events.add([passage], {passage.id: b"picture of the ear"})
    with site.engine.begin() as connection:
        connection.exec_driver_sql("ANALYZE")
    traces = [b"Present Name", b"present name", b"badge-4711", b"form 4711", key_of(site, person)]
    assert left(site, traces) == traces
    return person, [*traces, b"Former Name", b"picture of the ear", view(1, 5).crop.tobytes()[:60]]


def left(site, traces):
    stored = stored_bytes(site)
    return [trace for trace in traces if trace in stored]


def test_erasing_leaves_no_trace_in_any_file(site):
    person, traces = enrol_leaver(site)
    kept = site.people(NOBODY).enrol("stays", [view(2)], MATCHER)
    done = erase(site, person.id, Operator("desk"))
    assert (done.pending, pending_erasures(site), left(site, traces)) == (None, 0, [])
    assert "backups" in done.not_reached[0]
    assert (site.people(NOBODY).count(), site.people(NOBODY).get(kept.id)) == (61, kept)
    assert site.gallery().identify([view(2)]).person == "stays"
    assert [event.source for event in site.events.all(EventFilter(Kind.ERASE))] == ["desk"]


@contextmanager
def another_program(site, writes):
    with site.engine.begin() if writes else reading(site.engine) as connection:
        connection.execute(people.update().values(suspended=False) if writes else people.select())
        yield


@pytest.mark.parametrize("writes", [False, True])
def test_an_erasure_waits_for_another_program_and_finishes_by_itself(site, writes):
    person, traces = enrol_leaver(site)
    assert site.gallery().identify([view(1)]).person == "Present Name"
    with another_program(site, writes):
        assert erase(site, person.id, NOBODY).pending
        assert pending_erasures(site) == 1
        assert site.gallery().identify([view(1)]).person is None
    keep_up(site, "gate")
    assert (pending_erasures(site), left(site, traces)) == (0, [])


def test_an_erasure_on_a_full_disk_is_finished_by_the_next_command(local_site, thermear):
    resource = pytest.importorskip("resource")
    person, traces = enrol_leaver(local_site)
    with closing(sqlite3.connect(local_site.folder / "thermear.db")) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    assert signal.getsignal(signal.SIGXFSZ) == signal.SIG_IGN
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))  # no file can grow
    try:
        done = erase(local_site, person.id, NOBODY)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "disk" in done.pending
    assert thermear("people", "list", "Present", "--json").records == []
    assert left(local_site, traces) == []


def test_the_command_says_what_it_did_not_reach(local_site, thermear):
    local_site.people(NOBODY).enrol("one", [view(1)], MATCHER)
    (local_site.folder / "walk.tif").touch()
    result = thermear("people", "erase", "one", "--yes")
    assert (result.out, "the recordings inside" in result.err) == ("Erased one.\n", True)


def adapt_to(site, person):
    """Puts in use a matcher that says it has learnt from them."""
    trained_on = replace(MATCHER.trained_on, subjects={ENROLLED.name: [person.id]})
    save_matcher(replace(MATCHER, trained_on=trained_on), file := io.BytesIO())
    return install_model(site, ModelKind.MATCHER, {MATCHER_FILE: file.getvalue()}, NOBODY, True)


def test_a_matcher_adapted_to_them_goes_from_every_gate_and_every_restore(postgres, tmp_path):
    url, backup = postgres.new_database(), tmp_path / "backup.zip"
    with (
        Home(load_settings(tmp_path / "desk", database=url)) as desk,
        Home(load_settings(tmp_path / "gate", database=url)) as gate,
    ):
        person = desk.people(NOBODY).enrol("one", [view(1)], MATCHER)
        adapted, _ = adapt_to(desk, person), adapt_to(gate, person)
        back_up(desk, backup, NOBODY)
        assert erase(desk, person.id, NOBODY).deleted_matchers == [adapted.id]
        restore(desk.folder, backup, NOBODY, replace=True, database=url)
        keep_up(gate, "gate")
    assert [*tmp_path.rglob("*.npz")] == []
