"""Makes an ear's template, and chooses the passages whose views may join it."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from recognize.arrays import Vectors
from recognize.decision.gallery import Gallery
from recognize.decision.impostors import ImpostorModel
from recognize.decision.passages import Passage
from recognize.decision.verdict import Liveness
from recognize.detection.quality import weight
from recognize.detection.view import View
from recognize.ears import Side, prepare_crop
from recognize.matching.matcher import Matcher

MAX_LEARNT_VIEWS = 8
"""Of one ear, at most one a day. The newest replaces the oldest."""
_ENROLMENT_WEIGHT = 2
"""The operator's views together count as this many learnt ones, and never leave."""
_BEYOND_DOUBT_FPIR = 1e-4
_ANCHOR_RATE = 1e-2


class KeptView(Protocol):
    @property
    def counts(self) -> NDArray[np.uint16]: ...

    @property
    def quality(self) -> float: ...


def make_template(
    matcher: Matcher, side: Side, enrolled: Sequence[KeptView], learnt: Sequence[KeptView] = ()
) -> Vectors:
    """(D,), from the operator's views and those that passages have added."""
    weights = [weight(view.quality) for view in enrolled]
    weights = [_ENROLMENT_WEIGHT * own / sum(weights) for own in weights] + [1.0] * len(learnt)
    crops = [prepare_crop(view.counts, side, matcher.band) for view in (*enrolled, *learnt)]
    return matcher.enrol(np.array(crops), weights)


def may_teach(passage: Passage) -> bool:
    """A quick test, to be passed before `view_to_learn` is worth a visit to the store."""
    return bool(passage.verdict.named) and passage.verdict.liveness is Liveness.LIVE


def view_to_learn(gallery: Gallery, passage: Passage, enrolled: Sequence[KeptView]) -> View | None:
    """The passage's best view, if it is beyond doubt. `enrolled` are the operator's views.

    The passage must be a living person's, and pass a fixed, strict rate against everyone, whatever
    the gate's own rate or a badge allowed. The view must also match the operator's views alone, so
    that no chain of look-alikes can lead a template away.
    """
    if not (may_teach(passage) and (named := passage.verdict.named) and passage.views and enrolled):
        return None
    view = max(passage.views, key=lambda view: view.quality)
    side = view.ear.side
    ears, model = gallery.side(side), gallery.impostors(side)
    if (row := ears.row_of(named.id)) is None:
        return None
    scores = gallery.scores(passage.views, row)
    least = model.threshold(_BEYOND_DOUBT_FPIR / len(ears.people))
    if scores.argmax() != row or scores[row] <= least:
        return None
    anchor = make_template(gallery.matcher, side, enrolled)[None]
    others = np.delete(model.templates, slice(row, row + 1), axis=0)
    model = ImpostorModel(gallery.matcher, others, gallery.cohort)
    is_anchored = model.compare(gallery.probe([view]), anchor).item() > model.threshold(
        _ANCHOR_RATE
    )
    return view if is_anchored else None
