"""`thermear watch`: the checkpoint in a terminal."""

import math
import time
from typing import Annotated

import typer

from thermear.cli.options import BandOption, CameraOption, CtiOption, FpirOption
from thermear.cli.session import Session
from thermear.verdicts import nobody_enrolled, verdict_record, verdict_text

GateOption = Annotated[
    str | None, typer.Option(help="Its name in events and topics.", show_default="the host's")
]


def watch(
    context: typer.Context,
    camera: CameraOption = None,
    seconds: Annotated[
        float | None, typer.Option(min=0, help="How long to watch.", show_default="until Ctrl-C")
    ] = None,
    gate: GateOption = None,
    fpir: FpirOption = None,
    band: BandOption = None,
    cti: CtiOption = None,
) -> None:
    """Decide on everyone who passes the camera. A file is read to its end at full speed."""
    from thermear.jobs.cameras import NamedCamera
    from thermear.service.checkpoint import Checkpoint

    session, decided = Session.of(context), 0
    with (
        session.home(camera=camera, gate=gate, fpir=fpir, band=band, cti=cti) as home,
        Checkpoint(home) as checkpoint,
        NamedCamera.of(home.settings).open() as source,
        session.stopping_gently(),
    ):
        if not checkpoint.gallery.now():
            session.note(nobody_enrolled(home.band))
        for result in checkpoint.watch(source, session, math.inf if seconds is None else seconds):
            decided += 1
            frame, verdict = result.frame, result.passage.verdict
            assert frame is not None  # nobody makes claims here
            clock = time.strftime("%H:%M:%S", time.localtime(frame.host_time_s))
            taken_s = frame.host_time_s if frame.taken_at else None
            where = {"side": result.event.side, "frame": frame.id, "time": taken_s}
            access = {"access": result.access, "access_reason": result.access_reason}
            text = f"{f'frame {frame.id}' if result.is_replay else clock}  {verdict_text(verdict)}"
            if verdict.named and not result.is_replay:
                text += f", {result.access} ({result.access_reason})"
            session.emit(verdict_record(verdict) | where | access, text)
        stream, lost = checkpoint.stream, source.losses.total()
    assert stream is not None
    counts = {"frames_skipped": stream.skipped, "frames_frozen": stream.frozen, "frames_lost": lost}
    session.emit(
        {"frames": stream.frames, **counts, "passages": decided},
        f"{stream.frames} frames ({stream.skipped} skipped, {lost} lost), {decided} passages.",
    )
