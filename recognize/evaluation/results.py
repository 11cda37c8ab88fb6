"""Evaluates methods on samples, and puts what was found into words and records."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from recognize.evaluation.breakdown import Group, break_down
from recognize.evaluation.metrics import RANKS, Estimate, Metrics, measure
from recognize.evaluation.splits import Split
from recognize.evaluation.trial import Trial, run_trial
from recognize.matching.matcher import Matcher
from recognize.progress import Progress, unwatched
from recognize.samples import Samples

BREAKDOWN_TITLES = {"side": "side", "angle": "angle", "gap": "time since enrolment"}


@dataclass(frozen=True)
class Result:
    method: str
    trial: Trial
    metrics: Metrics
    breakdowns: dict[str, list[Group]]
    own_threshold: dict[str, float]
    """The false match and false non-match rates at the model's own threshold for `OWN_FMR`."""


OWN_FMR = 0.001


@dataclass(frozen=True)
class Evaluation:
    """What every method of a run shares."""

    dataset: str
    samples: Samples
    split: Split
    fpir: float = 0.01
    seed: int = 0
    left_out: int = 0
    """Images that could not be read."""

    def run(self, matcher: Matcher, progress: Progress = unwatched) -> Result:
        trial = run_trial(matcher, self.samples, self.split, progress)
        matched = trial.scores > matcher.threshold(OWN_FMR)
        return Result(
            matcher.method,
            trial,
            measure(trial, self.fpir, self.seed),
            break_down(trial, self.fpir, self.seed),
            {
                "promised_fmr": OWN_FMR,
                "fmr": float(matched[~trial.genuine].mean()),
                "fnmr": float((~matched[trial.genuine]).mean()),
            },
        )

    @property
    def images(self) -> str:
        """`simulated` where the manifest's source column says so, else `real`, or `mixed`."""
        kinds = {
            "simulated" if record.other.get("source", "").lower() == "simulated" else "real"
            for record in self.samples.records
        }
        return kinds.pop() if len(kinds) == 1 else "mixed"

    def conditions(self, trial: Trial) -> dict[str, Any]:
        people, ears = self.samples.people, self.samples.ears
        trained = set(people[self.split.train])
        return {
            "dataset": self.dataset,
            "images": self.images,
            "protocol": self.split.protocol,
            "seed": self.seed,
            "probes": int(trial.mated.sum()),
            "stranger_probes": int((~trial.mated).sum()),
            "gallery_ears": len(np.unique(ears[trial.candidates])),
            "gallery_people": len(np.unique(people[trial.candidates])),
            "training_people": len(trained),
            "tested_people_in_training": len(trained & set(people[trial.probes])),
            "images_left_out": self.left_out,
        }

    def summary(self, trial: Trial) -> str:
        facts = self.conditions(trial)
        sentences = {
            "protocol": "{dataset}: {images} images, {protocol} protocol, seed {seed}.",
            "probes": "{probes} probes of {gallery_ears} enrolled ears of {gallery_people} people.",
            "stranger_probes": "{stranger_probes} probes of strangers.",
            "training_people": "{training_people} people train.",
            "tested_people_in_training": (
                "{tested_people_in_training} of them are also tested, which flatters the figures."
            ),
            "images_left_out": "Unreadable images left out: {images_left_out}.",
        }
        return " ".join(text.format(**facts) for name, text in sentences.items() if facts[name])

    def record(self, result: Result) -> dict[str, Any]:
        """One method's line of JSON."""
        return (
            {"method": result.method}
            | self.conditions(result.trial)
            | {"fpir": self.fpir}
            | _figures(result.metrics)
            | {"cmc": result.metrics.cmc.tolist(), "own_threshold": result.own_threshold}
            | {
                f"by_{name}": [
                    {name: group.label, "probes": group.probes} | _figures(group.metrics)
                    for group in groups
                ]
                for name, groups in result.breakdowns.items()
            }
        )

    def table(self, results: Sequence[Result]) -> list[dict[str, str]]:
        rows = []
        for result in results:
            found = result.metrics.estimates
            rows.append(
                {"Method": result.method, "Rank 1": _percent(found["rank1"])}
                | {
                    f"Rank {rank}": f"{found[f'rank{rank}'].value:.1%}"
                    for rank in range(2, RANKS + 1)
                }
                | {
                    "Perfect rank": f"{found['perfect_rank'].value:.0f}",
                    "EER": _percent(found["eer"]),
                    "d'": f"{found['decidability'].value:.2f}",
                    f"FNIR at {self.fpir * 100:g}% FPIR": _percent(found["fnir"]),
                }
            )
        return rows


def breakdown_tables(results: Sequence[Result]) -> dict[str, list[dict[str, str]]]:
    """By title: rank 1 and EER for each group, wherever there are at least two groups."""
    return {
        f"Rank 1 / EER by {BREAKDOWN_TITLES[name]}": [
            {"Method": result.method}
            | {
                group.label: "{rank1.value:.1%} / {eer.value:.1%}".format(**group.metrics.estimates)
                for group in result.breakdowns[name]
            }
            for result in results
        ]
        for name, groups in results[0].breakdowns.items()
        if len(groups) > 1
    }


def score_rows(results: Sequence[Result]) -> Iterator[dict[str, object]]:
    """A row a pair, with a column of scores a method."""
    trial = results[0].trial
    records, methods = trial.samples.records, [result.method for result in results]
    scores = np.column_stack([result.trial.scores for result in results])
    pairs = zip(trial.probes[trial.searches], trial.candidates, trial.genuine, scores, strict=True)
    for probe, candidate, genuine, own in pairs:
        yield {
            "probe": records[probe].file,
            "probe_subject": records[probe].subject,
            "gallery": records[candidate].file,
            "gallery_subject": records[candidate].subject,
            "side": records[probe].side,
            "genuine": int(genuine),
        } | dict(zip(methods, own, strict=True))


def _figures(metrics: Metrics) -> dict[str, Any]:
    estimates = metrics.estimates
    return {name: estimate.value for name, estimate in estimates.items()} | {
        "perfect_rank": int(estimates["perfect_rank"].value),
        "intervals": {name: [own.low, own.high] for name, own in estimates.items()},
    }


def _percent(estimate: Estimate) -> str:
    return f"{estimate.value:.1%} ({100 * estimate.low:.1f}-{100 * estimate.high:.1f})"
