"""One take on the rig: framing and focus, and then the sweep."""

import threading
import zlib
from concurrent.futures import Future
from contextlib import closing
from dataclasses import asdict

from acquire.operator import Operator
from acquire.rig.dataset import RigDataset
from acquire.rig.filming import SweepStatus
from acquire.rig.sitting import Sitting
from acquire.rig.takes import Consent, Notes, Take
from drivers.genicam.background import fulfil
from drivers.stream import FrameStream, take
from thermear.jobs.cameras import CameraSource
from thermear.site.home import Home

_FRAMING = "Seat the subject in profile, and focus for the best quality."


def capture(
    home: Home,
    source: CameraSource,
    dataset: RigDataset,
    subject: str,
    consent: Consent,
    notes: Notes,
    operator: Operator,
    session: int | None = None,
) -> Take:
    """Stopping the sweep ends it, and it is stored undecided as any is."""
    subject = dataset.admit(subject)

    def report(stage: str, status: SweepStatus | None = None) -> None:
        facts = asdict(status) if status else {}
        operator.report(dataset=dataset.folder.name, subject=subject, stage=stage, **facts)

    report("preparing")
    with source.open(seated := _seated(source, subject)) as camera:
        pipeline, matcher = home.pipeline(camera.info), home.models().matcher()
        sitting = Sitting(dataset, pipeline, matcher, camera.info, subject, session)
        report("framing")
        framed: Future[None] = Future()
        asking = (framed, lambda: operator.instruct(_FRAMING))
        threading.Thread(target=fulfil, args=asking, daemon=True).start()
        stream = FrameStream(camera, stopped=framed.done)
        with closing(stream.buffered(stream.good())) as frames:
            for status in sitting.preview(frames):
                report("framing", status)
        framed.result()
    report("filming")
    with source.open(seated) as camera, take(camera) as stream:
        return sitting.capture(
            stream, consent, notes, lambda status: report("filming", status), operator.stopped
        )


def _seated(source: CameraSource, subject: str) -> dict[str, str]:
    """Of the simulator's people, one takes the chair: always the same for a subject."""
    people = source.simulated.get("person", "1").split(",")
    return source.simulated | {"person": people[zlib.crc32(subject.encode()) % len(people)]}
