"""The rule that names one enrolled person or nobody, and what it says of a refusal."""

from dataclasses import replace

from recognize.decision.verdict import Decision, Liveness, Reason
from recognize.detection.quality import Advice
from recognize.ears import Side
from tests.ears import view, views
from tests.recognize.decision.gates import enrollee, gallery


def test_a_still_is_named_but_never_live():
    verdict = gallery().identify([view(1)])
    assert (verdict.person, verdict.liveness) == ("P1", Liveness.NOT_JUDGED)
    assert verdict.score > verdict.threshold
    assert verdict.quality == view(1).quality.score


def test_twins_tie_and_lock_nobody_else_out():
    twins = gallery().with_person(enrollee(9), views(1))
    assert twins.identify([view(1)]).reason is Reason.TIE
    assert twins.identify([view(2)]).person == "P2"


def test_a_refusal_says_whose_ear_it_probably_was():
    suspended = gallery(suspended=1).identify([view(1)])
    assert (suspended.person, suspended.reason) == (None, Reason.SUSPENDED)
    near = gallery().identify([view(1, 40)], share=1e-200)
    assert (near.person, near.reason) == (None, Reason.NEAR_MISS)
    assert suspended.likely.person == near.likely.person == "P1"
    stranger = gallery().identify([view(4)])
    assert (stranger.reason, stranger.likely) == (Reason.NO_MATCH, None)


def test_a_claim_names_the_claimed_or_nobody():
    enrolled = gallery(sides=(Side.LEFT,))
    assert enrolled.identify([view(1)], enrollee(1)).person == "P1"
    refused = enrolled.identify([view(1)], enrollee(2))
    assert (refused.person, [own.person for own in refused.candidates]) == (None, ["P2"])
    assert enrolled.identify([view(1, 170)], enrollee(1)).advice is Advice.OTHER_EAR


def test_an_unusable_ear_is_told_what_to_change():
    hidden = replace(view(1), quality=view(1).quality._replace(score=0.1, advice=Advice.MOVE_HAIR))
    verdict = gallery().identify([hidden])
    assert (verdict.decision, verdict.advice) == (Decision.RETRY, Advice.MOVE_HAIR)


def test_an_update_measures_again_only_what_changed():
    before = gallery()
    before.warm_up()
    after = before.with_person(enrollee(4), [view(4)])
    assert len(after.impostors(Side.LEFT).templates) == 4
    assert len(after.impostors(Side.RIGHT).templates) == 4  # a left ear serves as a reference
    same = after.updated(after.ears, after.generation + 1)
    assert all(same.impostors(side) is after.impostors(side) for side in Side)
