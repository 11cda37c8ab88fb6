"""Long work on a whole dataset: exporting it, and adapting the detector to its drawn boxes."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

from acquire.rig.dataset import RigDataset
from acquire.rig.export import export_dataset
from acquire.rig.takes import RECORDING_FILE, Take
from acquire.training.adapt import adapt_detector
from acquire.training.train import DetectorSources
from drivers.camera import Frame
from drivers.files.recording import Recording
from recognize.ears import Box
from storage.tables import write_table
from thermear.service.desk import Desk
from thermear.service.jobs.job import Facts, Job, JobKind
from thermear.site.models import model_folder, save_detector


def start_export(desk: Desk, dataset: RigDataset) -> Job:
    def work(job: Job) -> Facts:
        out, notes = desk.workspace.export_folder(dataset), list[str]()
        exported = export_dataset(dataset.folder, out, progress=job.counting, note=notes.append)
        return asdict(exported) | {"notes": notes}

    return desk.jobs.start(JobKind.EXPORT, work)


def start_adaptation(desk: Desk, dataset: RigDataset) -> Job:
    """The gate takes up the new detector only if it does better on held-out takes."""
    if len(marked := [take for take in dataset.takes() if take.corrections.boxes]) < 2:
        raise ValueError("Draw a box on at least two takes: one is held out as a test.")

    def work(job: Job) -> Facts:
        with tempfile.TemporaryDirectory() as scratch:
            marks = Path(scratch, "marks.csv")
            write_table(marks, ["file", "frame", "side", *Box._fields], marks_of(dataset, marked))
            trial = adapt_detector(
                desk.home, dataset.band, marks, DetectorSources(), progress=job.counting
            )
        job.end_if_stopping()
        if trial.improved:
            save_detector(trial.detector, model_folder(desk.home, dataset.band))
            desk.station.reload()
        return {"improved": trial.improved, "before": trial.before, "after": trial.after}

    return desk.jobs.start(JobKind.ADAPTATION, work)


def marks_of(dataset: RigDataset, takes: Sequence[Take]) -> Iterator[Facts]:
    """A take numbers its frames with gaps for the lost ones, but a mark counts pages."""
    for take in takes:
        file = dataset.path(take).resolve() / RECORDING_FILE
        with closing(Recording(file)) as recording:
            numbers = [frame.id for frame in recording if isinstance(frame, Frame)]
        for number, drawn in take.corrections.boxes.items():
            page = numbers.index(number) + 1
            yield {"file": file, "frame": page, "side": drawn.side} | drawn.box._asdict()
