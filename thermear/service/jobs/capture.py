"""One take on the rig, with the gate's camera: framing and focus, and then the sweep."""

import zlib
from contextlib import closing
from dataclasses import asdict

from acquire.pipeline.feed import Feed
from acquire.recording import take
from acquire.rig.dataset import RigDataset
from acquire.rig.filming import SweepStatus
from acquire.rig.sitting import Sitting
from acquire.rig.subjects import clean_subject
from acquire.rig.takes import Consent, Notes
from thermear.jobs.staging import simulator_locator, simulator_options
from thermear.service.desk import Desk
from thermear.service.jobs.job import Facts, Job, JobKind

_FRAMING = "Seat the subject in profile, and focus for the best quality."


def start_capture(
    desk: Desk, name: str, subject: str, session: int | None, consent: Consent, notes: Notes
) -> Job:
    """Proceeding starts the take. Stopping then ends it, and it is stored undecided as any is."""
    subject, hub = clean_subject(subject), desk.station.hub
    dataset = RigDataset.open_or_create(desk.workspace.dataset_folder(name), desk.band)
    dataset.admit(subject)
    whose = {"dataset": dataset.folder.name, "subject": subject}

    def work(job: Job) -> Facts:
        def report(stage: str, status: SweepStatus | None = None) -> None:
            job.progress = whose | {"stage": stage} | (asdict(status) if status else {})

        report("preparing")
        with desk.simulating(seated := _seated(desk.locator, subject)):
            with closing(hub.tap()) as tap:
                sitting = Sitting(dataset, desk.home, tap.info, subject, session)
                report("framing")
                job.ask(_FRAMING)
                with closing(Feed(tap, stopped=job.is_answered)) as feed:
                    for status in sitting.preview(feed):
                        report("framing", status)
            job.end_if_stopping()
            report("filming")
            with desk.simulating(seated), closing(hub.tap()) as tap, take(tap) as frames:
                made = sitting.capture(
                    frames,
                    consent,
                    notes,
                    lambda status: report("filming", status),
                    lambda: job.stopping,
                )
        return whose | {"take": made.number}

    return desk.jobs.start(JobKind.CAPTURE, work, desk.station.occupied("a take on the rig"))


def _seated(locator: str, subject: str) -> str:
    """Of the simulator's people, one takes the chair: always the same for a subject."""
    options = simulator_options(locator)
    people = options.get("person", "1").split(",")
    options["person"] = people[zlib.crc32(subject.encode()) % len(people)]
    if options.get("scene") == "gate":
        options["scene"] = "sweep"
    return simulator_locator(options)
