"""Evaluates matching alone: every probe's ear is scored against every enrolled ear of its side."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from recognize.arrays import Labels, Vectors
from recognize.evaluation.breakdown import Group, break_down
from recognize.evaluation.intervals import Estimate, Floats, Weights
from recognize.evaluation.metrics import Metrics, measure
from recognize.evaluation.plots import Axis, Curve, Plot
from recognize.evaluation.results import Result, Results
from recognize.evaluation.scorers import OWN_FMR, Scorer
from recognize.evaluation.splits import Split
from recognize.evaluation.tables import Table, columns, percent, points
from recognize.evaluation.trial import Trial
from recognize.progress import Progress, unwatched
from recognize.samples import Samples, groups

_PROBES_AT_ONCE = 128
_BREAKDOWNS = {"side": "side", "angle": "angle", "gap": "time since enrolment", "fold": "fold"}
_PAIRED = {"rank1": "Rank 1", "eer": "EER", "fnir": "FNIR"}


@dataclass(frozen=True, kw_only=True, repr=False)
class MatchingResult(Result):
    """One method's figures. Rates are fractions."""

    trial: Trial
    metrics: Metrics
    breakdowns: dict[str, list[Group]]
    training_people: int = 0
    """In each fold, at most."""
    own_threshold: dict[str, float] | None = None
    """The false match and false non-match rates at the model's own threshold."""

    @classmethod
    def of(
        cls, trial: Trial, folds: Labels, fpir: float, weights: Weights, **facts: Any
    ) -> "MatchingResult":
        """`folds` has each search's fold. Methods that share `weights` can be paired."""
        metrics, breakdowns = measure(trial, fpir, weights), break_down(trial, folds, fpir, weights)
        return cls(trial=trial, fpir=fpir, metrics=metrics, breakdowns=breakdowns, **facts)

    def __repr__(self) -> str:
        return f"<{self.method}: rank 1 {self.rank1:.1%}, EER {self.eer:.1%}, {self.probes} probes>"

    @property
    def probes(self) -> int:
        """Searches for an enrolled ear. With repeats, an image makes several."""
        return int(self.trial.mated.sum())

    @property
    def rank1(self) -> float:
        return self.metrics.estimates["rank1"].value

    @property
    def eer(self) -> float:
        return self.metrics.estimates["eer"].value

    @property
    def fnir(self) -> float:
        return self.metrics.estimates["fnir"].value

    @property
    def decidability(self) -> float:
        return self.metrics.estimates["decidability"].value

    @property
    def perfect_rank(self) -> int:
        return self.metrics.perfect_rank

    @property
    def cmc(self) -> Floats:
        return self.metrics.cmc

    @property
    def intervals(self) -> dict[str, tuple[float, float]]:
        return {name: (own.low, own.high) for name, own in self.metrics.estimates.items()}

    def minus(self, other: "MatchingResult") -> dict[str, Estimate]:
        """The paired differences from another method of the same run."""
        if self.trial.samples is not other.trial.samples:
            raise ValueError("Only methods of one run of evaluate can be paired.")
        ours, theirs = self.metrics.resampled, other.metrics.resampled
        return {name: (ours[name] - theirs[name]).estimate for name in _PAIRED}

    def counts(self) -> dict[str, int]:
        trial, samples = self.trial, self.trial.samples
        enrolled = np.unique(trial.candidates)
        return {
            "probes": self.probes,
            "stranger_probes": len(trial.probes) - self.probes,
            "gallery_ears": len(np.unique(samples.ears[enrolled])),
            "gallery_people": len(np.unique(samples.people[enrolled])),
            "candidates": int(np.median(np.bincount(trial.searches))),
            "training_people": self.training_people,
        }

    def record(self) -> dict[str, Any]:
        return (
            super().record()
            | self.counts()
            | _figures(self.metrics)
            | {"cmc": self.cmc.tolist(), "own_threshold": self.own_threshold}
            | {
                f"by_{name}": [
                    {name: group.label, "probes": group.probes} | _figures(group.metrics)
                    for group in own
                ]
                for name, own in self.breakdowns.items()
            }
        )


