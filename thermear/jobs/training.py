"""Trains networks and matchers, and puts a matcher to use only if it is better."""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from acquire.datasets.crops import load_samples
from acquire.datasets.manifest import read_dataset
from acquire.operator import Operator
from acquire.training.network import NetworkPlan, learn_network
from acquire.training.simulated_samples import simulated_samples
from calibration.band import Band
from recognize.descriptors.network import Network
from recognize.ears import CROP_SHAPE, prepare_crop
from recognize.matching.matcher import Matcher
from recognize.matching.methods import find_method
from recognize.matching.model_file import save_matcher, shipped_matcher
from recognize.matching.provenance import ENROLLED
from recognize.samples import Record, Role, Samples
from recognize.training import adaptation
from recognize.training.comparison import Comparison, compare_matchers, cross_validate
from recognize.training.matcher import Trainer
from storage.atomic import replacing
from thermear.jobs.models import install_model
from thermear.site.home import Home
from thermear.site.models import MATCHER_FILE, ModelKind

_MOST_PEOPLE, _MOST_VIEWS = 200, 12
"""Of the enrolled, and of each one's ear. More would cost time and change little."""


@dataclass(frozen=True)
class TrainedMatcher:
    matcher: Matcher
    path: Path
    name: str | None = None
    """In the home's history."""
    in_use: bool = False
    held_out: Comparison | None = None
    """With the matcher that was in use, on training people who were held out in turn."""
    enrolled: Comparison | None = None
    """With the same, on the enrolled people, unless they trained it."""


def train_matcher(
    home: Home,
    datasets: Sequence[Path],
    method: str,
    operator: Operator,
    out: Path | None = None,
    seed: int = 0,
    simulated_people: int = 0,
    network: Path | None = None,
) -> TrainedMatcher:
    """From nothing but the network. Into the home, or else the file `out`, with no comparison."""
    recipe = find_method(method)
    own_network = Network(network.read_bytes()) if network else None
    _require_npz(out)
    if not datasets and not simulated_people:
        raise ValueError("Name a dataset to train on, or pass --adapt to learn from the enrolled.")
    parts = [_read(home, _training_records(datasets), operator)] if datasets else []
    if simulated_people:
        parts.append(simulated_samples(simulated_people, home.band, seed, operator.progress))

    def train(samples: Samples) -> Matcher:
        return Trainer(samples, home.band, seed, operator.progress, own_network).train(recipe)

    samples = parts[0] if len(parts) == 1 else _joined(*parts)
    if out:
        return TrainedMatcher(matcher := train(samples), _write(matcher, out))
    return _train_and_judge(home, train, samples, operator, seed)


def adapt_matcher(
    home: Home,
    datasets: Sequence[Path],
    operator: Operator,
    out: Path | None = None,
    seed: int = 0,
) -> TrainedMatcher:
    """The shipped matcher, to these datasets or, with none, to the enrolled people."""
    _require_npz(out)
    shipped = shipped_matcher(home.band)

    def adapt(samples: Samples) -> Matcher:
        return adaptation.adapt_matcher(shipped, samples, seed, operator.progress)

    records = _training_records(datasets, or_else_all=True)
    samples = _read(home, records, operator) if datasets else _enrolled(home, operator)
    if out:
        matcher, held_out = adapt(samples), cross_validate(shipped, adapt, samples, seed)
        return TrainedMatcher(matcher, _write(matcher, out), held_out=held_out)
    return _train_and_judge(home, adapt, samples, operator, seed)


def train_network(
    plan: NetworkPlan, datasets: Sequence[Path], band: Band, out: Path, operator: Operator
) -> None:
    if not find_spec("torch"):
        raise ValueError("Training a network needs PyTorch: pip install 'thermear[train]'.")
    network = learn_network(plan, _training_records(datasets), band, operator.progress)
    with replacing(out) as file:
        file.write(network.onnx)


def _training_records(datasets: Sequence[Path], or_else_all: bool = False) -> list[Record]:
    """Where a dataset has roles, only its train rows. An ear that is listed twice counts once."""
    records: dict[object, Record] = {}
    for dataset in datasets:
        listed = read_dataset(dataset.resolve())
        training = [record for record in listed if record.role is Role.TRAIN]
        if not training and not or_else_all and any(record.role for record in listed):
            raise ValueError(f"{dataset} has roles, and none is train. Give some rows that role.")
        records |= {(record.file, record.box): record for record in training or listed}
    return [*records.values()]


def _train_and_judge(
    home: Home, train: Callable[[Samples], Matcher], samples: Samples, operator: Operator, seed: int
) -> TrainedMatcher:
    matcher, present = train(samples), home.models().matcher()
    # A matcher that has learnt from these people would be flattered by them.
    rival = shipped_matcher(home.band) if present.trained_on.overlaps(samples) else present
    held_out = cross_validate(rival, train, samples, seed)
    enrolled = None
    if ENROLLED.name not in matcher.trained_on.subjects:
        enrolled = compare_matchers(present, matcher, _enrolled(home, operator))
    is_better = bool(held_out and held_out.is_better) and not (enrolled and enrolled.is_worse)
    files = {MATCHER_FILE: _content(matcher)}
    model = install_model(home, ModelKind.MATCHER, files, operator, use=is_better)
    path = model.folder / MATCHER_FILE
    return TrainedMatcher(matcher, path, model.id, model.in_use, held_out, enrolled)


def _read(home: Home, records: Sequence[Record], operator: Operator) -> Samples:
    return load_samples(records, home.band, operator.progress, operator.report, home.pipeline)


def _enrolled(home: Home, operator: Operator) -> Samples:
    """Each day on which an ear gained views is a visit. The best views of each visit come first."""
    people, records, crops = home.people(operator), [], []
    for person in people.list(limit=_MOST_PEOPLE):
        views = people.crops(person.id, band=home.band)
        for side in sorted({view.side for view in views}):
            own = [view for view in views if view.side is side]
            for view in own[:: -(-len(own) // _MOST_VIEWS)]:
                day = view.added_at and view.added_at.astimezone().date()
                records.append(Record(Path(view.id), person.id, side, date=day, dataset=ENROLLED))
                crops.append(prepare_crop(view.counts, side, home.band))
    return Samples(records, np.array(crops, np.uint8).reshape(-1, *CROP_SHAPE))


def _joined(real: Samples, simulated: Samples) -> Samples:
    digests = np.concatenate([own.fingerprints[:, 0] for own in (real, simulated)])
    records = [*real.records, *simulated.records]
    return Samples(records, np.concatenate([real.crops, simulated.crops]), digests)


def _require_npz(out: Path | None) -> None:
    if out and out.suffix != ".npz":
        raise ValueError(f"A matcher's file name ends in .npz, and {out} does not.")


def _content(matcher: Matcher) -> bytes:
    save_matcher(matcher, content := io.BytesIO())
    return content.getvalue()


def _write(matcher: Matcher, path: Path) -> Path:
    with replacing(path) as file:
        save_matcher(matcher, file)
    return path
