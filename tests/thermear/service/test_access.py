import time
from dataclasses import replace
from datetime import date, timedelta

import pytest

from recognize.decision.passages import Passage
from recognize.decision.verdict import Candidate, Decision, Liveness, Reason, Verdict
from tests.gates import STRANGER, gate_at, named
from tests.waiting import eventually
from thermear.service.access import AccessRule, Deadline
from thermear.site.store.directory import Member
from thermear.site.store.events import EventFilter

TODAY, DAY = date.today(), timedelta(1)
ADA = Member("a", "Ada", "1", False, None, None)
BOB = Member("b", "Bob", "2", False, None, None)


def judged(passage, ada=ADA, require_badge=False, seen_ago_s=0):
    rule = AccessRule({"a": ada, "b": BOB}.get, require_badge)
    reason = rule.judge(passage, Deadline.after_sight(time.time() - seen_ago_s))
    return f"{reason.access}: {reason}"


@pytest.mark.parametrize(
    ("details", "answer"),
    [
        ({}, "granted: ear"),
        ({"first_day": TODAY, "last_day": TODAY + DAY}, "granted: ear"),
        ({"first_day": TODAY + 2 * DAY}, "denied: before first day"),
        ({"last_day": TODAY - DAY}, "denied: after last day"),
        ({"suspended": True}, "denied: suspended"),
    ],
)
def test_a_named_person_is_granted_only_on_their_days(details, answer):
    assert judged(named(ADA), ADA._replace(**details)) == answer


def test_the_last_day_counts():
    assert judged(named(ADA), ADA._replace(last_day=date.today())) == "granted: ear"


@pytest.mark.parametrize("require_badge", [False, True])
@pytest.mark.parametrize("claim", [None, ADA, BOB])
@pytest.mark.parametrize("liveness", Liveness)
@pytest.mark.parametrize("decision", Decision)
def test_only_a_living_named_ear_with_any_required_badge_is_granted(
    decision, liveness, claim, require_badge
):
    verdict = Verdict(decision, [Candidate("a", "Ada", 0.9)], liveness)
    answer = judged(Passage(verdict, claim=claim and claim.enrollee), require_badge=require_badge)
    is_proven = (decision, liveness) == (Decision.IDENTIFIED, Liveness.LIVE)
    assert answer.startswith("granted") == (is_proven and (claim is ADA or not require_badge))


def test_someone_erased_since_the_gallery_was_read_is_denied():
    assert judged(named(ADA), ada=None) == "denied: not recognised"


def test_a_decision_long_after_the_last_sight_is_denied(home, receiver, grant_lasts):
    grant_lasts(3.0)
    with gate_at(home, webhook=receiver.url) as gate:
        passage = named(gate.add("Ada"))
        waited_in_a_queue = gate.decide(passage, seen_ago_s=3.1)
        across_a_gap = gate.decide(replace(passage, seen_s=-3.1))
        assert waited_in_a_queue.access_reason == across_a_gap.access_reason == "late"
        eventually(lambda: len(receiver.taken) == 2)
    assert [message["data"]["decision"] for message in receiver.messages()] == ["denied"] * 2


def test_setting_the_clock_back_prolongs_no_grant(monkeypatch):
    deadline, now_s = Deadline.after_sight(time.time() - 50), time.time()
    monkeypatch.setattr(time, "time", lambda: now_s - 3600)
    assert deadline.left_s <= 10


def test_a_refusal_keeps_its_threshold_quality_cause_and_near_miss(home):
    with gate_at(home) as gate:
        ada = gate.add("Ada")
        near = replace(
            STRANGER.verdict,
            candidates=[Candidate(ada.id, "Ada", 0.4)],
            reason=Reason.NEAR_MISS,
            threshold=0.45,
            quality=0.6,
        )
        gate.decide(Passage(near))
        [event] = eventually(lambda: gate.home.events.page(EventFilter(access="denied"), 9))
    wanted = {"threshold": 0.45, "quality": 0.6, "cause": "near miss", "candidate": "Ada"}
    assert (wanted | {"person": None}).items() <= event.record().items()
    assert (event.person_id, event.access_reason) == (ada.id, "not recognised")


def test_the_directory_follows_every_change(home):
    with gate_at(home) as gate:
        ada, bob = gate.add("Ada", badge="1"), gate.add("Bob")
        gate.change(ada, badge="2")
        assert (gate.gallery.directory.find("1"), gate.gallery.directory.find(" 2").id) == (
            None,
            ada.id,
        )
        gate.people.erase(ada.id)
        gate.change(bob)
        assert gate.gallery.directory.find("2") is None
