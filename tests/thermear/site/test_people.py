from dataclasses import replace

import numpy as np
import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from recognize.decision.enrolled import EnrolledEars
from recognize.decision.verdict import Decision
from recognize.ears import Side
from tests.ears import MATCHER, view, views
from thermear.site.backup import back_up, restore
from thermear.site.store import schema
from thermear.site.store.database import open_database
from thermear.site.store.events import Event, EventFilter, Events, Kind
from thermear.site.store.people import People

AWKWARD = "=Çağrı O'Neil; DROP TABLE people -- 100%_<b>"


def named(people, seen, matcher=MATCHER):
    return people.gallery(matcher, 1e-3).identify([seen]).person


def test_migrations_give_the_schema(people):
    with people.engine.connect() as connection:
        context = MigrationContext.configure(connection)
        assert compare_metadata(context, schema.metadata) == []
        assert context.get_current_revision() == schema.REVISION


def test_enrolling_twice_keeps_each_crop_once(people):
    people.enrol(AWKWARD, views(1), MATCHER)
    person = people.enrol(f" {AWKWARD} ", [*views(1), view(1, 40)], MATCHER, badge="007")
    assert (person.name, person.badge, person.left, person.right) == (AWKWARD, "007", 3, 2)
    assert people.list() == [person] == [people.find("007")]
    assert named(people, view(1, 15)) == AWKWARD


def test_search_ignores_case_and_accents_and_has_no_wildcards(people):
    for number, name in enumerate([AWKWARD, "zed", "Ábel"], 1):
        people.enrol(name, [view(number)], MATCHER)
    assert [person.name for person in people.list(offset=1)] == ["Ábel", "zed"]
    for search in ("CAGRI", "çağrı", "%", "_"):
        assert [person.name for person in people.list(search)] == [AWKWARD]
        assert people.count(search) == 1


def test_a_name_or_badge_means_one_person(people):
    one = people.enrol("one", [view(1)], MATCHER, badge="17")
    two = people.enrol("two", [view(2)], MATCHER)
    for change in ({"name": "one"}, {"name": "17"}, {"badge": "17"}, {"badge": "one"}):
        with pytest.raises(ValueError, match="already"):
            people.change(two.id, **change)
    with pytest.raises(ValueError, match="already"):
        people.enrol("17", [view(3)], MATCHER)
    assert people.list() == [one, two]


def test_changes_reach_the_gallery_and_the_log(people):
    person = people.enrol("one", views(1), MATCHER)
    People(people.engine, "desk").change(person.id, name="uno", suspended=True)
    assert named(people, view(1)) is None
    people.change(person.id, suspended=False)
    assert named(people, view(1)) == "uno"
    log = [(e.kind, e.source, e.person) for e in Events(people.engine).all(EventFilter())]
    assert log == [
        ("resume", "command line", "uno"),
        ("suspend", "desk", "uno"),
        ("rename", "desk", "uno"),
        ("enrol", "command line", "uno"),
    ]


def test_each_matcher_has_its_own_templates(people):
    turned = [replace(channel, basis=-channel.basis) for channel in MATCHER.channels]
    other = replace(MATCHER, channels=tuple(turned))
    people.enrol("one", views(1)[:2], MATCHER)
    assert named(people, view(1), other) == "one"
    people.enrol("one", views(1)[2:], other)
    for matcher in (MATCHER, other):
        assert named(people, view(1), matcher) == named(people, view(1, 170), matcher) == "one"


def test_an_updated_gallery_is_the_one_that_a_new_gate_reads(people, home, tmp_path, monkeypatch):
    monkeypatch.setattr(EnrolledEars, "BLOCK_ROWS", 2)
    ids = [people.enrol(f"p{n}", views(1 + n % 3), MATCHER).id for n in range(5)]
    back_up(home, people, tmp_path / "backup.zip")
    other = replace(MATCHER, offset=MATCHER.offset + 1)
    first = gallery = people.gallery(MATCHER, 1e-3)
    for change in (
        lambda: people.enrol("new", [view(4)], MATCHER),
        lambda: people.change(ids[2], name="renamed", suspended=True),
        lambda: people.enrol("p3", [view(1, 40)], other),
        lambda: (people.erase(ids[4]), people.enrol("newer", views(2), MATCHER)),
        lambda: restore(home, people, tmp_path / "backup.zip", replace=True),
    ):
        assert gallery.ears[Side.LEFT].blocks[0] is first.ears[Side.LEFT].blocks[0]
        change()
        gallery, fresh = people.updated(gallery), people.gallery(MATCHER, 1e-3)
        for side in Side:
            ears, expected = gallery.ears[side], fresh.ears[side]
            assert ears.people == expected.people
            assert np.array_equal(np.vstack(ears.blocks), np.vstack(expected.blocks))
    assert gallery.ears[Side.LEFT].people == first.ears[Side.LEFT].people


def test_erasing_leaves_no_trace_in_the_home(home):
    def everything():
        return b"".join(file.read_bytes() for file in home.rglob("*") if file.is_file())

    with open_database(home) as engine, open_database(home) as running_gate:
        people = People(engine)
        person = people.enrol("Former Name", views(1), MATCHER, badge="badge-4711")
        for number in range(60):  # enough for pages to split and move
            people.enrol(f"other {number} {'x' * 150}", [view(2)], MATCHER)
        people.change(person.id, name="Present Name")
        passage = Event.new(Kind.PASSAGE, "gate", person_id=person.id, decision=Decision.IDENTIFIED)
        Events(engine).add([passage], {passage.id: b"picture of the ear"})
        People(running_gate).gallery(MATCHER, 1e-3)
        traces = [b"Present Name", b"present name", b"badge-4711"]
        assert all(trace in everything() for trace in traces)

        people.erase(person.id)
        assert [trace for trace in [*traces, b"Former Name"] if trace in everything()] == []
        assert people.count() == 60


def test_an_event_that_arrives_after_an_erasure_is_anonymous(people):
    person, events = people.enrol("one", [view(1)], MATCHER), Events(people.engine)
    late = Event.new(Kind.PASSAGE, "gate", person_id=person.id, decision=Decision.IDENTIFIED)
    people.erase(person.id)
    for _ in range(2):
        events.add([late], {late.id: b"png"})
    [stored] = events.all(EventFilter(Kind.PASSAGE))
    assert (stored.id, stored.person_id, stored.has_picture) == (late.id, None, False)


def test_the_home_is_private_and_a_newer_database_is_left_alone(home):
    home.mkdir(mode=0o755)
    with open_database(home) as engine, engine.begin() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    assert [path.stat().st_mode & 0o077 for path in (home, *home.iterdir())] == [0, 0]
    with pytest.raises(ValueError, match="newer Thermear"), open_database(home):
        pass


def test_a_failure_names_the_database_but_not_its_password(home, postgres):
    url = postgres.new_database() + "_missing"
    with pytest.raises(RuntimeError, match="_missing") as failure, open_database(home, url):
        pass
    assert "hunter2" not in str(failure.value)
