"""Trains a matcher on datasets and saves it."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from acquire.datasets.crops import load_samples
from acquire.datasets.manifest import read_dataset
from acquire.operator import Operator
from recognize.matching.matcher import Matcher
from recognize.matching.methods import find_method
from recognize.matching.model_file import save_matcher
from recognize.samples import Record, Role
from recognize.training.matcher import Trainer
from storage.atomic import replacing
from thermear.jobs.models import install_model
from thermear.site.home import Home
from thermear.site.models import MATCHER_FILE, ModelKind


@dataclass(frozen=True)
class TrainedMatcher:
    matcher: Matcher
    path: Path
    in_use: bool


def train_matcher(
    home: Home,
    datasets: Sequence[Path],
    method: str,
    operator: Operator,
    out: Path | None = None,
    seed: int = 0,
) -> TrainedMatcher:
    """Into the home, or else the file `out`. An ear that is listed twice counts once."""
    recipe = find_method(method)
    if out and out.suffix != ".npz":
        raise ValueError(f"A matcher's file name ends in .npz, and {out} does not.")
    records = {
        (record.file, record.box): record
        for dataset in datasets
        for record in _training_records(dataset.resolve())
    }
    samples = load_samples([*records.values()], home.band, operator.progress, operator.report)
    matcher = Trainer(samples, home.band, seed, operator.progress).train(recipe)
    save_matcher(matcher, saved := io.BytesIO())
    if out:
        with replacing(out) as file:
            file.write(saved.getvalue())
        return TrainedMatcher(matcher, out, False)
    files = {MATCHER_FILE: saved.getvalue()}
    model = install_model(home, ModelKind.MATCHER, files, operator, use=True)
    return TrainedMatcher(matcher, model.folder / MATCHER_FILE, model.in_use)


def _training_records(dataset: Path) -> list[Record]:
    records = read_dataset(dataset)
    if not any(record.role for record in records):
        return records
    if training := [record for record in records if record.role is Role.TRAIN]:
        return training
    raise ValueError(f"{dataset} has roles, and none is train. Give some rows that role.")
