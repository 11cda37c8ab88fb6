"""Enrols a person, unless their ears are fake, or someone else's, or unlike their own."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass

from acquire.operator import Operator
from acquire.pipeline.finder import EarFinder
from acquire.pipeline.presence import collect_views
from acquire.pipeline.stages import Crowded, Pipeline, subject_view
from acquire.pipeline.stills import Still
from drivers.camera import Camera, CameraError
from drivers.stream import FrameStream
from recognize.decision.gallery import Gallery
from recognize.decision.verdict import Liveness
from recognize.detection.view import View
from recognize.ears import Side
from thermear.site.home import Home
from thermear.site.store.names import clean_name
from thermear.site.store.people import Person

LONGEST_S = 20.0
_PATIENCE_S = 4.0
"""For a silent camera: longer than its shutter takes."""
_DUPLICATE_SHARE = 0.1
"""Of the allowance for error: a newcomer is turned away more rarely than a stranger is named."""
_UNLIKE_RATE = 0.2
"""New views must match the enrolled ones better than this share of strangers would."""


class Doubt(ValueError):
    """An operator who knows better can overrule it."""


@dataclass(frozen=True)
class Enrolment:
    person: Person
    left: int
    right: int
    """The views of each ear that this enrolment brought."""
    skipped: dict[str, str]
    """Why, for each image that could not be used."""


def enrol(
    home: Home,
    name: str,
    source: Camera | Sequence[Still] | Sequence[View],
    operator: Operator,
    badge: str | None = None,
    force: bool = False,
    seconds: float = LONGEST_S,
) -> Enrolment:
    """Add a person, or more views of one. The operator is asked about a doubt, unless `force`."""
    name, people = clean_name(name), home.people(operator)
    skipped: dict[str, str] = {}
    if isinstance(source, Camera):
        views = _views_at_camera(home.pipeline(source.info), source, operator, seconds)
    else:
        views = _views_in_images(home, source, operator, skipped)
    gallery = home.gallery()
    try:
        for side in Side:
            if not force and (ear := [view for view in views if view.ear.side is side]):
                _check(gallery, name, ear)
    except Doubt as doubt:
        if not operator.ask(str(doubt), default=False):
            raise
    operator.raise_if_stopped()
    left = sum(view.ear.side is Side.LEFT for view in views)
    person = people.enrol(name, views, gallery.matcher, badge)
    return Enrolment(person, left, len(views) - left, skipped)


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
) -> list[View]:
    views = []
    for image in operator.progress(images, "Finding ears"):
        if isinstance(image, View):
            views.append(image)
            continue
        try:
            views.append(_view_in(home.pipeline(), image))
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
        reason = view.quality.advice if view else f"is it a {kind} image (--band)?"
        raise ValueError(f"{still.name} shows no usable ear: {reason}")
    return view


def _check(gallery: Gallery, name: str, ear: Sequence[View]) -> None:
    side = ear[0].ear.side
    if gallery.liveness(ear) is Liveness.SPOOF:
        raise Doubt(f"The {side} ear lacks a living ear's warmth, so {name} was not enrolled.")
    if side not in gallery.ears:
        return
    enrolled, threshold = gallery.ears[side].people, gallery.impostors(side).threshold
    own = next((row for row, person in enumerate(enrolled) if person.name == name), None)
    scores = gallery.scores(ear, own)
    closest = int(scores.argmax())
    duplicate_rate = gallery.fpir * _DUPLICATE_SHARE / len(enrolled)
    if closest != own and scores[closest] > threshold(duplicate_rate):
        other = enrolled[closest].name
        raise Doubt(f"The {side} ear is already enrolled as {other}, so {name} was not.")
    if own is not None and scores[own] < threshold(_UNLIKE_RATE):
        raise Doubt(f"The {side} ear is unlike the one enrolled as {name}, so nothing was added.")
