import subprocess
import sys
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import numpy as np
import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from recognize.decision.cohort import Cohort
from recognize.decision.enrolled import EnrolledEars
from recognize.decision.passages import Passage
from recognize.decision.verdict import Decision
from recognize.ears import Side
from tests.ears import MATCHER, view, views
from tests.prerequisites import is_private
from thermear.site.folders import kept_secret
from thermear.site.store import ears, schema
from thermear.site.store.database import open_database
from thermear.site.store.events import Event, EventFilter, Events, Kind
from thermear.site.store.galleries import merge_cohort
from thermear.site.store.names import clean_name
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


def test_an_updated_gallery_is_the_one_that_a_new_gate_reads(people, monkeypatch):
    monkeypatch.setattr(EnrolledEars, "BLOCK_ROWS", 2)
    ids = [people.enrol(f"p{n}", views(1 + n % 3), MATCHER).id for n in range(5)]
    other = replace(MATCHER, offset=MATCHER.offset + 1)
    first = gallery = people.gallery(MATCHER, 1e-3)
    for change in (
        lambda: people.enrol("new", [view(4)], MATCHER),
        lambda: people.change(ids[2], name="renamed", suspended=True),
        lambda: people.enrol("p3", [view(1, 40)], other),
        lambda: (people.erase(ids[4]), people.enrol("newer", views(2), MATCHER)),
    ):
        assert gallery.ears[Side.LEFT].blocks[0] is first.ears[Side.LEFT].blocks[0]
        change()
        gallery, fresh = people.updated(gallery), people.gallery(MATCHER, 1e-3)
        for side in Side:
            ears, expected = gallery.ears[side], fresh.ears[side]
            assert ears.people == expected.people
            assert np.array_equal(np.vstack(ears.blocks), np.vstack(expected.blocks))


@pytest.mark.parametrize("unseen", ["\u200b", "\ufeff", "\u200d", "\u00ad", "\u3164", "\ufe0f"])
def test_what_nobody_can_see_makes_no_new_name(home, unseen):
    with open_database(home) as engine:
        people = People(engine)
        with pytest.raises(ValueError, match="printable"):
            people.enrol(unseen, [view(1)], MATCHER)
        for name in ("P1 x", f"P1 x{unseen}", f"P{unseen}1 x", "P1\u00a0 x"):
            people.enrol(name, [view(1)], MATCHER)
        assert [person.name for person in people.list()] == ["P1 x"]


def test_a_joiner_stays_in_a_name_that_is_spelt_with_one():
    persian = "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627"
    assert clean_name(persian) == persian


def test_days_and_consent_are_kept_checked_and_logged(people):
    person, today = people.enrol("one", [view(1)], MATCHER, consent="form 12"), date.today()
    assert (person.consent, person.missing_ears) == ("form 12", ["right"])
    assert person.consent_at >= person.enrolled_at
    people.change(person.id, last_day=today)
    assert people.list(past_last_day=True) == []
    with pytest.raises(ValueError, match="before the first"):
        people.change(person.id, first_day=today + timedelta(1))
    left = people.change(person.id, last_day=today - timedelta(1))
    assert left.past_last_day
    assert people.list(past_last_day=True) == [left]
    assert people.change(person.id, last_day=None) == person
    kinds = [event.kind for event in Events(people.engine).all(EventFilter())]
    assert kinds == ["dates"] * 3 + ["consent", "enrol"]


def test_a_wrong_view_can_be_removed(people):
    person = people.enrol("one", [view(1), view(2, 170)], MATCHER)
    assert named(people, view(2, 170)) == "one"
    with pytest.raises(ValueError, match="no view"):
        people.remove_views(person.id, ["0abc"])
    [wrong] = people.crops(person.id, side="right")
    assert people.remove_views(person.id, [wrong.id]).missing_ears == ["right"]
    assert (named(people, view(1)), named(people, view(2, 170))) == ("one", None)


def test_learnt_views_are_bounded_dated_and_go_with_their_anchor(people, monkeypatch):
    monkeypatch.setattr(ears, "MAX_LEARNT_VIEWS", 2)
    person, start = people.enrol("one", [view(1, 5), view(1, 25)], MATCHER), datetime.now(UTC)

    def passes(seen, day):
        gallery = people.gallery(MATCHER, 1e-3)
        passage = Passage(gallery.identify([seen], live=True), seen, views=[seen])
        return ears.learn_view(people.engine, gallery, passage, "gate", start + timedelta(day))

    visits = [(view(2), 0), (view(1), 0), (view(1, 15), 0), (view(1, 15), 1), (view(1, 20), 2)]
    assert [passes(*visit) for visit in visits] == [False, True, False, True, True]
    learnt = people.crops(person.id, source="learnt")
    assert sorted((crop.added_at - start).days for crop in learnt) == [1, 2]
    assert people.remove_views(person.id, [learnt[0].id]).learnt == 1
    anchor = people.crops(person.id, source="enrolled")[0]
    after = people.remove_views(person.id, [anchor.id])
    assert (after.left, after.learnt, named(people, view(1))) == (1, 0, "one")


def test_cohort_statistics_are_merged_and_reach_the_galleries_of_their_matcher(people):
    people.enrol("one", [view(1)], MATCHER)
    gallery, other = people.gallery(MATCHER, 1e-3), replace(MATCHER, offset=MATCHER.offset + 1)
    mean = gallery.probe([view(2)])[0]
    groups = [Cohort(1, 0.1, excess, 0.1, 0.01, mean) for excess in (0.25, 0.75)]
    for group in groups:
        merge_cohort(people.engine, MATCHER, group)
    assert people.updated(gallery).cohort == groups[0].merged(groups[1])
    assert (gallery.cohort, people.gallery(other, 1e-3).cohort) == (None, None)


def test_an_empty_database_or_secret_is_refused_by_name(home, thermear):
    assert thermear("people", "list").exit_code == 0
    for name in ("thermear.db", "webhook.secret"):
        (home / name).write_bytes(b"")
    result = thermear("people", "list")
    assert (result.exit_code, "thermear.db is empty" in result.err) == (1, True)
    with pytest.raises(ValueError, match=r"webhook\.secret is empty"):
        kept_secret(home / "webhook.secret", "whsec_")


def test_listing_people_and_events_loads_no_image_library(home):
    program = (
        "import sys\nfrom thermear.cli.main import main\n"
        "for command in (['people', 'list'], ['events']):\n"
        "    try: main(command)\n"
        "    except SystemExit as stop: assert not stop.code\n"
        "print({'cv2', 'numba', 'scipy', 'recognize.matching.matcher'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"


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
    assert [is_private(path) for path in (home, *home.iterdir())] == [True] * 3
    with pytest.raises(ValueError, match="newer Thermear"), open_database(home):
        pass


def test_a_failure_names_the_database_but_not_its_password(home, postgres):
    url = postgres.new_database() + "_missing"
    with pytest.raises(RuntimeError, match="_missing") as failure, open_database(home, url):
        pass
    assert "hunter2" not in str(failure.value)
