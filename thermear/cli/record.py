"""`thermear record`."""

import math
import sys
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from thermear.cli.options import CameraOption, CtiOption
from thermear.cli.session import Session

if TYPE_CHECKING:
    from acquire.recorder import Recorded


def record(
    context: typer.Context,
    camera: CameraOption = None,
    seconds: Annotated[
        float | None, typer.Option(help="How long to record.", show_default="until Ctrl-C")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(help="A folder, or a new .tif file.", show_default="recordings/ in the home"),
    ] = None,
    cti: CtiOption = None,
) -> None:
    """Record raw 16-bit frames, losslessly, as a TIFF stack that replays as a camera."""
    import acquire.recording
    from calibration.library import find_calibration

    session = Session.of(context)
    settings = session.settings(camera=camera, cti=cti)
    with closing(settings.open_camera()) as source:
        if seconds is None and source.info.live:
            session.note("Recording until Ctrl-C.")
        recorded = acquire.recording.record(
            source,
            out or settings.home / "recordings",
            math.inf if seconds is None else seconds,
            find_calibration(settings.home, source.info),
            _show_progress if sys.stderr.isatty() else lambda _: None,
        )
    session.emit(
        asdict(recorded) | {"losses": recorded.losses, "frames_lost": recorded.frames_lost},
        f"Recorded {_tally(recorded)}: {recorded.path}",
    )


def _show_progress(recorded: "Recorded") -> None:
    if recorded.frames % 10 == 0:
        print(_tally(recorded), end="\r", file=sys.stderr, flush=True)


def _tally(recorded: "Recorded") -> str:
    causes = ", ".join(f"{count} {cause}" for cause, count in recorded.losses.items())
    lost = f"{recorded.frames_lost} lost" + (f" ({causes})" if causes else "")
    return f"{recorded.frames} frames in {recorded.seconds:.1f} s, {lost}"
