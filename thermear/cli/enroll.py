"""`thermear enroll`."""

from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from thermear.cli.options import BandOption, CameraOption, CtiOption
from thermear.cli.session import Session

if TYPE_CHECKING:
    from recognize.detection.view import View
    from thermear.settings import Settings


def enroll(
    context: typer.Context,
    name: str,
    paths: Annotated[list[Path] | None, typer.Argument(help="Images, or folders of them.")] = None,
    camera: CameraOption = None,
    seconds: Annotated[float, typer.Option(min=0.1, help="The longest time at the camera.")] = 20,
    badge: Annotated[str | None, typer.Option(help="What they claim their identity with.")] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Even if the ear seems fake, or someone else's.")
    ] = False,
    band: BandOption = None,
    cti: CtiOption = None,
) -> None:
    """Add a person, or more views of one, from images or from a camera."""
    from recognize.ears import Side
    from thermear.jobs.enrolment import Doubt, enrol
    from thermear.site.models import active_matcher
    from thermear.site.store.names import clean_name

    session = Session.of(context)
    settings = session.settings(camera=camera, band=band, cti=cti)
    name = clean_name(name)
    if paths and camera:
        raise ValueError("Give either images or --camera, not both.")
    if not (paths or settings.camera):
        raise ValueError("Give images of the person, or --camera.")
    with session.people() as people:
        matcher = active_matcher(settings.home, settings.band)
        views, skipped = (
            _from_images(session, settings, paths)
            if paths
            else (_live(session, settings, seconds), [])
        )
        try:
            enrol(people, people.gallery(matcher, settings.fpir), name, views, badge, force)
        except Doubt as doubt:
            raise ValueError(f"{doubt} If you are sure, pass --force.") from doubt
    sides = Counter(view.ear.side for view in views)
    left, right = sides[Side.LEFT], sides[Side.RIGHT]
    session.emit(
        {"name": name, "left": left, "right": right, "skipped": skipped},
        f"Enrolled {name}. Views of the left ear: {left}. Of the right: {right}.",
    )


def _from_images(
    session: Session, settings: "Settings", paths: list[Path]
) -> tuple[list["View"], list[Path]]:
    from acquire.stills import image_files, view_to_enrol
    from thermear.site.models import active_detector

    detector, views, skipped = active_detector(settings.home, settings.band), [], []
    for file in image_files(paths):
        try:
            views.append(view_to_enrol(file, detector))
        except (ValueError, OSError) as error:
            skipped.append(file)
            session.note(f"Skipped: {error}")
    if not views:
        raise ValueError("No image could be used, so nobody was enrolled.")
    return views, skipped


def _live(session: Session, settings: "Settings", seconds: float) -> list["View"]:
    from acquire.pipeline.feed import Feed
    from acquire.pipeline.finder import EarFinder
    from acquire.pipeline.sitting import collect_views

    with closing(settings.open_camera()) as source:
        finder = EarFinder.for_camera(settings.home, settings.band, source.info)
        if source.info.live:
            session.note("Turn slowly from one profile, past the camera, to the other.")
        with closing(Feed(source, seconds)) as feed:
            return collect_views(feed, finder)
