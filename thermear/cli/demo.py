"""`thermear demo`."""

import tempfile
from pathlib import Path
from typing import Annotated

import typer

import acquire
import drivers
from calibration import Band
from thermear.cli.options import SeedOption
from thermear.cli.session import Session
from thermear.cli.verdicts import verdict_record, verdict_text


def demo(
    context: typer.Context,
    seed: SeedOption = 0,
    picture: Annotated[Path, typer.Option(help="Where to save the annotated frames.")] = Path(
        "thermear-demo.png"
    ),
    headless: Annotated[
        bool, typer.Option("--headless", help="Print the decisions and exit, as it always does.")
    ] = False,
) -> None:
    """Enrol simulated people, then meet them and strangers at a gate, in a throwaway home."""
    session = Session.of(context)
    session.note("Everyone here is simulated, and no model was trained on them.")
    walks: list[acquire.Walk] = []
    captioned = []
    with tempfile.TemporaryDirectory() as home:
        for event in acquire.run_demo(Path(home), seed):
            if isinstance(event, acquire.Enrolled):
                session.note(f"Enrolled {event.name} from {event.views} views on the swivel chair.")
                continue
            if not walks:
                session.note("On a later day, at the gate:")
            walks.append(event)
            truth = event.name or "a stranger"
            for passage in event.passages:
                captioned.append((passage, f"simulated, truly {truth}"))
                session.emit(
                    verdict_record(passage.verdict) | {"truth": event.name},
                    f"{truth:>12} walks past: {verdict_text(passage.verdict)}",
                )
            if not event.passages:
                session.note(f"{truth:>12} walks past: no ear was seen")
    drivers.write_image(picture, acquire.contact_sheet(captioned, Band.THERMAL))
    counts = acquire.tally(walks)
    summary = (
        "Named {identified} of {enrolled_passages} enrolled people and misnamed {misidentified}. "
        "Named {strangers_named} of {stranger_passages} strangers."
    )
    session.emit(counts | {"picture": picture}, f"{summary.format(**counts)} See {picture}.")
