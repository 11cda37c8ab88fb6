"""`thermear watch`: the checkpoint in a terminal."""

import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Annotated

import typer

from thermear.cli.options import BandOption, CameraOption, CtiOption, FpirOption
from thermear.cli.session import Session
from thermear.verdicts import nobody_enrolled, verdict_record, verdict_text


def watch(
    context: typer.Context,
    camera: CameraOption = None,
    seconds: Annotated[
        float | None, typer.Option(min=0, help="How long to watch.", show_default="until Ctrl-C")
    ] = None,
    fpir: FpirOption = None,
    band: BandOption = None,
    cti: CtiOption = None,
) -> None:
    """Decide on everyone who passes the camera. A file is read to its end at full speed."""
    from acquire.pipeline.checkpoint import passages
    from acquire.pipeline.feed import Feed
    from acquire.pipeline.finder import EarFinder
    from thermear.service.gate import open_gate

    session = Session.of(context)
    settings = session.settings(camera=camera, fpir=fpir, band=band, cti=cti)
    settings.require_camera()
    decided = 0
    with (
        settings.open_database() as engine,
        open_gate(settings.policy(), engine) as gate,
        closing(settings.open_camera()) as source,
        _interruption() as interrupted,
    ):
        if not gate.roster.gallery():
            session.note(nobody_enrolled(settings.band))
        finder = EarFinder.for_camera(settings.home, settings.band, source.info)
        with closing(Feed(source, seconds, interrupted)) as feed:
            for frame, passage in passages(feed, finder, gate.roster.gallery):
                decided += 1
                if source.info.live:  # a replay must open no door
                    gate.log(passage)
                clock = time.strftime("%H:%M:%S", time.localtime(frame.host_time_s))
                where = {"side": passage.view.ear.side, "frame": frame.id}
                session.emit(
                    verdict_record(passage.verdict) | where | {"time": frame.host_time_s},
                    f"{clock if source.info.live else f'frame {frame.id}'}  "
                    f"{verdict_text(passage.verdict)}",
                )
        lost = source.losses.total()
    counts = {"frames_skipped": feed.skipped, "frames_frozen": feed.frozen, "frames_lost": lost}
    session.emit(
        {"frames": feed.frames, **counts, "passages": decided},
        f"{feed.frames} frames ({feed.skipped} skipped, {lost} lost), {decided} passages.",
    )


@contextmanager
def _interruption() -> Iterator[Callable[[], bool]]:
    """Turns Ctrl-C into a request to stop, so that whoever is in view still gets a decision."""
    asked = threading.Event()
    stops = (signal.SIGINT, signal.SIGTERM)
    before = [signal.signal(stop, lambda *_: asked.set()) for stop in stops]
    try:
        yield asked.is_set
    finally:
        for stop, handler in zip(stops, before, strict=True):
            signal.signal(stop, handler)
