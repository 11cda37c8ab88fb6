"""Makes one take on the rig, from a camera or from a file: framing, the sweep, and its crops."""

import threading
import zlib
from concurrent.futures import Future
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

import numpy as np

from acquire.operator import Operator
from acquire.pipeline.stages import Pipeline
from acquire.rig.dataset import RigDataset, Supersede
from acquire.rig.encoder import EncoderLog, open_log
from acquire.rig.extraction import extract, write_sweep
from acquire.rig.filming import Guidance, film, preview
from acquire.rig.identity import dataset_gallery, with_doubts
from acquire.rig.subjects import clean_subject
from acquire.rig.takes import (
    RECORDING_FILE,
    Consent,
    FindingKind,
    Notes,
    Take,
    TakeFinding,
    digest,
)
from drivers.camera import Camera, Origin
from drivers.files.recording import Recording
from drivers.genicam.background import fulfil
from drivers.stream import FrameStream, take
from recognize.detection.view import View
from thermear.jobs.cameras import CameraSource
from thermear.jobs.takes import keep_take
from thermear.site.home import Home

LONGEST_TAKE_S = 60.0


def admit(home: Home, folder: Path, subject: str) -> str:
    """The clean id. Raises if no take could be stored under it, and makes nothing."""
    subject = clean_subject(subject)
    if dataset := RigDataset.open_if_made(folder, home.band):
        dataset.admit(subject)
    return subject


def capture(
    home: Home,
    source: CameraSource,
    folder: Path,
    subject: str,
    operator: Operator,
    consent: Consent | None = None,
    notes: Notes | None = None,
    session: int | None = None,
    encoder: Path | None = None,
    seconds: float = LONGEST_TAKE_S,
    keep: Supersede | None = Supersede.FAULTY,
) -> Take:
    """Calling it states that the subject consents to being recorded. `folder` may be new.

    With no `session`, the take joins its day's or begins the next. With `keep` None it is stored
    undecided. So is a live sweep that is stopped, which cannot be made again; any other stop
    changes nothing.
    """
    subject, matcher = admit(home, folder, subject), home.models().matcher()
    report = partial(operator.report, dataset=folder.name, subject=subject)
    report(stage="preparing")
    if earlier := RigDataset.open_if_made(folder, home.band):
        dataset_gallery(earlier, matcher, progress=operator.progress)  # now, and not afterwards
    with ExitStack() as opened:
        camera = opened.enter_context(source.open(seated := _seated(source, subject)))
        info, pipeline = camera.info, home.pipeline(camera.info)
        if encoder:  # a live log's readings are yet to be written
            open_log(encoder) if info.live else EncoderLog.read(encoder)
        pipeline.views(np.zeros((info.height, info.width), np.uint16))  # loads its compiled code
        matcher.warm_up()
        if info.live:
            _frame_and_focus(camera, pipeline, operator, partial(report, stage="framing"))
            if source.origin is Origin.SIMULATOR:  # its chair turns from the moment it is opened
                opened.close()
                camera = opened.enter_context(source.open(seated))
            operator.report("Turn slowly from one profile, past the camera, to the other.")
        operator.raise_if_stopped()
        dataset = RigDataset.open_or_create(folder, home.band)
        with dataset.draft() as draft:
            report(stage="filming")
            with take(camera, seconds, operator.stopped) as stream:
                guide = partial(report, stage="filming")
                recorded, sweep = film(stream, pipeline, draft / RECORDING_FILE, guide)
            opened.close()
            if not (sweep and info.live):
                operator.raise_if_stopped()
            if not sweep:
                raise ValueError("The take ended before a sweep began, so nothing was recorded.")
            with closing(Recording(recorded.path)) as recording:
                taken_at = recording.frame(1).taken_at
            made = Take(
                subject=subject,
                session=session or 0,
                date=taken_at.astimezone().date() if taken_at else None,
                consent=consent or Consent(),
                notes=notes or Notes(),
                camera=info.model,
                calibration=recorded.calibration,
                frames=recorded.frames,
                frames_lost=recorded.frames_lost,
                files={path.name: digest(path) for path in sorted(draft.iterdir())},
            )
            if not recorded.frames_lost:  # or else it may name frames that were not recorded
                write_sweep(draft, sweep)
            made, views = _extract(draft, made, pipeline, encoder)
            made = dataset.store(draft, with_doubts(dataset, made, matcher, views))
    return made if keep is None or operator.stopped() else keep_take(home, dataset, made, keep)


def _frame_and_focus(
    camera: Camera, pipeline: Pipeline, operator: Operator, guide: Guidance
) -> None:
    guide()
    framed: Future[None] = Future()
    ask = partial(operator.instruct, "Seat the subject in profile, and focus for the best quality.")
    threading.Thread(target=fulfil, args=(framed, ask), daemon=True).start()
    preview(FrameStream(camera, stopped=framed.done), pipeline, guide)
    framed.result()


def _extract(
    draft: Path, made: Take, pipeline: Pipeline, encoder: Path | None
) -> tuple[Take, list[View]]:
    """A bad log must not cost a sweep that has been made."""
    try:
        log = EncoderLog.read(encoder) if encoder else None
        return extract(draft, made, lambda _: pipeline, log)
    except (ValueError, OSError) as error:
        made, views = extract(draft, made, lambda _: pipeline)
        refusal = TakeFinding(kind=FindingKind.ANGLES, message=f"The angles are estimated. {error}")
        return made.changed(findings=[refusal, *made.findings]), views


def _seated(source: CameraSource, subject: str) -> dict[str, str]:
    """Of the simulator's people, one takes the chair: always the same for a subject."""
    people = source.simulated.get("person", "1").split(",")
    return source.simulated | {"person": people[zlib.crc32(subject.encode()) % len(people)]}
