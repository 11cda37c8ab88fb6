"""Evaluates methods, models or the whole gate on a dataset."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from acquire.datasets.crops import SampleReader
from acquire.datasets.manifest import read_dataset
from acquire.operator import Operator
from drivers.files.recording import is_recording, open_recording
from recognize.evaluation.embeddings import embed_with_onnx, read_embeddings
from recognize.evaluation.intervals import Weights
from recognize.evaluation.leakage import near_copies, people_known_to
from recognize.evaluation.matching import MatchingResult, MatchingResults, Scoring
from recognize.evaluation.protocols import ImageKind, Protocol
from recognize.evaluation.results import Conditions, Results, kind_of_images
from recognize.evaluation.score_files import MissingScore, ScoreFile, holds_scores, read_scores
from recognize.evaluation.scorers import Scorer, cosine_scorer, gate_scorer, plain_scorer
from recognize.evaluation.splits import Design, Split
from recognize.evaluation.trial import MAX_PAIRS
from recognize.matching.matcher import Matcher
from recognize.matching.methods import Method, find_methods
from recognize.matching.model_file import load_matcher
from recognize.samples import Record, Samples
from recognize.training.matcher import MIN_PEOPLE, Trainer
from thermear.jobs.evaluation_files import write_results
from thermear.jobs.gate_evaluation import evaluate_gate
from thermear.settings import load_settings
from thermear.site.home import Home
from thermear.site.models import MATCHER_FILE, ModelKind

Name = str | PathLike[str]

ACTIVE = "active"
_MATCHING_FPIR = 0.01
_NAMED_PROBLEMS = 20


def evaluate(
    dataset: Name | None = None,
    *,
    method: str | Iterable[str] = (),
    model: Name | Iterable[Name] = (),
    embeddings: Name | Iterable[Name] = (),
    scores: Name | Iterable[Name] = (),
    gate: bool = False,
    gallery_size: int | Iterable[int] = (),
    protocol: str | None = None,
    gallery_images: int | None = None,
    folds: int | None = None,
    repeats: int = 1,
    fpir: float | None = None,
    seed: int = 0,
    pattern: str | None = None,
    boxes: Name | None = None,
    images: str | None = None,
    band: str | None = None,
    out: Name | None = None,
    home: Home | Name | None = None,
    operator: Operator | None = None,
) -> Results[Any]:
    """Measure recognition on a dataset. The arguments are the options of `thermear evaluate`.

    Gives a `MatchingResult` for each method, model, embeddings file and column of scores, in that
    order, or with `gate` a `GateResult` for each model. Nothing in the home is changed.
    """
    operator = operator or Operator()
    if not isinstance(home, Home):
        home = Home(load_settings(home, band=band))
    if fpir is not None and not 0 <= fpir <= 1:
        raise ValueError(f"--fpir is a fraction from 0 to 1, not {fpir}.")
    design = Design(Protocol(protocol) if protocol else None, gallery_images, folds, repeats, seed)
    source, score_files = Path(dataset) if dataset else None, [*map(Path, _listed(scores))]
    if source and holds_scores(source):
        score_files.insert(0, source)
        source = None
    models = [*map(str, _listed(model))]
    entries = _Entries(
        find_methods(_listed(method)),
        {name: _matcher(home, name) for name in models if not name.lower().endswith(".onnx")},
        [Path(name) for name in models if name.lower().endswith(".onnx")],
        [*map(Path, _listed(embeddings))],
        [*map(read_scores, score_files)],
    )
    sizes = _listed(gallery_size)
    _refuse_conflicts(entries, source, gate, sizes, design)
    if out:
        Path(out).mkdir(parents=True, exist_ok=True)  # fail now, and not after the work

    misfits: list[str] = []
    records = (
        read_dataset(source, pattern, Path(boxes) if boxes else None, misfits.append)
        if source
        else []
    )
    _report_left_out(misfits, operator)
    conditions = Conditions(
        str(source or score_files[0]),
        kind_of_images(map(_is_simulated, records)),
        "given",
        seed,
        folds,
        repeats,
        len(misfits),
    )
    results: Results[Any]
    if gate:
        matchers = entries.matchers or {ACTIVE: _matcher(home, ACTIVE)}
        results = evaluate_gate(home, records, matchers, design, sizes, fpir, conditions, operator)
    else:
        bench = _Bench(home, design, _MATCHING_FPIR if fpir is None else fpir, conditions, operator)
        results = bench.run(records, entries, ImageKind(images) if images else None)
    for warning in results.warnings():
        operator.report(warning)
    operator.raise_if_stopped()
    if out:
        inputs = [*filter(None, [source, boxes]), *models, *entries.embeddings, *score_files]
        options = asdict(design) | {"gate": gate, "gallery_size": sizes, "band": home.band}
        options |= {"fpir": results[0].fpir, "pattern": pattern, "images": images}
        write_results(Path(out), results, records, [*map(Path, inputs)], options, home, operator)
    return results


@dataclass(frozen=True)
class _Entries:
    """What is to be evaluated."""

    methods: list[Method]
    matchers: dict[str, Matcher]
    networks: list[Path]
    embeddings: list[Path]
    score_files: list[ScoreFile]

    def __len__(self) -> int:
        return sum(map(len, vars(self).values()))

    @property
    def need_images(self) -> bool:
        return not self or len(self) > len(self.embeddings) + len(self.score_files)


@dataclass(frozen=True)
class _Bench:
    home: Home
    design: Design
    fpir: float
    conditions: Conditions
    operator: Operator

    def run(
        self, records: Sequence[Record], entries: _Entries, images: ImageKind | None
    ) -> MatchingResults:
        is_one_file = len(entries) == len(entries.score_files) == 1
        if not records:
            return self._on_own_pairs(entries.score_files[0], records)
        try:
            return self._under_protocol(records, entries, images)
        except MissingScore:
            if not is_one_file or self.design != Design(seed=self.design.seed):
                raise
        self.operator.report("The scores lack pairs that the protocol needs, so theirs are used.")
        return self._on_own_pairs(entries.score_files[0], records)

    def _on_own_pairs(self, file: ScoreFile, records: Sequence[Record]) -> MatchingResults:
        results = []
        for name, trial in file.trials(records).items():
            weights = Weights.draw(trial.samples.people.max() + 1, self.design.seed)
            folds, facts = np.zeros_like(trial.probes), {"conditions": self.conditions}
            results.append(
                MatchingResult.of(trial, folds, self.fpir, weights, method=name, **facts)
            )
        return MatchingResults(results)

    def _under_protocol(
        self, records: Sequence[Record], entries: _Entries, images: ImageKind | None
    ) -> MatchingResults:
        reader = SampleReader(self.home.band, self.home.pipeline, images)
        samples = Samples.without_crops(records)
        if entries.need_images:
            samples = reader.read(records, self.operator.progress)
            _report_left_out(reader.problems(), self.operator)
        entries = entries or self._default(samples)
        splits = self.design.splits(samples, trains=bool(entries.methods))
        pairs = sum(
            len(probes) * len(set(samples.ears[gallery]))
            for own in splits
            for gallery, probes in own.rounds
        )
        if pairs > MAX_PAIRS:
            raise ValueError(
                f"That is {pairs:,} pairs, and {MAX_PAIRS:,} are the most. Use --folds."
            )
        used = {row for split in splits for row in (*split.train, *split.tested)}
        conditions = replace(
            self.conditions,
            protocol=splits[0].protocol,
            images_left_out=self.conditions.images_left_out + len(reader.unreadable),
            ears_not_found=len(reader.without_ear),
            images_unused=len(samples) - len(used),
            sides_detected=reader.sides_detected,
            near_copies=near_copies(samples, splits),
        )
        weights = Weights.draw(samples.people.max() + 1, self.design.seed)
        results: list[MatchingResult] = []
        # Those that need no training go first, so that a bad file is refused before the long work.
        ready = [*self._scored(samples, splits, entries)]
        for name, scoring, facts in [*self._trained(samples, splits, entries.methods), *ready]:
            while name in (result.method for result in results):
                name += "'"
            results.append(
                scoring.result(self.fpir, weights, method=name, conditions=conditions, **facts)
            )
        return MatchingResults(results)

    def _default(self, samples: Samples) -> _Entries:
        """The default method if there are people to train it on, or else the matcher in use."""
        protocol = self.design.protocol_for(samples)
        is_halved = protocol is not Protocol.ROLES and not self.design.folds
        if not (is_halved and samples.people.max() + 1 < 2 * MIN_PEOPLE):
            trains = (samples.people[split.train] for split in self.design.splits(samples))
            if min(len(set(people)) for people in trains) >= MIN_PEOPLE:
                return _Entries(find_methods(["default"]), {}, [], [], [])
        self.operator.report("Too few people train, so the matcher in use is tested as it is.")
        return _Entries([], {ACTIVE: _matcher(self.home, ACTIVE)}, [], [], [])

    def _trained(
        self, samples: Samples, splits: Sequence[Split], methods: Sequence[Method]
    ) -> Iterator[tuple[str, Scoring, dict[str, Any]]]:
        if not methods:
            return
        if not len(splits[0].train):
            raise ValueError(
                "No row has the role train. Pass --folds 2 to train on each half of the people in "
                "turn, or --model shipped to train nothing."
            )
        scorings, known = [Scoring(samples) for _ in methods], [set[int]() for _ in methods]
        for split in splits:
            progress = self.operator.progress
            trainer = Trainer(samples.take(split.train), self.home.band, self.design.seed, progress)
            for method, scoring, people in zip(methods, scorings, known, strict=True):
                matcher = trainer.train(method)
                scorer = (
                    gate_scorer(matcher, samples)
                    if method.name == "default"
                    else plain_scorer(matcher, samples, standardise=len(splits) > 1)
                )
                scoring.add(scorer, split, method.name, progress)
                people |= people_known_to(matcher, samples, split.tested)
        training_people = max(len(set(samples.people[split.train])) for split in splits)
        for method, scoring, people in zip(methods, scorings, known, strict=True):
            facts = {"training_people": training_people, "tested_people_in_training": len(people)}
            yield method.name, scoring, facts

    def _scored(
        self, samples: Samples, splits: Sequence[Split], entries: _Entries
    ) -> Iterator[tuple[str, Scoring, dict[str, Any]]]:
        progress, tested = self.operator.progress, np.unique(np.hstack([s.tested for s in splits]))

        def scored(name: str, scorer: Scorer, **facts: Any) -> tuple[str, Scoring, dict[str, Any]]:
            scoring = Scoring(samples)
            for split in splits:
                scoring.add(scorer, split, name, progress)
            return name, scoring, facts

        for name, matcher in entries.matchers.items():
            known = len(people_known_to(matcher, samples, tested))
            scorer = gate_scorer(matcher, samples)
            yield scored(
                Path(name).stem, scorer, model_id=matcher.id, tested_people_in_training=known
            )
        for path in entries.networks:
            vectors = embed_with_onnx(path, samples.crops[tested], progress)
            yield scored(path.stem, cosine_scorer(vectors, tested))
        for path in entries.embeddings:
            vectors = read_embeddings(path, samples.records, tested)
            yield scored(path.stem, cosine_scorer(vectors, tested))
        for file in entries.score_files:
            yield from (scored(*column) for column in file.scorers(samples).items())


def _matcher(home: Home, name: str) -> Matcher:
    if name == ACTIVE:
        return home.models().matcher()
    kept = {own.id: own.folder for own in home.models().all() if own.kind is ModelKind.MATCHER}
    matcher = load_matcher(kept[name] / MATCHER_FILE if name in kept else Path(name))
    if matcher.band is not home.band:
        raise ValueError(f"{name} is not for {home.band} images. Pass --band {matcher.band}.")
    return matcher


def _refuse_conflicts(
    entries: _Entries, source: Path | None, gate: bool, sizes: Sequence[int], design: Design
) -> None:
    if not source and (gate or not len(entries) == len(entries.score_files) == 1):
        raise ValueError("Name a dataset. Only one file of scores can be evaluated without one.")
    if not source and design != Design(seed=design.seed):
        raise ValueError("A file of scores fixes its own pairs. For a protocol, name its dataset.")
    if gate and (len(entries) > len(entries.matchers) or design.folds):
        raise ValueError(
            "--gate trains nothing and runs only Thermear's matchers, so it takes --model but no "
            "--method, --folds, network, embeddings or scores."
        )
    if sizes and (not gate or min(sizes) < 1):
        raise ValueError("--gallery-size is a number of people from 1 up, and goes with --gate.")


def _is_simulated(record: Record) -> bool:
    """As the manifest says, or else as a recording's own header does."""
    if source := record.other.get("source"):
        return source.lower() == "simulated"
    with suppress(OSError, ValueError):
        if record.file.suffix == ".tif" and is_recording(record.file):
            with open_recording(record.file) as camera:
                return camera.info.model.startswith("Simulated")
    return False


def _listed(given: Any) -> list[Any]:
    return [given] if isinstance(given, str) or not isinstance(given, Iterable) else [*given]


def _report_left_out(problems: Sequence[str], operator: Operator) -> None:
    for problem in problems[:_NAMED_PROBLEMS]:
        operator.report(f"Left out: {problem}")
    if more := problems[_NAMED_PROBLEMS:]:
        operator.report(f"Left out: {len(more)} more.")
