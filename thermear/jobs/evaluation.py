"""Evaluates methods and trained models on a dataset, and writes the scores and the report."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from acquire.datasets.crops import load_samples
from acquire.datasets.manifest import read_dataset
from calibration.band import Band
from recognize.evaluation.protocols import Protocol
from recognize.evaluation.report import render_report
from recognize.evaluation.results import Evaluation, Result, score_rows
from recognize.evaluation.splits import split_samples
from recognize.matching.matcher import Matcher
from recognize.matching.methods import Method
from recognize.progress import Progress
from recognize.training.matcher import Trainer
from storage.atomic import replacing
from storage.tables import write_table


def evaluate(
    dataset: Path,
    methods: Sequence[Method],
    models: Sequence[Matcher],
    band: Band,
    *,
    protocol: Protocol | None,
    gallery_images: int | None,
    fpir: float,
    seed: int,
    progress: Progress,
    note: Callable[[str], None],
) -> tuple[Evaluation, list[Result]]:
    """`methods` are trained on the dataset's training part; `models` are used as they are."""
    if not 0 <= fpir <= 1:
        raise ValueError(f"--fpir is a fraction from 0 to 1, not {fpir}.")
    if other := {model.band for model in models} - {band}:
        raise ValueError(f"The model is not for {band} images. Pass --band {other.pop()}.")
    records = read_dataset(dataset)
    samples = load_samples(records, band, progress, note)
    split = split_samples(samples, protocol, seed, gallery_images, bool(methods))
    if not methods:
        split = replace(split, train=np.empty(0, np.intp))
    left_out = len(records) - len(samples)
    evaluation = Evaluation(str(dataset), samples, split, fpir, seed, left_out)
    results = []
    if methods:
        trainer = Trainer(samples.take(split.train), band, seed, progress)
        results += [evaluation.run(trainer.train(method), progress) for method in methods]
    for model in models:
        result = evaluation.run(model, progress)
        tested = {(own.dataset, own.subject) for own in samples.take(result.trial.probes).records}
        if known := sum(model.trained_on.includes(*person) for person in tested):
            note(f"The model was trained on {known} of the tested people, which flatters it.")
        results.append(replace(result, method=f"model {model.id}"))
    return evaluation, results


def write_scores(path: Path, results: Sequence[Result]) -> None:
    columns = list(next(score_rows(results)))
    write_table(path, columns, score_rows(results))


def write_report(path: Path, evaluation: Evaluation, results: Sequence[Result]) -> None:
    with replacing(path) as file:
        file.write(render_report(evaluation, results).encode(errors="replace"))
