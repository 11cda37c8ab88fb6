"""Checks whom a take shows, as an enrolment is checked, with the dataset for a gallery."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from acquire.rig.dataset import RigDataset
from acquire.rig.takes import FindingKind, Take, TakeFinding, TakeState
from recognize.arrays import Vectors
from recognize.decision.enrolled import EnrolledEars
from recognize.decision.enrolment import check_enrolment
from recognize.decision.gallery import Gallery
from recognize.decision.verdict import Enrollee
from recognize.detection.quality import Advice, Quality
from recognize.detection.view import View
from recognize.ears import Side
from recognize.matching.matcher import Matcher
from recognize.progress import Progress, unwatched
from storage.archives import reading_arrays
from storage.atomic import replacing

_TEMPLATES_FILE = "templates.npz"
_STEEP_DEG = 35.0
"""An ear turned further may look unlike its own profile, which is no sign of a second person."""
_MESSAGES = {
    FindingKind.SPOOF: "The {side} ear lacks a living ear's warmth. "
    "Check that it is real, and not chilled.",
    FindingKind.MIXED: "The {side} ear's crops seem to show more than one person.",
    FindingKind.UNLIKE: "This does not look like the {subject} recorded before. Check the id.",
    FindingKind.DUPLICATE: "This looks like {other}, who is recorded already. Check the id.",
    FindingKind.UNCHECKED: "Subject {subject} was recorded by the other ear only, so nothing "
    "shows that this is the same person. Check the id.",
}


def with_doubts(
    dataset: RigDataset, take: Take, matcher: Matcher, views: Sequence[View] | None = None
) -> Take:
    """With any new doubts added. Only the operator ends one. Stored crops lack liveness."""
    views = _stored_views(dataset.path(take), take) if views is None else views
    gallery = dataset_gallery(dataset, matcher, without=take)
    is_known = any(p.id == take.subject for ears in gallery.ears.values() for p in ears.people)
    doubts = {(doubt.kind, doubt.other): doubt for doubt in take.findings}
    added = []
    for found in check_enrolment(gallery, views, take.subject if is_known else None):
        kind, other = FindingKind(found.problem), found.other.id if found.other else None
        is_steep = all(views[index].ear.off_profile_deg > _STEEP_DEG for index in found.views)
        if kind is FindingKind.MIXED and is_steep:
            continue
        message = _MESSAGES[kind].format(side=found.side, subject=take.subject, other=other)
        doubt = TakeFinding(kind=kind, message=message, other=other)
        added += [doubt] if doubts.setdefault((kind, other), doubt) is doubt else []
    return take.changed(findings=take.findings + added)


def dataset_gallery(
    dataset: RigDataset,
    matcher: Matcher,
    without: Take | None = None,
    progress: Progress = unwatched,
) -> Gallery:
    """Every subject, by their kept and undecided takes. A doubted take is nobody's likeness."""
    templates: dict[Side, dict[str, list[Vectors]]] = defaultdict(lambda: defaultdict(list))
    takes = dataset.takes(without=[dataset.path(without)] if without else [])
    for take in progress(takes, "Reading the dataset"):
        if take.state is not TakeState.SET_ASIDE and not take.doubted:
            for side, template in _templates(dataset.path(take), take, matcher).items():
                templates[Side(side)][take.subject].append(template)
    ears = {
        side: EnrolledEars(
            [Enrollee(subject, subject) for subject in by_subject],
            np.array([matcher.pool(np.array(own)) for own in by_subject.values()]),
        )
        for side, by_subject in templates.items()
    }
    return Gallery(matcher, ears)


def _templates(folder: Path, take: Take, matcher: Matcher) -> dict[str, Vectors]:
    """By side. They are cached in the take's folder, for this matcher and these crops."""
    content = "".join([matcher.id, *(crop.sha256 for crop in take.crops)])
    stamp, path = hashlib.sha256(content.encode()).hexdigest(), folder / _TEMPLATES_FILE
    with suppress(OSError, ValueError), reading_arrays(path, "cache", "") as saved:
        if saved.pop("stamp") == stamp:
            return saved
    views, probe = _stored_views(folder, take), Gallery(matcher).probe
    ears = {side.value: [view for view in views if view.ear.side is side] for side in Side}
    templates = {side: probe(ear)[0] for side, ear in ears.items() if ear}
    if views and len(views) == len(take.crops):
        with replacing(path) as cache:
            np.savez(cache, allow_pickle=False, stamp=stamp, **templates)
    return templates


def _stored_views(folder: Path, take: Take) -> list[View]:
    pixels = take.pixels(folder).items()
    return [
        View(crop.ear, counts, Quality(crop.quality, Advice.SHOW_EAR)) for crop, counts in pixels
    ]
