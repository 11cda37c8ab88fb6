"""A name holds one person: checks views before they are stored under it."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import chain
from typing import NamedTuple

import numpy as np

from recognize.decision.gallery import Gallery
from recognize.decision.verdict import Enrollee, Liveness
from recognize.detection.quality import weight
from recognize.detection.view import View
from recognize.ears import Side

_DUPLICATE_FPIR = 1e-3
"""The share of newcomers who may be taken for somebody enrolled, whatever the gate's own rate."""
_SAME_PERSON_RATE = 0.03
"""The share of pairs of people who may pass for one. Any less turns honest enrolments away."""
_TURN_APART_DEG, _TURN_ALLOWANCE = (10, 20), (0.0, 1.0)
"""Views from different angles score lower, whoever's they are: by about 1 on London's real ears."""
_CERTAIN_RATE = 1e-3
_NEGLIGIBLE_WEIGHT = 0.05
_MOST_STRAYS = 0.35


class Problem(StrEnum):
    SPOOF = "spoof"
    """The ear lacks a living ear's warmth."""
    MIXED = "mixed"
    """These views are unlike the other new views."""
    UNLIKE = "unlike"
    """They are unlike what is enrolled under this name."""
    DUPLICATE = "duplicate"
    """They match somebody else."""
    UNCHECKED = "unchecked"
    """The name is enrolled by its other ear only, so nothing shows that this is the same person."""


class Finding(NamedTuple):
    problem: Problem
    side: Side
    views: tuple[int, ...]
    """The views at fault, by their index in what was checked."""
    other: Enrollee | None = None
    """Whom a duplicate matches."""


def check_enrolment(
    gallery: Gallery, views: Sequence[View], person_id: str | None = None
) -> list[Finding]:
    """Why these views, of either ear, may not be one person's. None means a new person."""
    findings: list[Finding] = []
    for side in Side:
        if indices := [index for index, view in enumerate(views) if view.ear.side is side]:
            findings += _check_ear(gallery, views, indices, person_id)
    enrolled = {side for side in Side if gallery.side(side).row_of(person_id) is not None}
    if views and enrolled and enrolled.isdisjoint(view.ear.side for view in views):
        findings.append(Finding(Problem.UNCHECKED, views[0].ear.side, tuple(range(len(views)))))
    return findings


def without_strays(gallery: Gallery, views: Sequence[View]) -> list[View]:
    """Of one unbroken presence, whose few odd views are false boxes or far turned, and no reason
    to refuse it. Where many are odd they all stay, for `check_enrolment` to report.
    """
    kept: list[int] = []
    for side in Side:
        if indices := [index for index, view in enumerate(views) if view.ear.side is side]:
            main = _group(gallery, views, indices)[0]
            kept += main if len(main) >= (1 - _MOST_STRAYS) * len(indices) else indices
    return [views[index] for index in sorted(kept)]


def _check_ear(
    gallery: Gallery, views: Sequence[View], indices: list[int], person_id: str | None
) -> Iterator[Finding]:
    side = views[indices[0]].ear.side
    if gallery.liveness([views[index] for index in indices]) is Liveness.SPOOF:
        yield Finding(Problem.SPOOF, side, tuple(indices))
        return
    people, threshold = gallery.side(side).people, gallery.impostors(side).threshold
    own = gallery.side(side).row_of(person_id)
    groups = _group(gallery, views, indices)
    scored = [(group, gallery.scores([views[n] for n in group], own)) for group in groups]
    odd = groups[1:]
    if own is not None:  # the enrolled ear is the better judge of which views belong
        odd = [group for group, scores in scored if scores[own] < threshold(_SAME_PERSON_RATE)]
    if odd:
        problem = Problem.MIXED if len(odd) < len(groups) else Problem.UNLIKE
        yield Finding(problem, side, tuple(sorted(chain(*odd))))
    for group, scores in scored if people else ():
        closest = int(scores.argmax())
        if closest != own and scores[closest] > threshold(_DUPLICATE_FPIR / len(people)):
            yield Finding(Problem.DUPLICATE, side, tuple(sorted(group)), people[closest])


def _group(gallery: Gallery, views: Sequence[View], indices: list[int]) -> list[list[int]]:
    """The views of each person among these, the weightiest group first.

    Groups join if they are alike on average, or if any two of their views certainly match: the
    far ends of a turning head are linked only by the angles between them.
    """
    ear = [views[index] for index in indices]
    model = gallery.impostors(ear[0].ear.side)
    scores, least = model.among(gallery.describe(ear)), model.threshold(_SAME_PERSON_RATE)
    angles_deg = np.array([view.ear.off_profile_deg for view in ear])
    apart_deg = np.nan_to_num(np.abs(angles_deg[:, None] - angles_deg))
    scores = scores + np.interp(apart_deg, _TURN_APART_DEG, _TURN_ALLOWANCE)
    certain = model.threshold(_CERTAIN_RATE)
    groups = {row: [row] for row in range(len(ear))}
    np.fill_diagonal(scores, -np.inf)
    while scores.max() > least:
        kept, joined = divmod(int(scores.argmax()), len(ear))
        sizes = len(groups[kept]), len(groups[joined])
        nearest, mean = (
            scores[[kept, joined]].max(axis=0),
            np.average(scores[[kept, joined]], 0, sizes),
        )
        scores[kept] = scores[:, kept] = np.where(nearest > certain, nearest, mean)
        scores[kept, kept] = -np.inf
        scores[joined] = scores[:, joined] = -np.inf
        groups[kept] += groups.pop(joined)

    weights = np.array([weight(view.quality.score) for view in ear])
    main, *others = sorted(groups.values(), key=lambda rows: -weights[rows].sum())
    # A poor view can be unlike its own ear, and may stay if it has next to no say in the template.
    odd = [
        rows
        for rows in others
        if any(ear[row].quality.good for row in rows)
        or weights[rows].sum() > _NEGLIGIBLE_WEIGHT * weights.sum()
    ]
    return [[indices[row] for row in rows] for rows in (main, *odd)]
