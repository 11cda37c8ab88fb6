"""`thermear record`."""

import math
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from thermear.cli.options import CameraOption, CtiOption
from thermear.cli.session import Session


def record(
    context: typer.Context,
    camera: CameraOption = None,
    seconds: Annotated[
        float | None, typer.Option(help="How long to record.", show_default="until Ctrl-C")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(help="A folder, or a new .tif file.", show_default="in the workspace"),
    ] = None,
    cti: CtiOption = None,
) -> None:
    """Record raw 16-bit frames, losslessly, as a TIFF stack that replays as a camera."""
    from thermear.jobs import recording
    from thermear.jobs.cameras import NamedCamera

    session = Session.of(context)
    session.describe = _tally
    with (
        session.home(camera=camera, cti=cti) as home,
        NamedCamera.of(home.settings).open() as source,
    ):
        if seconds is None and source.info.live:
            session.note("Recording until Ctrl-C.")
        recorded = recording.record(
            home, source, session, math.inf if seconds is None else seconds, out
        )
    causes = ", ".join(f"{count} {cause}" for cause, count in recorded.losses.items())
    session.emit(
        asdict(recorded) | {"losses": recorded.losses, "frames_lost": recorded.frames_lost},
        f"Recorded {_tally(**recorded.summary())}{causes and f' ({causes})'}: {recorded.path}",
    )


def _tally(frames: int, seconds: float, frames_lost: int, name: str) -> str:
    return f"{frames} frames in {seconds:.1f} s, {frames_lost} lost"
