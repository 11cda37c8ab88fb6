"""The enrolled ears, and the rule that names one of them or nobody."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from recognize.deciding.verdict import DEFAULT_FPIR, Candidate, Decision, Verdict
from recognize.detection.quality import Advice
from recognize.detection.view import View
from recognize.ears import Side, prepare_crop
from recognize.matching.matcher import Matcher

Template = NDArray[np.float32]

_CANDIDATES = 3


class Gallery:
    """Holds strangers to the `fpir`, however many people are enrolled."""

    def __init__(
        self,
        matcher: Matcher,
        templates: Mapping[Side, Mapping[str, Template]],
        fpir: float = DEFAULT_FPIR,
    ) -> None:
        self._matcher, self._fpir = matcher, fpir
        self._ears = {
            side: (list(by_name), np.array([*by_name.values()]))
            for side, by_name in templates.items()
            if by_name
        }

    def __bool__(self) -> bool:
        return bool(self._ears)

    def names_for(self, views: Sequence[View]) -> set[str]:
        """Whom these views of one person's two ears would be taken for."""
        ears = [[view for view in views if view.ear.side is side] for side in Side]
        return {name for ear in ears if (name := self.identify(ear, len(Side)).person)}

    def identify(self, views: Sequence[View], attempts: int = 1) -> Verdict:
        """From views of one ear. `attempts` on the same person share one allowance for error."""
        usable = [view for view in views if view.quality.usable]
        if not usable:
            advice = max(view.quality for view in views).advice if views else Advice.SHOW_EAR
            return Verdict(Decision.RETRY, advice=advice)
        side = usable[0].ear.side
        if side not in self._ears:
            return Verdict(Decision.UNKNOWN)
        names, templates = self._ears[side]
        crops = np.array([prepare_crop(view.crop, side, self._matcher.band) for view in usable])
        weights = np.array([view.quality.score for view in usable], np.float32)
        probe = np.average(self._matcher.describe(crops), axis=0, weights=weights)
        [scores] = self._matcher.compare(probe[None], templates)

        best = np.argpartition(-scores, min(_CANDIDATES, len(scores) - 1))[:_CANDIDATES]
        candidates = sorted(
            (Candidate(names[index], float(scores[index])) for index in best),
            key=lambda candidate: -candidate.score,
        )
        false_match_rate = self._fpir / (attempts * len(names))
        threshold = self._matcher.threshold(false_match_rate)
        # A lead that makes chance less than ten times as unlikely is a tie.
        least_lead = self._matcher.threshold(false_match_rate / 10) - threshold
        score = candidates[0].score
        tied = len(candidates) > 1 and score - candidates[1].score <= least_lead
        sure = score > threshold and not tied
        return Verdict(Decision.IDENTIFIED if sure else Decision.UNKNOWN, candidates)
