"""The enrolled ears, and the rule that names one of them or nobody."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from weakref import WeakKeyDictionary

import numpy as np

from calibration.band import Band
from recognize.arrays import Vectors
from recognize.decision.enrolled import EnrolledEars
from recognize.decision.liveness import judge_liveness
from recognize.decision.strangers import Scores, Strangers, highest
from recognize.decision.verdict import (
    DEFAULT_FPIR,
    Candidate,
    Decision,
    Enrollee,
    Liveness,
    Reason,
    Verdict,
)
from recognize.detection.quality import Advice, weight
from recognize.detection.view import View
from recognize.ears import Side, prepare_crop
from recognize.matching.matcher import Matcher

_CANDIDATES = 3
_CLEAR_LEAD = 10
"""The best match must be this many times less likely by chance than the next."""
_ORDINARY_STRANGERS = 0.1
"""A best match that this share of strangers would beat is surely no match."""
_SAME_EAR_RATE = 1e-3


@dataclass(frozen=True, eq=False)
class Gallery:
    """Holds strangers to the `fpir`, however many people are enrolled."""

    matcher: Matcher
    ears: Mapping[Side, EnrolledEars] = field(default_factory=dict)
    """No side is empty."""
    fpir: float = DEFAULT_FPIR
    generation: int = -1
    """Of the store that it was read from, if any."""
    _described: WeakKeyDictionary[View, Vectors] = field(default_factory=WeakKeyDictionary)

    def __bool__(self) -> bool:
        return bool(self.ears)

    @cached_property
    def strangers(self) -> dict[Side, Strangers]:
        return {side: Strangers(self.matcher, *ears.blocks) for side, ears in self.ears.items()}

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
        side = usable[0].ear.side
        people = self.ears[side].people if side in self.ears else []
        claimed = (
            next((n for n, one in enumerate(people) if one.id == claim.id), None) if claim else None
        )
        if claim and claimed is None:
            return Verdict(Decision.RETRY, liveness=liveness, advice=Advice.OTHER_EAR)
        if not people:
            return Verdict(Decision.UNKNOWN, liveness=liveness)

        scores = self.scores(usable, claimed)
        ranked = highest(scores, _CANDIDATES).tolist()
        shown = ranked if claimed is None else [claimed]
        candidates = [Candidate(*people[row][:2], float(scores[row])) for row in shown]
        threshold, score = self.strangers[side].threshold, candidates[0].score
        rate = self.fpir * share / (1 if claim else len(people))
        if score <= threshold(rate):
            return Verdict(Decision.UNKNOWN, candidates, liveness)
        rival = max((scores[row] for row in ranked if row != shown[0]), default=-np.inf)
        lead = threshold(rate / _CLEAR_LEAD) - threshold(rate)
        if rival > min(score - lead, threshold(self.fpir / len(people))):
            return Verdict(Decision.UNKNOWN, candidates, liveness, reason=Reason.TIE)
        if people[shown[0]].suspended:
            return Verdict(Decision.UNKNOWN, candidates, liveness, reason=Reason.SUSPENDED)
        return Verdict(Decision.IDENTIFIED, candidates, liveness)

    def liveness(self, views: Sequence[View]) -> Liveness:
        return judge_liveness(views) if self.matcher.band is Band.THERMAL else Liveness.NOT_JUDGED

    def scores(self, views: Sequence[View], wanted: int | None = None) -> Scores:
        """Of views of one ear, against its side's people, as `Strangers.score` gives them."""
        return self.strangers[views[0].ear.side].score(self._probe(views), wanted)

    def rules_out(self, verdict: Verdict, side: Side) -> bool:
        """Whether an `unknown` fell so far short that more frames would not change it."""
        if verdict.score is None:
            return True
        rate = _ORDINARY_STRANGERS / len(self.ears[side].people)
        return verdict.score < self.strangers[side].threshold(rate)

    def same_ear(self, views: Sequence[View], others: Sequence[View]) -> bool:
        probe, other = self._probe(views), self._probe(others)
        if strangers := self.strangers.get(views[0].ear.side):
            return strangers.compare(probe, other) > strangers.threshold(_SAME_EAR_RATE)
        alone = Strangers(self.matcher, other)
        return bool(alone.score(probe)[0] > alone.threshold(_SAME_EAR_RATE))

    def describe(self, views: Sequence[View]) -> None:
        """Do the slow part of a later attempt now. A view is described only once."""
        new = [view for view in views if view not in self._described]
        if new:
            crops = [prepare_crop(view.crop, view.ear.side, self.matcher.band) for view in new]
            self._described.update(zip(new, self.matcher.describe(np.array(crops)), strict=True))

    def _probe(self, views: Sequence[View]) -> Vectors:
        self.describe(views)
        vectors = np.array([self._described[view] for view in views])
        return self.matcher.pool(vectors, [weight(view.quality.score) for view in views])[None]