@dataclass
class Scoring:
    """Gathers one method's scores, split by split."""

    samples: Samples
    _searches: list[tuple[int, Labels, Vectors]] = field(default_factory=list)
    _folds: list[int] = field(default_factory=list)
    _matched: list[np.ndarray] = field(default_factory=list)

    def add(self, scorer: Scorer, split: Split, label: str, progress: Progress = unwatched) -> None:
        fold = self._folds[-1] + 1 if self._folds else 0
        for gallery, probes in split.rounds:
            ears = [gallery[own] for own in groups(self.samples.ears[gallery])]
            (score, threshold), enrolled = scorer(ears), np.array([rows[0] for rows in ears])
            for start in progress(range(0, len(probes), _PROBES_AT_ONCE), f"Scoring {label}"):
                rows = probes[start : start + _PROBES_AT_ONCE]
                scores = np.asarray(score(rows), np.float32)
                if not np.isfinite(scores).all():
                    raise ValueError(f"{label} gave scores of NaN or infinity.")
                self._searches += zip(rows, [enrolled] * len(rows), scores, strict=True)
                self._folds += [fold] * len(rows)
                if threshold is not None:
                    self._matched.append(scores.ravel() > threshold)

    def trial(self) -> Trial:
        return Trial.of(self.samples, self._searches)

    def result(self, fpir: float, weights: Weights, **facts: Any) -> MatchingResult:
        trial = self.trial()
        if self._matched:
            matched = np.concatenate(self._matched)
            fmr, fnmr = matched[~trial.genuine].mean(), (~matched[trial.genuine]).mean()
            facts["own_threshold"] = {
                "promised_fmr": OWN_FMR,
                "fmr": float(fmr),
                "fnmr": float(fnmr),
            }
        folds = np.array(self._folds) % (facts["conditions"].folds or 1)
        return MatchingResult.of(trial, folds, fpir, weights, **facts)


