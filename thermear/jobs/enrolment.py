"""Enrols a person, unless the views may be fake, or of more people than that one."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass

import sqlalchemy as sa

from acquire.operator import Operator
from acquire.pipeline.finder import EarFinder
from acquire.pipeline.presence import collect_views
from acquire.pipeline.stages import Crowded, Pipeline, subject_view
from acquire.pipeline.stills import Still
from drivers.camera import Camera, CameraError
from drivers.stream import FrameStream
from recognize.decision.enrolment import Finding, Problem, check_enrolment, without_strays
from recognize.decision.gallery import Gallery
from recognize.detection.view import View
from recognize.ears import Side
from thermear.site.home import Home
from thermear.site.store.galleries import gallery_within
from thermear.site.store.names import clean_name, visible_form
from thermear.site.store.people import Person

LONGEST_S = 20.0
_PATIENCE_S = 4.0
"""For a silent camera: longer than its shutter takes."""
_FILES_NAMED = 5
_WORDING = {
    Problem.SPOOF: "The {side} ear{where} lacks a living ear's warmth.",
    Problem.MIXED: "The {side} ear{where} is unlike the rest, so these may be two people.",
    Problem.UNLIKE: "The {side} ear{where} is unlike the one enrolled as {name}.",
    Problem.DUPLICATE: "The {side} ear{where} is already enrolled as {other}.",
    Problem.UNCHECKED: (
        "{name} is enrolled already, but not by the {side} ear, so nothing shows that this is the "
        "same person. Show both ears, or choose another name."
    ),
}


class EnrolmentRefused(ValueError):
    """An operator who knows better can overrule it."""

    def __init__(self, reasons: Sequence[str]) -> None:
        super().__init__(" ".join(reasons))
        self.reasons = reasons


@dataclass(frozen=True)
class Enrolment:
    person: Person
    left: int
    right: int
    """The views of each ear that this enrolment brought."""
    skipped: dict[str, str]
    """Why, for each image that could not be used."""

    @property
    def warning(self) -> str | None:
        """If the person still lacks an ear."""
        if not self.person.missing_ears:
            return None
        return (
            f"{self.person.name} has no {self.person.missing_ears[0]} ear enrolled. It will not be "
            "recognised, and could be enrolled under another name unnoticed."
        )


def enrol(
    home: Home,
    who: str | Person,
    source: Camera | Sequence[Still] | Sequence[View],
    operator: Operator,
    badge: str | None = None,
    force: bool = False,
    seconds: float = LONGEST_S,
    consent: str | None = None,
    add: bool = False,
) -> Enrolment:
    """Add a person, or more views of one. The operator is asked about a doubt, unless `force`.

    A name that is enrolled gains views if the ears show that it is the same person. With `add`,
    or given the `Person`, it also gains an ear that there is nothing to compare with.
    """
    name, people = who.name if isinstance(who, Person) else clean_name(who), home.people(operator)
    people.require_enrollable(who, badge)
    consent = clean_name(consent, "consent") if consent else None
    skipped: dict[str, str] = {}
    if isinstance(source, Camera):
        at_camera = _views_at_camera(home.pipeline(source.info), source, operator, seconds)
        files: dict[View, str | None] = dict.fromkeys(without_strays(home.gallery(), at_camera))
    else:
        files = _views_in_images(home, source, operator, skipped)
    views, gallery, overruled = [*files], home.gallery(), set[str]()
    gallery.describe(views)  # the slow part, before other writers have to wait

    def check(connection: sa.Connection, person: Person | None) -> str | None:
        if not force:
            now = gallery_within(connection, gallery)
            is_asked = add or isinstance(who, Person)
            findings = _findings(now, views, person, is_asked)
            reasons = [_word(finding, name, files) for finding in findings]
            reasons += [] if is_asked else _badge_doubt(person, badge)
            if not overruled.issuperset(reasons):
                raise EnrolmentRefused(reasons)
        operator.raise_if_stopped()
        return "forced" if force or overruled else None

    while True:
        try:
            person = people.enrol(who, views, gallery.matcher, badge, consent, check, gallery.probe)
        except EnrolmentRefused as doubt:
            if not operator.ask(str(doubt), default=False):
                raise EnrolmentRefused([*doubt.reasons, "Nothing was enrolled."]) from None
            overruled.update(doubt.reasons)
        else:
            left = sum(view.ear.side is Side.LEFT for view in views)
            return Enrolment(person, left, len(views) - left, skipped)


def _findings(
    gallery: Gallery, views: Sequence[View], person: Person | None, is_asked: bool
) -> list[Finding]:
    findings = check_enrolment(gallery, views, person.id if person else None)
    is_of_other_band = person and all(gallery.side(s).row_of(person.id) is None for s in Side)
    if person and person.left + person.right and is_of_other_band:
        findings.append(Finding(Problem.UNCHECKED, views[0].ear.side, ()))
    return [found for found in findings if not (is_asked and found.problem is Problem.UNCHECKED)]


def _badge_doubt(person: Person | None, badge: str | None) -> list[str]:
    """Of someone with no ears yet, the badge is all that tells them from a namesake."""
    if not (person and person.badge and badge) or person.left + person.right:
        return []
    if visible_form(badge) == visible_form(person.badge):
        return []
    return [f"{person.name} is listed with badge {person.badge}, so this may be someone else."]


def _word(finding: Finding, name: str, files: dict[View, str | None]) -> str:
    names = [*files.values()]
    odd = [file for index in finding.views if (file := names[index])]
    more = f" and {len(odd) - _FILES_NAMED} more" if len(odd) > _FILES_NAMED else ""
    where = f" in {', '.join(odd[:_FILES_NAMED])}{more}" if odd else ""
    if not odd and finding.problem is Problem.MIXED:
        where = f" in {len(finding.views)} of the views"
    other = finding.other.name if finding.other else None
    return _WORDING[finding.problem].format(side=finding.side, where=where, name=name, other=other)


def _views_at_camera(
    pipeline: Pipeline, camera: Camera, operator: Operator, seconds: float
) -> list[View]:
    if camera.info.live:
        operator.report("Turn slowly from one profile, past the camera, to the other.")
    stream = FrameStream(camera, seconds, operator.stopped, _PATIENCE_S)
    finder = EarFinder(pipeline, camera.info, operator.sees)
    try:
        with closing(stream.buffered(stream.good())) as frames:
            return collect_views(frames, finder)
    except CameraError as error:
        raise CameraError(f"{error} Nobody was enrolled.") from error
    finally:
        operator.raise_if_stopped()


def _views_in_images(
    home: Home, images: Sequence[Still | View], operator: Operator, skipped: dict[str, str]
) -> dict[View, str | None]:
    """Each with the name of its image, if it has one."""
    views: dict[View, str | None] = {}
    for image in operator.progress(images, "Finding ears"):
        if isinstance(image, View):
            views[image] = None
            continue
        try:
            views[_view_in(home.pipeline(), image)] = image.name
        except (ValueError, OSError) as error:
            skipped[image.name] = str(error)
            operator.report(f"Skipped: {error}")
    if not views:
        cause = next(iter(skipped.values()), "None was given.")
        raise ValueError(f"No image could be used, so nobody was enrolled. {cause}")
    return views


def _view_in(pipeline: Pipeline, still: Still) -> View:
    try:
        view = subject_view(pipeline.views(still.read(pipeline.band)))
    except Crowded as crowd:
        raise Crowded(f"In {still.name}, {crowd}. Crop it to the one person.") from None
    if view is None or not view.quality.usable:
        kind = "white-hot thermal" if pipeline.band == "thermal" else pipeline.band
        reason = view.quality.advice if view else f"is it a {kind} image?"
        raise ValueError(f"{still.name} shows no usable ear: {reason}")
    return view
