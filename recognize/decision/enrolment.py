"""A name holds one person: checks views before they are stored under it."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from recognize.decision.gallery import Gallery
from recognize.decision.verdict import Enrollee, Liveness
from recognize.detection.view import View
from recognize.ears import Side

_DUPLICATE_FPIR = 1e-3
_UNLIKE_RATE = 0.05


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
    return [found for side in Side for found in _check_ear(gallery, views, side, person_id)]


def _check_ear(
    gallery: Gallery, views: Sequence[View], side: Side, person_id: str | None
) -> Iterator[Finding]:
    indices = tuple(index for index, view in enumerate(views) if view.ear.side is side)
    if not (ear := [views[index] for index in indices]):
        return
    if gallery.liveness(ear) is Liveness.SPOOF:
        yield Finding(Problem.SPOOF, side, indices)
        return
    if side not in gallery.ears:
        return
    people, threshold = gallery.ears[side].people, gallery.impostors[side].threshold
    own = next((row for row, person in enumerate(people) if person.id == person_id), None)
    scores = gallery.scores(ear, own)
    closest = int(scores.argmax())
    if closest != own and scores[closest] > threshold(_DUPLICATE_FPIR / len(people)):
        yield Finding(Problem.DUPLICATE, side, indices, people[closest])
    if own is not None and scores[own] < threshold(_UNLIKE_RATE):
        yield Finding(Problem.UNLIKE, side, indices)
