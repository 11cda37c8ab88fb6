"""`thermear enroll` and `thermear people`."""

import sys
from collections import Counter
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

import acquire
import recognize
from thermear.cli.options import BandOption, CameraOption, CtiOption
from thermear.cli.session import Session

people = typer.Typer(help="List, rename and erase enrolled people.", no_args_is_help=True)


def enroll(
    context: typer.Context,
    name: str,
    paths: Annotated[list[Path] | None, typer.Argument(help="Images, or folders of them.")] = None,
    camera: CameraOption = None,
    seconds: Annotated[float, typer.Option(min=0.1, help="The longest time at the camera.")] = 20,
    band: BandOption = None,
    cti: CtiOption = None,
) -> None:
    """Add a person, or more views of one, from images or from a camera."""
    session = Session.of(context)
    settings = session.settings(camera=camera, band=band, cti=cti)
    name = acquire.clean_name(name)
    if paths and camera:
        raise ValueError("Give either images or --camera, not both.")
    if not (paths or settings.camera):
        raise ValueError("Give images of the person, or --camera.")
    matcher = acquire.active_matcher(settings.home, settings.band)
    views, skipped = [], []
    if paths:
        detector = acquire.active_detector(settings.home, settings.band)
        for file in acquire.image_files(paths):
            try:
                views.append(acquire.view_to_enrol(file, detector))
            except (ValueError, OSError) as error:
                skipped.append(file)
                session.note(f"Skipped: {error}")
        if not views:
            raise ValueError(f"No image could be used, so {name} was not enrolled.")
    else:
        with closing(settings.open_camera()) as source:
            finder = acquire.EarFinder.for_camera(settings.home, settings.band, source.info)
            if source.info.live:
                session.note("Turn slowly from one profile, past the camera, to the other.")
            with closing(acquire.Feed(source, seconds)) as feed:
                views = acquire.collect_views(feed, finder)

    with acquire.open_database(settings.home) as engine:
        store = acquire.People(engine)
        resembles = sorted(store.gallery(matcher, settings.fpir).names_for(views) - {name})
        store.enrol(name, views, matcher)
    for other in resembles:
        session.note(f"Warning: this looks like {other}. If they are one person, erase one name.")
    sides = Counter(view.ear.side for view in views)
    left, right = sides[recognize.Side.LEFT], sides[recognize.Side.RIGHT]
    session.emit(
        {"name": name, "left": left, "right": right, "skipped": skipped, "resembles": resembles},
        f"Enrolled {name}. Views of the left ear: {left}. Of the right: {right}.",
    )


@people.command("list")
def list_people(context: typer.Context) -> None:
    """Everyone enrolled, with the number of views of each ear."""
    session = Session.of(context)
    with acquire.open_database(session.settings().home) as engine:
        everyone = acquire.People(engine).list()
    if not everyone:
        session.note("Nobody is enrolled. Add someone with `thermear enroll`.")
    session.table(
        [asdict(person) | {"enrolled_at": person.enrolled_at.isoformat()} for person in everyone],
        [
            {
                "Name": person.name,
                "Left": str(person.left),
                "Right": str(person.right),
                "Enrolled": f"{person.enrolled_at.astimezone():%Y-%m-%d %H:%M}",
            }
            for person in everyone
        ],
    )


@people.command()
def rename(context: typer.Context, name: str, new_name: str) -> None:
    """Give an enrolled person another name."""
    session = Session.of(context)
    with acquire.open_database(session.settings().home) as engine:
        acquire.People(engine).rename(name, new_name)
    session.emit({"name": new_name, "was": name}, f"{name} is now {new_name}.")


@people.command()
def erase(
    context: typer.Context,
    name: str,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Remove a person's name, crops and templates for good."""
    session = Session.of(context)
    if not yes:
        if not sys.stdin.isatty():
            raise ValueError("Erasing cannot be undone. Pass --yes to confirm.")
        typer.confirm(f"Erase {name} for good?", abort=True, err=True)
    with acquire.open_database(session.settings().home) as engine:
        acquire.People(engine).erase(name)
    session.emit({"erased": name}, f"Erased {name}.")
