"""The enrolled ears, and the rule that names one of them or nobody."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from calibration.band import Band
from recognize.arrays import Labels, Vectors
from recognize.decision.cohort import Cohort
from recognize.decision.cosines import Scores
from recognize.decision.enrolled import EnrolledEars
from recognize.decision.impostors import MOST_REFERENCES, ImpostorModel
from recognize.decision.liveness import judge_liveness, measure_warmth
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
_NEAR_MISS_FPIR = 0.02
"""A best match that fewer strangers than this would reach is a near miss."""
_SHORTLIST = 48
"""Beyond the references, those that the matcher alone scores highest get the site's score."""
_NOBODY = EnrolledEars([])


@dataclass(frozen=True, eq=False)
class Gallery:
    """Holds strangers to the `fpir`, however many people are enrolled."""

    matcher: Matcher
    ears: Mapping[Side, EnrolledEars] = field(default_factory=dict)
    """No side is empty."""
    fpir: float = DEFAULT_FPIR
    generation: int = -1
    """Of the store that it was read from, if any."""
    cohort: Cohort | None = None
    _described: WeakKeyDictionary[View, Vectors] = field(default_factory=WeakKeyDictionary)
    _inherited: Mapping[Side, ImpostorModel] = field(default_factory=dict)
    _models: dict[Side, ImpostorModel] = field(default_factory=dict, init=False)

    def __bool__(self) -> bool:
        return bool(self.ears)

    def side(self, side: Side) -> EnrolledEars:
        return self.ears.get(side, _NOBODY)

    def impostors(self, side: Side) -> ImpostorModel:
        """Its references are that side's first templates, in their order, and then others."""
        if side not in self._models:
            references, model = self._references(side), self._inherited.get(side)
            if not (model and model.is_of(references, self.cohort)):
                model = ImpostorModel(self.matcher, references, self.cohort)
            self._models[side] = model
        return self._models[side]

    def updated(
        self, ears: Mapping[Side, EnrolledEars], generation: int, cohort: Cohort | None = None
    ) -> "Gallery":
        """Its successor, which repeats no work whose inputs are unchanged."""
        models = {**self._inherited, **self._models}
        return Gallery(self.matcher, ears, self.fpir, generation, cohort, self._described, models)

    def with_person(self, person: Enrollee, views: Sequence[View]) -> "Gallery":
        """With one more person, whose templates are those that a store would make."""
        ears = dict(self.ears)
        for side in {view.ear.side for view in views}:
            template = self.probe([view for view in views if view.ear.side is side])
            ears[side] = self.side(side) + EnrolledEars([person], template)
        return self.updated(ears, self.generation, self.cohort)

    def warm_up(self) -> None:
        """Measure the impostor model now, so that no passage waits for it."""
        for side in Side:
            self.impostors(side)

    def identify(
        self,
        views: Sequence[View],
        claim: Enrollee | None = None,
        *,
        share: float = 1,
        live: bool = False,
    ) -> Verdict:
        """From views of one ear. After a `claim`, only that person can be named.

        Attempts on one person must divide the allowance for error, each taking its `share`.
        Only views that a camera is giving now are `live`: a still proves nobody's presence.
        """
        if not views:
            return Verdict(Decision.RETRY, advice=Advice.SHOW_EAR, reason=Reason.NO_EAR)
        best = max(view.quality for view in views)
        verdict = partial(Verdict, quality=best.score)
        if not best.usable:
            return verdict(Decision.RETRY, advice=best.advice, reason=Reason.POOR_VIEW)
        usable = [view for view in views if view.quality.usable]
        liveness = self.liveness(usable)
        if liveness is Liveness.SPOOF:
            return verdict(Decision.SPOOF, liveness=liveness)
        verdict = partial(verdict, liveness=liveness if live else Liveness.NOT_JUDGED)
        side = usable[0].ear.side
        people = self.side(side).people
        claimed = self.side(side).row_of(claim.id) if claim else None
        if claim and claimed is None:
            return verdict(Decision.RETRY, advice=Advice.OTHER_EAR, reason=Reason.EAR_NOT_ENROLLED)
        if not people:
            return verdict(Decision.UNKNOWN, reason=Reason.NO_MATCH)

        scores = self.scores(usable, claimed)
        ranked = _highest(scores, _CANDIDATES).tolist()
        shown = ranked if claimed is None else [claimed]
        candidates = [Candidate(*people[row][:2], float(scores[row])) for row in shown]
        threshold, score = self.impostors(side).threshold, candidates[0].score
        compared = 1 if claim else len(people)
        rate = self.fpir * share / compared
        verdict = partial(verdict, candidates=candidates, threshold=threshold(rate))
        if score <= threshold(rate):
            is_near = score > threshold(_NEAR_MISS_FPIR / compared)
            return verdict(
                Decision.UNKNOWN, reason=Reason.NEAR_MISS if is_near else Reason.NO_MATCH
            )
        rival = max((scores[row] for row in ranked if row != shown[0]), default=-np.inf)
        lead = threshold(rate / _CLEAR_LEAD) - threshold(rate)
        if rival > min(score - lead, threshold(self.fpir / len(people))):
            return verdict(Decision.UNKNOWN, reason=Reason.TIE)
        if people[shown[0]].suspended:
            return verdict(Decision.UNKNOWN, reason=Reason.SUSPENDED)
        return verdict(Decision.IDENTIFIED)

    def liveness(self, views: Sequence[View]) -> Liveness:
        return judge_liveness(views) if self.matcher.band is Band.THERMAL else Liveness.NOT_JUDGED

    def scores(self, views: Sequence[View], wanted: int | None = None) -> Scores:
        """Of views of one ear, against each of its side's people.

        In a large gallery, those that cannot be the best get minus infinity, except row `wanted`.
        """
        side, probe = views[0].ear.side, self.probe(views)
        ears, model = self.side(side), self.impostors(side)
        scores = np.full(len(ears.people), -np.inf)
        scores[:MOST_REFERENCES] = model.scores(probe)[0, : len(scores)]
        if len(scores) > MOST_REFERENCES:
            plain = np.hstack([self.matcher.compare(probe, block)[0] for block in ears.blocks])
            rows = (MOST_REFERENCES + _highest(plain[MOST_REFERENCES:], _SHORTLIST)).tolist()
            if wanted is not None and wanted >= MOST_REFERENCES:
                rows.append(wanted)
            scores[rows] = model.compare(probe, np.array(ears.templates(rows)))[0]
        return scores

    def score(self, views: Sequence[View], person_id: str) -> float:
        """Against one person. It is minus infinity if that ear of theirs is not enrolled."""
        row = self.side(views[0].ear.side).row_of(person_id)
        return -np.inf if row is None else float(self.scores(views, row)[row])

    def rules_out(self, verdict: Verdict, side: Side, claim: Enrollee | None) -> bool:
        """Whether an `unknown` fell so far short that more frames would not change it."""
        if verdict.score is None:
            return True
        rate = _ORDINARY_STRANGERS / (1 if claim else len(self.side(side).people))
        return verdict.score < self.impostors(side).threshold(rate)

    def same_ear(self, views: Sequence[View], others: Sequence[View], rate: float) -> bool:
        """Two different people's ears pass for one at this rate."""
        model = self.impostors(views[0].ear.side)
        score = model.compare(self.probe(views), self.probe(others)).item()
        return bool(score > model.threshold(rate))

    def describe(self, views: Sequence[View]) -> Vectors:
        """(N, D). A view is described only once, so this can do a later attempt's slow part now."""
        new = [view for view in views if view not in self._described]
        if self.matcher.band is Band.THERMAL:
            measure_warmth(new)
        if new:
            crops = [prepare_crop(view.crop, view.ear.side, self.matcher.band) for view in new]
            self._described.update(zip(new, self.matcher.describe(np.array(crops)), strict=True))
        return np.array([self._described[view] for view in views])

    def probe(self, views: Sequence[View]) -> Vectors:
        """Views of one ear as one vector, (1, D)."""
        weights = [weight(view.quality.score) for view in views]
        return self.matcher.pool(self.describe(views), weights)[None]

    def _references(self, side: Side) -> Vectors:
        """Ears are mirrored to look alike, so people enrolled by the other ear only serve too."""
        own, other = self.side(side), self.side(Side.LEFT if side is Side.RIGHT else Side.RIGHT)
        templates = own.templates(range(min(len(own.people), MOST_REFERENCES)))
        rows = (row for row, person in enumerate(other.people) if own.row_of(person.id) is None)
        templates += other.templates(islice(rows, MOST_REFERENCES - len(templates)))
        return np.array(templates, np.float32).reshape(-1, self.matcher.dimensions)


def _highest(scores: NDArray[np.floating], count: int) -> Labels:
    """Their rows, the best first."""
    rows = np.argpartition(-scores, min(count, len(scores) - 1))[:count]
    return rows[np.argsort(-scores[rows])]
