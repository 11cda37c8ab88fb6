import csv
import io
import zipfile
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from recognize.decision.verdict import Candidate, Decision, Reason, Verdict
from tests.ears import MATCHER, view, views
from thermear.site.exports import export_person
from thermear.site.store.database import open_database
from thermear.site.store.events import Event, EventFilter, Events, Kind
from thermear.site.store.retention import prune
from thermear.site.store.schema import new_id

NOW = datetime.now(UTC)


def passage(days_ago, decision=Decision.UNKNOWN, **more):
    time = NOW - timedelta(days_ago)
    return Event(new_id(time), time, Kind.PASSAGE, "gate", decision=decision, **more)


def test_filters_pages_and_retention(people):
    events = Events(people.engine)
    added = [passage(days, [*Decision][days % 4]) for days in range(12)]
    events.add(added)
    assert [*events.all(EventFilter())] == added
    assert events.page(EventFilter(before=added[4].id), 3) == added[5:8]
    assert [*events.all(EventFilter(decision=Decision.RETRY))] == added[2::4]
    days = EventFilter(since=added[6].time, until=added[3].time, before=added[0].id)
    assert [*events.all(days)] == added[4:7]
    prune(people.engine, days=7.5)
    assert [*events.all(EventFilter(Kind.PASSAGE))] == added[:8]


def test_a_refused_claim_names_no_person():
    event = replace(passage(0, person_id="a1", person="one"), kind=Kind.CLAIM)
    assert [event.record()[key] for key in ("person", "person_id", "claimed")] == [
        None,
        None,
        "one",
    ]


def test_exports_hold_no_formula_and_all_about_one_person(people):
    person = people.enrol('=HYPERLINK("x")', views(1), MATCHER)
    people.enrol("other", [view(2)], MATCHER)
    seen = passage(0, Decision.IDENTIFIED, person_id=person.id, score=-1.5)
    Events(people.engine).add([seen], {seen.id: b"png"})
    export_person(people, person.id, file := io.BytesIO())
    with zipfile.ZipFile(file) as archive:
        rows = [*csv.DictReader(archive.read("events.csv").decode("utf-8-sig").splitlines())]
        assert sum(name.startswith("crops/") for name in archive.namelist()) == 4
        assert archive.read(f"events/{seen.id}.png") == b"png"
    assert [(row["person"], row["score"]) for row in rows] == [
        (f"'{person.name}", ""),
        (f"'{person.name}", "-1.5"),
    ]


def test_events_filter_by_gate_and_access(people):
    events = Events(people.engine)
    north, south = (
        passage(1, access="denied"),
        replace(passage(2, access="granted"), source="south"),
    )
    events.add([north, south])
    assert [*events.all(EventFilter(gate="south"))] == [south]
    assert [*events.all(EventFilter(access="denied"))] == [north]


@pytest.mark.parametrize("reason", [Reason.SUSPENDED, Reason.NEAR_MISS])
def test_a_refusal_is_in_its_likely_persons_log_and_is_erased_with_them(people, reason):
    person, events = people.enrol("one", [view(1)], MATCHER), Events(people.engine)
    likely = [Candidate(person.id, "one", 3.0)]
    verdict = Verdict(Decision.UNKNOWN, likely, reason=reason, threshold=4.0, quality=0.5)
    event = Event.of(verdict, Kind.PASSAGE, "gate")
    events.add([event], {event.id: b"png"})
    [stored] = events.all(EventFilter(Kind.PASSAGE, person_id=person.id))
    shown = ("person", "claimed", "candidate", "cause", "threshold", "quality")
    assert [stored.record()[key] for key in shown] == [None, None, "one", reason, 4.0, 0.5]
    export_person(people, person.id, file := io.BytesIO())
    is_exported = f"events/{event.id}.png" in zipfile.ZipFile(file).namelist()
    assert is_exported == (reason is Reason.SUSPENDED)

    people.erase(person.id)
    [stored] = events.all(EventFilter(Kind.PASSAGE))
    assert (stored.person_id, stored.record()["candidate"], stored.has_picture) == (
        None,
        None,
        False,
    )


def passages_left(people):
    return len([*Events(people.engine).all(EventFilter(Kind.PASSAGE))])


def test_a_jump_of_the_clock_deletes_nothing(people):
    Events(people.engine).add([passage(days) for days in (1, 50, 88)])
    year = timedelta(365)
    for now in (NOW + year, NOW + year + timedelta(3), NOW, NOW - 50 * year, NOW, NOW + year):
        prune(people.engine, 90, "gate", now)
    assert passages_left(people) == 3


def test_a_long_pause_is_believed_in_time_and_pruning_is_logged(people):
    events = Events(people.engine)
    events.add([passage(days) for days in (1, 50, 88)])
    prune(people.engine, 90, "gate", NOW + timedelta(50))
    assert passages_left(people) == 3
    prune(people.engine, 90, "gate", NOW + timedelta(51.5))
    [logged] = events.all(EventFilter(Kind.PRUNE))
    assert (passages_left(people), logged.source, logged.detail[-3:]) == (1, "gate", ": 2")


def test_a_command_prunes_where_no_gate_does_and_by_the_gates_retention(home, thermear):
    with open_database(home) as engine:
        Events(engine).add([passage(days) for days in (1, 100, 400)])
        prune(engine, 365, "gate")
        assert len(thermear("events", "--kind", "passage", "--json").records) == 2
    (home / "thermear.toml").write_text("retention_days = 30")
    assert len(thermear("events", "--kind", "passage", "--json").records) == 1
