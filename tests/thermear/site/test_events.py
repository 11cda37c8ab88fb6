import csv
import io
import zipfile
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from recognize.decision.verdict import Decision
from tests.ears import MATCHER, view, views
from thermear.site.backup import back_up, restore
from thermear.site.exports import export_person
from thermear.site.store.database import open_database
from thermear.site.store.events import Event, EventFilter, Events, Kind
from thermear.site.store.people import People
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
    events.expire(retention_days=7.5)
    assert [*events.all(EventFilter())] == added[:8]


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


def test_a_backup_restores_whole_into_either_kind_of_database(people, home, tmp_path):
    first, archive = tmp_path / "first", tmp_path / "backup.zip"
    with open_database(first) as engine:
        original = People(engine)
        person = original.enrol("one", views(1), MATCHER, badge="7")
        seen = passage(1, Decision.IDENTIFIED, person_id=person.id)
        Events(engine).add([seen], {seen.id: b"png"})
        (first / "thermear.toml").write_text("fpir = 0.0001")
        assert back_up(first, original, archive) == 1
    assert archive.stat().st_mode & 0o077 == 0

    people.enrol("two", [view(2)], MATCHER)
    with pytest.raises(ValueError, match="--replace"):
        restore(home, people, archive)
    restore(home, people, archive, replace=True)
    assert people.list() == [person]
    assert people.gallery(MATCHER, 1e-3).identify([view(1)]).person == "one"
    assert Events(people.engine).picture(seen.id) == b"png"
    assert (home / "thermear.toml").read_text() == "fpir = 0.0001"
    assert back_up(home, people, tmp_path / "again.zip") == 1


def test_a_bad_backup_changes_nothing(home, tmp_path):
    with open_database(home) as engine:
        people = People(engine)
        people.enrol("one", [view(1)], MATCHER)
        back_up(home, people, whole := tmp_path / "whole.zip")
        (tmp_path / "cut.zip").write_bytes(whole.read_bytes()[:5000])
        with zipfile.ZipFile(tmp_path / "bomb.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("thermear.db", bytes(10**7))
        for name, cause in [("cut.zip", "damaged"), ("bomb.zip", "times its size")]:
            with pytest.raises(ValueError, match=cause):
                restore(home, people, tmp_path / name, replace=True)
        with pytest.raises(FileExistsError):
            back_up(home, people, whole)
        with pytest.raises(ValueError, match="outside"):
            back_up(home, people, home / "inside.zip")
        assert people.count() == 1
