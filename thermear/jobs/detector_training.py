"""Trains an ear detector from nothing, or adapts the one in use to a site."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from acquire.operator import Operator
from acquire.rig.dataset import RigDataset
from acquire.rig.takes import RECORDING_FILE, Take
from acquire.training.adapt import Adaptation, adapt_detector
from acquire.training.train import DetectorSources, train_detector
from calibration.band import Band
from drivers.camera import Frame
from drivers.files.recording import Recording
from recognize.detection.detector import Detector
from recognize.ears import Box
from storage.tables import write_table
from thermear.jobs.models import install_model
from thermear.site.home import Home
from thermear.site.models import ModelKind, write_model


@dataclass(frozen=True)
class TrainedDetector:
    path: Path | None
    """Its folder, unless an adaptation was no better and was dropped."""
    in_use: bool
    trial: Adaptation | None = None


def train(
    home: Home,
    sources: DetectorSources,
    steps: int,
    operator: Operator,
    out: Path | None = None,
    seed: int = 0,
) -> TrainedDetector:
    """Nothing is held out to show that it is better, so the home keeps it without using it."""
    if out:
        out.mkdir(parents=True, exist_ok=True)  # fail now, and not after the work
    detector = train_detector(sources, home.band, steps, seed, operator.progress)
    return TrainedDetector(_save(home, detector, operator, out, use=False), False)


def adapt(
    home: Home,
    marks: Path,
    operator: Operator,
    sources: DetectorSources | None = None,
    out: Path | None = None,
    seed: int = 0,
    band: Band | None = None,
) -> TrainedDetector:
    """From a CSV of marks, or a rig's drawn boxes. It is used if better on the held-out sweeps."""
    if RigDataset.is_at(marks):
        dataset = RigDataset(marks)
        if len(marked := [take for take in dataset.takes() if take.corrections.boxes]) < 2:
            raise ValueError("Draw a box on at least two takes: one is held out as a test.")
        with tempfile.TemporaryDirectory() as scratch:
            table = Path(scratch, "marks.csv")
            write_table(table, ["file", "frame", "side", *Box._fields], marks_of(dataset, marked))
            return adapt(home, table, operator, sources, out, seed, dataset.band)
    if out:
        out.mkdir(parents=True, exist_ok=True)
    trial = adapt_detector(
        home.models(band).detector(),
        partial(home.pipeline, band=band),
        marks,
        sources or DetectorSources(),
        seed,
        operator.progress,
    )
    path = _save(home, trial.detector, operator, out, use=True) if trial.improved else None
    return TrainedDetector(path, trial.improved and not out, trial)


def marks_of(dataset: RigDataset, takes: Sequence[Take]) -> Iterator[dict[str, object]]:
    """A take numbers its frames with gaps for the lost ones, but a mark counts pages."""
    for take in takes:
        file = dataset.path(take).resolve() / RECORDING_FILE
        with closing(Recording(file)) as recording:
            numbers = [frame.id for frame in recording if isinstance(frame, Frame)]
        for number, drawn in take.corrections.boxes.items():
            page = numbers.index(number) + 1
            yield {"file": file, "frame": page, "side": drawn.side} | drawn.box._asdict()


def _save(home: Home, detector: Detector, operator: Operator, out: Path | None, use: bool) -> Path:
    kind, files = ModelKind.DETECTOR, detector.files()
    if out is None:
        return install_model(home, kind, files, operator, use, detector.band).folder
    operator.raise_if_stopped()
    write_model(kind, files, out)
    return out
