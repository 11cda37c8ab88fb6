"""Enrols a person, unless their ears are fake, or someone else's, or unlike their own."""

from collections.abc import Sequence

from recognize.decision.gallery import Gallery
from recognize.decision.verdict import Liveness
from recognize.detection.view import View
from recognize.ears import Side
from thermear.site.store.names import clean_name
from thermear.site.store.people import People, Person

_DUPLICATE_SHARE = 0.1
"""Of the allowance for error: a newcomer is turned away more rarely than a stranger is named."""
_UNLIKE_RATE = 0.2
"""New views must match the enrolled ones better than this share of strangers would."""


class Doubt(ValueError):
    """An operator who knows better can overrule it."""


def enrol(
    people: People,
    gallery: Gallery,
    name: str,
    views: Sequence[View],
    badge: str | None = None,
    force: bool = False,
) -> Person:
    name = clean_name(name)
    for side in Side:
        if not force and (ear := [view for view in views if view.ear.side is side]):
            _check(gallery, name, ear)
    return people.enrol(name, views, gallery.matcher, badge)


def _check(gallery: Gallery, name: str, ear: Sequence[View]) -> None:
    side = ear[0].ear.side
    if gallery.liveness(ear) is Liveness.SPOOF:
        raise Doubt(f"The {side} ear lacks a living ear's warmth, so {name} was not enrolled.")
    if side not in gallery.ears:
        return
    enrolled, threshold = gallery.ears[side].people, gallery.impostors[side].threshold
    own = next((row for row, person in enumerate(enrolled) if person.name == name), None)
    scores = gallery.scores(ear, own)
    closest = int(scores.argmax())
    duplicate_rate = gallery.fpir * _DUPLICATE_SHARE / len(enrolled)
    if closest != own and scores[closest] > threshold(duplicate_rate):
        other = enrolled[closest].name
        raise Doubt(f"The {side} ear is already enrolled as {other}, so {name} was not.")
    if own is not None and scores[own] < threshold(_UNLIKE_RATE):
        raise Doubt(f"The {side} ear is unlike the one enrolled as {name}, so nothing was added.")
