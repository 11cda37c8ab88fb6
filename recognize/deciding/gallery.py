"""The enrolled ears, and the rule that names one of them or nobody."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from calibration import Band
from recognize.arrays import Vectors
from recognize.deciding.liveness import judge_liveness
from recognize.deciding.strangers import Strangers
from recognize.deciding.verdict import (
    DEFAULT_FPIR,
    Candidate,
    Decision,
    Enrollee,
    Liveness,
    Reason,
    Verdict,
)
from recognize.detection.quality import Advice
from recognize.detection.view import View
from recognize.ears import Side, prepare_crop
from recognize.matching.matcher import Matcher

_CANDIDATES = 3
_CLEAR_LEAD = 10
"""The best match must be this many times less likely by chance than the next."""
_ORDINARY_STRANGERS = 0.1
"""A best match that this share of strangers would beat is surely no match."""
_SAME_EAR_RATE = 1e-3


class EnrolledEars(NamedTuple):
    """Of one side, a row a person."""

    people: Sequence[Enrollee]
    templates: Vectors


@dataclass(frozen=True, eq=False)
class Gallery:
    """Holds strangers to the `fpir`, however many people are enrolled."""

    matcher: Matcher
    ears: Mapping[Side, EnrolledEars] = field(default_factory=dict)
    """No side is empty."""
    fpir: float = DEFAULT_FPIR
    _described: WeakKeyDictionary[View, Vectors] = field(default_factory=WeakKeyDictionary)

    def __bool__(self) -> bool:
        return bool(self.ears)

    @cached_property
    def strangers(self) -> Strangers:
        return Strangers.measure(self.matcher, [ears.templates for ears in self.ears.values()])

    def identify(
        self, views: Sequence[View], share: float = 1, claim: Enrollee | None = None
    ) -> Verdict:
        """From views of one ear. After a `claim`, only that person can be named.

        Attempts on one person must divide the allowance for error, each taking its `share`.
        """
        usable = [view for view in views if view.quality.usable]
        if not usable:
            advice = max(view.quality for view in views).advice if views else Advice.SHOW_EAR
            return Verdict(Decision.RETRY, advice=advice)
        liveness = self.liveness(usable)
        if liveness is Liveness.SPOOF:
            return Verdict(Decision.SPOOF, liveness=liveness)
        people, scores = self.scores(usable)
        ranked = np.argsort(-scores) if len(scores) <= _CANDIDATES else _best(scores)
        shown = (
            ranked if claim is None else [n for n, one in enumerate(people) if one.id == claim.id]
        )
        candidates = [Candidate(*people[row][:2], float(scores[row])) for row in shown]
        if not candidates:
            if claim is None:
                return Verdict(Decision.UNKNOWN, liveness=liveness)
            return Verdict(Decision.RETRY, liveness=liveness, advice=Advice.OTHER_EAR)

        rate = self.fpir * share / (len(people) if claim is None else 1)
        threshold, score = self.strangers.threshold(rate), candidates[0].score
        if score <= threshold:
            return Verdict(Decision.UNKNOWN, candidates, liveness)
        rival = max((scores[row] for row in ranked if row != shown[0]), default=-np.inf)
        lead = self.strangers.threshold(rate / _CLEAR_LEAD) - threshold
        if rival > min(score - lead, self.strangers.threshold(self.fpir / len(people))):
            return Verdict(Decision.UNKNOWN, candidates, liveness, reason=Reason.TIE)
        if people[shown[0]].suspended:
            return Verdict(Decision.UNKNOWN, candidates, liveness, reason=Reason.SUSPENDED)
        return Verdict(Decision.IDENTIFIED, candidates, liveness)

    def liveness(self, views: Sequence[View]) -> Liveness:
        return judge_liveness(views) if self.matcher.band is Band.THERMAL else Liveness.NOT_JUDGED

    def scores(self, views: Sequence[View]) -> tuple[Sequence[Enrollee], Vectors]:
        """Of views of one ear, against everyone who has enrolled that side."""
        if (ears := self.ears.get(views[0].ear.side)) is None:
            return [], np.empty(0, np.float32)
        return ears.people, self.matcher.compare(self._probe(views), ears.templates)[0]

    def rules_out(self, verdict: Verdict, side: Side) -> bool:
        """Whether an `unknown` fell so far short that more frames would not change it."""
        if verdict.score is None:
            return True
        rate = _ORDINARY_STRANGERS / len(self.ears[side].people)
        return verdict.score < self.strangers.threshold(rate)

    def same_ear(self, views: Sequence[View], others: Sequence[View]) -> bool:
        [[score]] = self.matcher.compare(self._probe(views), self._probe(others))
        return bool(score > self.strangers.threshold(_SAME_EAR_RATE))

    def _probe(self, views: Sequence[View]) -> Vectors:
        """(1, D). A view is described once, however many attempts use it."""
        new = [view for view in views if view not in self._described]
        if new:
            crops = [prepare_crop(view.crop, view.ear.side, self.matcher.band) for view in new]
            self._described.update(zip(new, self.matcher.describe(np.array(crops)), strict=True))
        vectors = np.array([self._described[view] for view in views])
        weights = np.array([view.quality.score for view in views], np.float32)
        return self.matcher.pool(np.average(vectors, 0, weights, keepdims=True))[None]


def _best(scores: Vectors) -> list[int]:
    rows = np.argpartition(-scores, _CANDIDATES)[:_CANDIDATES].tolist()
    return sorted(rows, key=lambda row: -scores[row])
