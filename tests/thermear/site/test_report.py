from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from acquire.operator import Operator
from recognize.decision.verdict import Candidate, Decision, Reason, Verdict
from recognize.detection.quality import Advice
from tests.ears import MATCHER, view
from thermear.jobs.report import report
from thermear.service.access import Access, AccessReason
from thermear.site.store.events import Event, Kind
from thermear.site.store.schema import new_id


def passages(count, gate, decision, person=None, **more):
    verdict = Verdict(decision, [Candidate(person.id, person.name, 5)] if person else [], **more)
    access = ("granted", None) if decision is Decision.IDENTIFIED else ("denied", "not named")
    return [
        Event.of(verdict, Kind.PASSAGE, gate, access=access[0], access_reason=access[1])
        for _ in range(count)
    ]


def test_a_report_counts_refusals_and_says_what_to_do(site):
    people, both_ears = site.people(Operator()), [view(1), view(1, 170)]
    lucky, unlucky, leaver = (people.enrol(name, both_ears, MATCHER) for name in "ABC")
    people.enrol("D", [view(2)], MATCHER)
    people.change(leaver.id, last_day=date(2020, 1, 31))
    long_ago = datetime.now(UTC) - timedelta(31)
    [old] = passages(1, "north", Decision.IDENTIFIED, lucky)
    site.events.add(
        [
            replace(old, id=new_id(long_ago), time=long_ago),
            Event.of(
                Verdict(Decision.UNKNOWN),
                Kind.CLAIM,
                "north",
                access=Access.DENIED,
                access_reason=AccessReason.UNKNOWN_BADGE,
            ),
            *passages(20, "north", Decision.IDENTIFIED, lucky),
            *passages(2, "north", Decision.UNKNOWN, lucky, reason=Reason.NEAR_MISS),
            *passages(3, "north", Decision.UNKNOWN, unlucky, reason=Reason.NEAR_MISS),
            *passages(1, "north", Decision.RETRY, advice=Advice.FAINT, reason=Reason.POOR_VIEW),
            *passages(
                4, "south", Decision.RETRY, advice=Advice.COME_CLOSER, reason=Reason.POOR_VIEW
            ),
        ]
    )
    found = report(site)
    north, south = found.gates
    assert (found.total.passages, found.total.granted, found.total.denied) == (30, 20, 11)
    assert (north.causes, north.advice) == ({"near miss": 5, "poor view": 1}, [])
    assert north.denials == {"not named": 6, "unknown badge": 1}
    assert [advice[:39] for advice in south.advice] == ["4 of 4 passages: The ear was too small."]
    assert [(one.person, one.refused) for one in found.people] == [("B", 3), ("A", 2)]
    assert [(task.person, task.reason[:24]) for task in found.to_enrol] == [
        ("B", "Not recognised in 3 of 3"),
        ("D", "The right ear is not enr"),
    ]
    assert [task.person for task in found.to_erase] == ["C"]
    assert report(site, gate="south").total.passages == 4
    assert report(site, since=long_ago).total.passages == 31

    people.enrol("B", [view(1, 25)], MATCHER)
    assert [task.person for task in report(site).to_enrol] == ["D"]
