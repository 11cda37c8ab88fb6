"""`thermear enroll`."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from thermear.cli.options import BandOption, CameraOption, CtiOption
from thermear.cli.session import Session


def enroll(
    context: typer.Context,
    name: str,
    paths: Annotated[list[Path] | None, typer.Argument(help="Images, or folders of them.")] = None,
    camera: CameraOption = None,
    seconds: Annotated[float, typer.Option(min=0.1, help="The longest time at the camera.")] = 20,
    badge: Annotated[str | None, typer.Option(help="What they claim their identity with.")] = None,
    consent: Annotated[
        str | None, typer.Option(help='How they consented, such as "signed form 12".')
    ] = None,
    add: Annotated[
        bool, typer.Option("--add", help="It is the person of that name, by their other ear.")
    ] = False,
    force: Annotated[
        bool, typer.Option("--force", help="Even if the ear seems fake, or someone else's.")
    ] = False,
    band: BandOption = None,
    cti: CtiOption = None,
) -> None:
    """Add a person, or more views of one, from images or from a camera."""
    from acquire.pipeline.stills import as_stills
    from thermear.jobs.cameras import NamedCamera
    from thermear.jobs.enrolment import EnrolmentRefused, enrol

    session = Session.of(context)
    with session.home(camera=camera, band=band, cti=cti) as home, ExitStack() as opened:
        if paths and camera:
            raise ValueError("Give either images or --camera, not both.")
        if not (paths or home.settings.camera):
            raise ValueError("Give images of the person, or --camera.")
        source = (
            as_stills(paths)
            if paths
            else opened.enter_context(NamedCamera.of(home.settings).open())
        )
        try:
            done = enrol(home, name, source, session, badge, force, seconds, consent, add)
        except EnrolmentRefused as doubt:
            raise ValueError(f"{doubt} If you are sure, pass --force.") from doubt
    name, left, right = done.person.name, done.left, done.right
    session.emit(
        {"name": name, "left": left, "right": right, "skipped": [*done.skipped]}
        | {"missing_ears": done.person.missing_ears, "consent": done.person.consent},
        f"Enrolled {name}. Views of the left ear: {left}. Of the right: {right}.",
    )
    if done.warning:
        session.note(f"{done.warning} Enrol it with --add.")
    if not done.person.consent:
        session.note("No consent is recorded. See `thermear people consent`.")
