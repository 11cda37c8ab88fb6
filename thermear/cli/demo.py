"""`thermear demo`."""

import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from calibration.band import Band
from thermear.cli.options import SeedOption
from thermear.cli.serve import run_server
from thermear.cli.session import Session
from thermear.verdicts import verdict_record, verdict_text

if TYPE_CHECKING:
    from thermear.jobs.demo import Walk
    from thermear.site.home import Home

_SUMMARY = (
    "Named {identified} of {enrolled_passages} enrolled people and misnamed {misidentified}. "
    "Named {strangers_named} of {stranger_passages} strangers. See {picture}."
)


def demo(
    context: typer.Context,
    seed: SeedOption = 0,
    picture: Annotated[Path, typer.Option(help="Where to save the annotated frames.")] = Path(
        "thermear-demo.png"
    ),
    headless: Annotated[
        bool, typer.Option("--headless", help="Exit after the decisions, with no console.")
    ] = False,
) -> None:
    """Enrol simulated people, then meet them and strangers at a gate, in a throwaway home."""
    from acquire.pipeline.picture import contact_sheet
    from drivers.files.images import write_image
    from thermear.jobs.demo import DemoSettings, demo_camera, tally
    from thermear.site.home import Home

    session = Session.of(context)
    session.note("Everyone here is simulated, and no model was trained on them.")
    with tempfile.TemporaryDirectory() as folder:
        # Built directly, so that no THERMEAR_ variable leads it to a real database or door.
        camera = demo_camera(seed)
        settings = DemoSettings.model_construct(home=Path(folder, "home"), camera=camera, port=0)
        with Home(settings) as home:
            walks = _narrate(session, home, seed)
        captioned = [
            (passage, f"simulated, truly {walk.name or 'a stranger'}")
            for walk in walks
            for passage in walk.passages
        ]
        write_image(picture, contact_sheet(captioned, Band.THERMAL))
        summary = tally(walks) | {"picture": picture}
        session.emit(summary, _SUMMARY.format(**summary))
        if not headless:
            run_server(session, settings)


def _narrate(session: Session, home: "Home", seed: int) -> list["Walk"]:
    from thermear.jobs.demo import Enrolled, Walk, run_demo

    walks: list[Walk] = []
    for event in run_demo(home, seed):
        if isinstance(event, Enrolled):
            session.note(f"Enrolled {event.name} from {event.views} views, on two days.")
            continue
        if not walks:
            session.note("On a later day, at the gate:")
        walks.append(event)
        opening = f"{event.name or 'a stranger':>12} walks past:"
        for passage in event.passages:
            record = verdict_record(passage.verdict) | {"truth": event.name}
            session.emit(record, f"{opening} {verdict_text(passage.verdict)}")
        if not event.passages:
            session.note(f"{opening} no ear was seen")
    return walks
