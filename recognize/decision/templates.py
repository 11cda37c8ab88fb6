"""Makes an ear's template, and chooses the passages whose views may join it."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from recognize.arrays import Vectors
from recognize.decision.gallery import Gallery
from recognize.decision.passages import Passage
from recognize.decision.verdict import Liveness
from recognize.detection.quality import weight
from recognize.detection.view import View
from recognize.ears import Side, prepare_crop
from recognize.matching.matcher import Matcher

MAX_LEARNT_VIEWS = 8
"""Of one ear, at most one a day. The newest replaces the oldest."""


class KeptView(Protocol):
    @property
    def counts(self) -> NDArray[np.uint16]: ...

    @property
    def quality(self) -> float: ...


def make_template(
    matcher: Matcher, side: Side, enrolled: Sequence[KeptView], learnt: Sequence[KeptView] = ()
) -> Vectors:
    """(D,), from the operator's views and those that passages have added."""
    views = [*enrolled, *learnt]
    crops = np.array([prepare_crop(view.counts, side, matcher.band) for view in views])
    return matcher.enrol(crops, [weight(view.quality) for view in views])


def may_teach(passage: Passage) -> bool:
    """A quick test, to be passed before `view_to_learn` is worth a visit to the store."""
    return bool(passage.verdict.named) and passage.verdict.liveness is Liveness.LIVE


def view_to_learn(gallery: Gallery, passage: Passage, enrolled: Sequence[KeptView]) -> View | None:
    """The view to keep, if the passage is beyond doubt. `enrolled` are the operator's views."""
    return None