class MatchingResults(Results[MatchingResult]):
    @property
    def best(self) -> MatchingResult:
        """By rank 1, and then by EER."""
        return min(self, key=lambda result: (-result.rank1, result.eer))

    def records(self) -> list[dict[str, Any]]:
        best, records = self.best, super().records()
        for result, record in zip(self, records, strict=True):
            if result is not best:
                record["difference"] = {"from": best.method} | _values(result.minus(best))
        return records

    def tables(self) -> list[Table]:
        tables = [self._main_table(), *([self._differences()] if len(self) > 1 else [])]
        shown = (name for name, own in self[0].breakdowns.items() if len(own) > 1)
        return tables + [self._breakdown(name) for name in shown]

    def plots(self) -> list[Plot]:
        ranks = [Curve(own.method, np.arange(own.perfect_rank) + 1, own.cmc) for own in self]
        errors = [Curve(own.method, *own.metrics.error_rates[1:]) for own in self]
        lowest = min(1 / int((~self[0].trial.genuine).sum()), 0.01)
        plots = [
            Plot(
                "cmc",
                "Cumulative match (CMC)",
                Axis("rank", "Rank; a dot marks the perfect rank", "count"),
                Axis("identified", "Probes identified", "rate"),
                ranks,
            ),
            Plot(
                "roc",
                "Receiver operating characteristic (ROC)",
                Axis("fmr", "False match rate", "log rate", (lowest, 1)),
                Axis("tmr", "True match rate", "rate"),
                [curve._replace(y=1 - curve.y) for curve in errors],
            ),
            Plot(
                "det",
                "Detection error trade-off (DET)",
                Axis("fmr", "False match rate", "probit rate", (min(lowest, 0.0005), 0.6)),
                Axis("fnmr", "False non-match rate", "probit rate", (0.0005, 0.6)),
                errors,
            ),
        ]
        if len(self[0].breakdowns.get("gap", [])) > 1:
            days = Axis("days", "Days between gallery and probe", "count")
            rate = Axis("rank1", "Rank 1, with its 95% interval", "rate")
            curves = [_over_time(own.method, own.breakdowns["gap"]) for own in self]
            plots.append(Plot("time", "Recognition rate over time", days, rate, curves))
        return plots

    def details(self) -> tuple[str, Iterator[dict[str, object]]]:
        return "scores", self._pairs()

    def _pairs(self) -> Iterator[dict[str, object]]:
        trial, methods = self[0].trial, [result.method for result in self]
        records, scores = trial.samples.records, np.column_stack([own.trial.scores for own in self])
        pairs = zip(trial.searches, trial.candidates, trial.genuine, scores, strict=True)
        for search, candidate, genuine, own in pairs:
            probe, enrolled = records[trial.probes[search]], records[candidate]
            yield {
                "probe": probe.file,
                "probe_subject": probe.subject,
                "gallery": enrolled.file,
                "gallery_subject": enrolled.subject,
                "side": probe.side,
                "genuine": int(genuine),
                "search": search + 1,
            } | dict(zip(methods, own, strict=True))

    def _counts(self) -> str:
        counts = self[0].counts() | {"training_people": max(own.training_people for own in self)}
        sentences = {
            "probes": "{probes} probes of {gallery_ears} enrolled ears of {gallery_people} people; "
            "a probe meets about {candidates} of them.",
            "stranger_probes": "{stranger_probes} probes of strangers.",
            "training_people": "{training_people} people train.",
        }
        return " ".join(text.format(**counts) for name, text in sentences.items() if counts[name])

    def _main_table(self) -> Table:
        rows, data = [], []
        for result in self:
            found = result.metrics.estimates
            rows.append(
                {"Method": result.method, "Rank 1": percent(found["rank1"])}
                | {
                    "Rank 5": f"{found['rank5'].value:.1%}",
                    "Perfect rank": str(result.perfect_rank),
                    "EER": percent(found["eer"]),
                    "d'": f"{result.decidability:.2f}",
                    f"FNIR at {result.fpir * 100:g}% FPIR": percent(found["fnir"]),
                }
            )
            facts = {"method": result.method, "probes": result.probes}
            data.append(facts | {"perfect_rank": result.perfect_rank} | columns(found))
        return Table("results", "Identification and verification", rows, data)

    def _differences(self) -> Table:
        best = self.best
        found = {own.method: own.minus(best) for own in self if own is not best}
        return Table(
            "differences",
            f"Paired differences from {best.method}, in percentage points",
            [
                {"Method": method} | {title: points(own[name]) for name, title in _PAIRED.items()}
                for method, own in found.items()
            ],
            [{"method": name, "from": best.method} | columns(own) for name, own in found.items()],
        )

    def _breakdown(self, name: str) -> Table:
        both = "{rank1.value:.1%} / {eer.value:.1%}"
        return Table(
            f"by_{name}",
            f"Rank 1 / EER by {_BREAKDOWNS[name]}",
            [
                {"Method": own.method}
                | {
                    label: both.format(**found.estimates)
                    for label, _, _, found in own.breakdowns[name]
                }
                for own in self
            ],
            [
                {"method": own.method, name: label, "probes": probes} | columns(found.estimates)
                for own in self
                for label, _, probes, found in own.breakdowns[name]
            ],
        )


def _over_time(method: str, gaps: Sequence[Group]) -> Curve:
    rate, low, high = np.array([group.metrics.estimates["rank1"] for group in gaps]).T
    return Curve(method, np.array([group.position for group in gaps]), rate, (low, high))


def _values(estimates: dict[str, Estimate]) -> dict[str, Any]:
    intervals = {name: [own.low, own.high] for name, own in estimates.items()}
    return {name: own.value for name, own in estimates.items()} | {"intervals": intervals}


def _figures(metrics: Metrics) -> dict[str, Any]:
    return {"perfect_rank": metrics.perfect_rank} | _values(metrics.estimates)
