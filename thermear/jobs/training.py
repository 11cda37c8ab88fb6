"""Trains a matcher on datasets and saves it."""

from collections.abc import Callable, Sequence
from pathlib import Path

from acquire.datasets.crops import load_samples
from acquire.datasets.manifest import read_dataset
from calibration.band import Band
from recognize.matching.matcher import Matcher
from recognize.matching.methods import Method
from recognize.matching.model_file import save_matcher
from recognize.progress import Progress
from recognize.samples import Record, Role
from recognize.training.matcher import Trainer
from storage.atomic import replacing


def train_matcher(
    datasets: Sequence[Path],
    method: Method,
    band: Band,
    out: Path,
    seed: int,
    progress: Progress,
    note: Callable[[str], None],
) -> Matcher:
    """An ear that is listed twice counts once."""
    if out.suffix != ".npz":
        raise ValueError(f"A matcher's file name ends in .npz, and {out} does not.")
    records = {
        (record.file, record.box): record
        for dataset in datasets
        for record in _training_records(dataset.resolve())
    }
    samples = load_samples([*records.values()], band, progress, note)
    matcher = Trainer(samples, band, seed, progress).train(method)
    with replacing(out) as file:
        save_matcher(matcher, file)
    return matcher


def _training_records(dataset: Path) -> list[Record]:
    records = read_dataset(dataset)
    if not any(record.role for record in records):
        return records
    if training := [record for record in records if record.role is Role.TRAIN]:
        return training
    raise ValueError(f"{dataset} has roles, and none is train. Give some rows that role.")
