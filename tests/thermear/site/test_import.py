from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from acquire.operator import Operator
from tests.ears import MATCHER, view
from thermear.jobs.enrolment import EnrolmentRefused, enrol
from thermear.jobs.people_import import import_people
from thermear.site.staff_list import DateOrder, read_staff_list
from thermear.site.store.events import EventFilter

NOBODY = Operator()
CLEAN = "name,badge,first_day,last_day\nAda Byron,007,2027-01-04,2027-03-31\nÇağrı Öz,8,,\n"
EXPECTED = [
    {"name": "Ada Byron", "badge": "007", "first_day": date(2027, 1, 4)}
    | {"last_day": date(2027, 3, 31)},
    {"name": "Çağrı Öz", "badge": "8"},
]


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "staff.csv").write_text(text, "utf-8")
        return tmp_path / "staff.csv"

    return save


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeffStaff, January\n\nFull Name;Badge No.;Start Date;End Date\n"
        "Ada Byron;007;04.01.2027;31.03.2027\n;;;\nÇağrı Öz;8;-;N/A\n",
        "Surname\tFirst name\tCard\tValid from\tValid until\tRoom\n"
        "Byron\tAda\t007\t1/4/27\t3/31/27\t5\nÖz\tÇağrı\t8\t\t\t6\n",
        'NAME,BADGE,FIRST-DAY,LAST DAY\r\nAda Byron,007,4-Jan-27,"March 31, 2027"\r\n'
        "Çağrı Öz,8\r\n",
        "name,badge,start,end\nAda Byron,007,46391,2027/03/31 00:00:00\nÇağrı Öz,8,,\n",
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(saved, text):
    assert [details for _, details in read_staff_list(saved(text)).rows] == EXPECTED


@given(
    st.dates(date(1970, 1, 1), date(2068, 1, 1)),
    st.sampled_from(["%d/%m/%Y", "%d.%m.%y", "%Y%m%d", "%d %B %Y", "%b %d %Y", "%Y-%m-%dT08:00Z"]),
)
def test_any_day_is_read_as_it_was_meant(tmp_path_factory, day, spelling):
    path = tmp_path_factory.getbasetemp() / "day.csv"
    path.write_text(f"name,last day\nAda,{day:{spelling}}\n")
    assert read_staff_list(path, DateOrder.DAY_FIRST).rows[0][1]["last_day"] == day


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("Ada,1,01/02/2027,", "line 2.*could be 2 January or 1 February"),
        ("Ada,1,March 2027,", "line 2.*not a date"),
        ("Ada,1,2027-02-30,", "line 2.*not a date"),
        ("Ada,1,2027-02-02,2027-02-01", "line 2.*before the first"),
        ("Ada,1.23457E+11,,", "line 2.*as a number"),
        ("Ada,1,,\n,2,,", "line 3: there is no name"),
        ("Ada,1,,\nADA,2,,", "line 3.*also on line 2"),
        ("Ada,1,,\nBob,1,,", "line 3.*belongs to Ada"),
        ("Ada,1,,\nMarried Name,100,,", "line 3.*belongs to Maiden Name"),
    ],
)
def test_a_doubtful_list_is_refused_by_its_line_and_changes_nothing(local_site, saved, rows, cause):
    people = local_site.people(NOBODY)
    before = people.enrol("Maiden Name", [view(1)], MATCHER, "100")
    with pytest.raises(ValueError, match=cause):
        import_people(local_site, saved(f"name,badge,start,end\n{rows}\n"), NOBODY, apply=True)
    assert people.list() == [before]


def test_a_list_is_shown_first_and_applied_as_shown(site, saved):
    people = site.people(NOBODY)
    for number, (name, badge) in enumerate([("A", "1"), ("B", "2"), ("C", "007"), ("D", None)], 1):
        people.enrol(name, [view(1 + number % 3)], MATCHER, badge)
    before = people.list()
    path = saved("name,badge,end,consent,room\na,2,,,5\nB,1,2020-01-31,,\nC,7,,,\nE,9,,form 3,\n")
    plan = import_people(site, path, NOBODY)
    assert [(one.name, one.before.get("badge"), one.after["badge"]) for one in plan.changes] == [
        ("A", "1", "2"),
        ("B", "2", "1"),
        ("E", None, "9"),
    ]
    assert (plan.unchanged, plan.not_listed, plan.ignored_columns) == (1, ["D"], ["room"])
    with pytest.raises(ValueError, match="Look again"):
        import_people(site, path, NOBODY, apply=True, digest="0" * 16)
    assert people.list() == before

    import_people(site, path, NOBODY, apply=True, digest=plan.digest)
    assert [one.badge for one in people.list()] == ["2", "1", "007", None, "9"]
    assert [one.name for one in people.list(past_last_day=True)] == ["B"]
    new = people.find("E")
    assert (new.missing_ears, new.consent) == (["left", "right"], "form 3")
    assert {e.kind for e in site.events.all(EventFilter(person_id=new.id))} == {"add", "consent"}
    assert import_people(site, path, NOBODY).changes == []


def test_ears_join_an_imported_person_unless_the_badge_is_anothers(local_site, saved):
    import_people(local_site, saved(CLEAN), NOBODY, apply=True)
    with pytest.raises(EnrolmentRefused, match="badge 007"):
        enrol(local_site, "Ada Byron", [view(1)], NOBODY, "200")
    person = enrol(local_site, "Ada Byron", [view(1)], NOBODY).person
    assert (person.badge, person.left, local_site.people(NOBODY).count()) == ("007", 1, 2)


def test_the_command_changes_nothing_unasked(thermear, saved):
    result = thermear("people", "import", saved(CLEAN))
    assert (result.exit_code, "Ada Byron" in result.out, "--yes" in result.err) == (2, True, True)
    assert thermear("people", "list", "--json").records == []
    assert thermear("people", "import", saved(CLEAN), "--yes", "--json").records[-1]["added"] == 2
    assert thermear("people", "list", "--json").records[0]["last_day"] == "2027-03-31"
