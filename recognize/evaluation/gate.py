"""Evaluates the checkpoint as a whole: what becomes of each person, by the size of the gallery."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import compress
from typing import Any, NamedTuple

import numpy as np

from recognize.decision.gallery import Gallery
from recognize.decision.verdict import Decision, Verdict
from recognize.evaluation.intervals import Estimate, Resampled, Weights
from recognize.evaluation.plots import Axis, Curve, Plot
from recognize.evaluation.results import Result, Results
from recognize.evaluation.tables import Table, columns, percent
from recognize.progress import Progress, unwatched
from recognize.samples import number

_STRANGER_TRIALS = 5000
"""At each size, as far as the probes allow. Every probe makes at least one."""
_MOST_GALLERIES_LEFT_OUT = 50

Decide = Callable[[int, Sequence[Gallery]], Sequence[Sequence[Verdict]]]
"""What the gate says of a probe, given by its index, with each of these galleries."""


class Outcome(StrEnum):
    """The first of these that any verdict on a probe amounts to."""

    MISNAMED = "misnamed"
    NAMED = "named"
    SPOOF = "spoof"
    UNKNOWN = "unknown"
    RETRY = "retry"


class Attempt(NamedTuple):
    """One probe at one gallery."""

    probe: int
    subject: str
    gallery: int
    """Tells the galleries of one size apart."""
    is_stranger: bool
    outcome: Outcome
    verdict: Verdict | None
    """None if a film showed no ear."""


@dataclass(frozen=True, kw_only=True)
class GateCounts:
    """The enrolled people's probes are each named, missed, retried, a spoof or misnamed."""

    gallery_size: int
    enrolled_probes: int
    named: int
    missed: int
    retries: int
    spoofs: int
    misnamed: int
    stranger_probes: int
    strangers_compared: int
    """Those with a usable ear, of a side that is enrolled."""
    strangers_named: int
    rates: dict[str, Estimate]

    @classmethod
    def of(cls, gallery_size: int, attempts: Sequence[Attempt], seed: int) -> "GateCounts":
        people = number(attempt.subject for attempt in attempts)
        weights = Weights.draw(people.max() + 1, seed)
        outcomes = np.array([attempt.outcome for attempt in attempts])
        strangers = np.array([attempt.is_stranger for attempt in attempts])
        names = ("misnamed", "named", "spoofs", "missed", "retries")
        events = {
            name: outcomes[~strangers] == own for name, own in zip(names, Outcome, strict=True)
        }
        rates = {name: weights.share(own, people[~strangers]) for name, own in events.items()}
        events["strangers_named"] = named = outcomes[strangers] == Outcome.MISNAMED
        if len(named):
            rates["strangers_named"] = _strangers_named([*compress(attempts, strangers)], seed)
        return cls(
            gallery_size=gallery_size,
            enrolled_probes=len(attempts) - len(named),
            stranger_probes=len(named),
            strangers_compared=sum(
                bool(own.is_stranger and own.verdict and own.verdict.candidates) for own in attempts
            ),
            rates={name: own.estimate for name, own in rates.items()},
            **{name: int(own.sum()) for name, own in events.items()},
        )

    def share(self, name: str, total: int, decimals: int) -> str:
        rate = f", {percent(self.rates[name], decimals)}" if total else ""
        return f"{getattr(self, name)} of {total}{rate}"

    def counts(self) -> dict[str, Any]:
        names = (name for name in GateCounts.__annotations__ if name != "rates")
        return {name: getattr(self, name) for name in names}

    def figures(self) -> dict[str, Any]:
        return self.counts() | {
            "rates": {name: own.value for name, own in self.rates.items()},
            "intervals": {name: [own.low, own.high] for name, own in self.rates.items()},
        }


def _strangers_named(attempts: Sequence[Attempt], seed: int) -> Resampled:
    """It takes a stranger and someone whom they resemble, so both are resampled."""
    named = np.array([attempt.outcome is Outcome.MISNAMED for attempt in attempts])
    people = number(attempt.subject for attempt in attempts)
    galleries = number(attempt.gallery for attempt in attempts)
    # The stranger not met is named at one gallery, or else as often as the worst case that was met.
    worst = max((np.bincount(own, named) / np.bincount(own)).max() for own in (people, galleries))
    unmet = max(len({attempt.probe for attempt in attempts}) / len(attempts), worst)
    rate = Weights.draw(people.max() + 1, seed).share(named, people, unmet)
    if not named.any():
        return rate
    scale = (
        Weights.draw(galleries.max() + 1, seed + 1).share(named, galleries, 0).least / rate.value
    )
    return Resampled(rate.value, rate.least * scale, (rate.most * scale).clip(max=1))


@dataclass(frozen=True, kw_only=True, repr=False)
class GateResult(Result, GateCounts):
    """One model's counts with everyone enrolled, and then by the gallery's size."""

    not_enrolled: dict[str, str]
    """Whom the gate would not enrol, and why. Their probes count as enrolled ones all the same."""
    by_gallery_size: list[GateCounts]
    attempts: dict[int, list[Attempt]]
    probe_names: Sequence[str]

    @classmethod
    def gathered(cls, attempts: dict[int, list[Attempt]], **facts: Any) -> "GateResult":
        sizes = [GateCounts.of(*own, facts["conditions"].seed) for own in attempts.items()]
        return cls(**vars(sizes[0]), by_gallery_size=sizes, attempts=attempts, **facts)

    def __repr__(self) -> str:
        return f"<{self.method}: {self.named} of {self.enrolled_probes} named at the gate>"

    def record(self) -> dict[str, Any]:
        return (
            super().record()
            | {"not_enrolled": self.not_enrolled}
            | self.figures()
            | {"by_gallery_size": [own.figures() for own in self.by_gallery_size]}
        )


def try_gate(
    gallery: Gallery,
    members: Sequence[str],
    subjects: Sequence[str],
    decide: Decide,
    sizes: Sequence[int] = (),
    repeats: int = 1,
    seed: int = 0,
    progress: Progress = unwatched,
) -> dict[int, list[Attempt]]:
    """By gallery size, from the whole gallery down. `subjects` has each probe's.

    `members` are all who came to enrol, by their id in the gallery if they got in. For a smaller
    size they are dealt into galleries, and are strangers at the others.
    """
    rng = np.random.default_rng(seed)
    enrolled = {person.id for ears in gallery.ears.values() for person in ears.people}
    listed, is_member = [own for own in members if own in enrolled], set(members).__contains__
    meetings: list[list[tuple[int, Gallery, bool]]] = [
        [(len(listed), gallery, not is_member(subject))] for subject in subjects
    ]
    if all(map(is_member, subjects)) and len(listed) > 1:
        # With no strangers, each person stands in for one, at a gallery without them.
        parts = np.array_split(rng.permutation(listed), min(len(listed), _MOST_GALLERIES_LEFT_OUT))
        rest = [_only(gallery, enrolled - set(part)) for part in parts]
        without = {person: own for part, own in zip(parts, rest, strict=True) for person in part}
        for subject, own in zip(subjects, meetings, strict=True):
            own.append((len(listed), without.get(subject, gallery), True))

    others = max(_STRANGER_TRIALS // len(subjects) // repeats, 1)
    for size in sorted({size for size in sizes if size < len(listed)}, reverse=True):
        for _ in range(repeats if size > 1 else 1):
            order = rng.permutation(listed).tolist()
            # The last gallery is filled up from the first, whose people it does not probe again.
            dealt = [{*(order + order[:size])[at : at + size]} for at in range(0, len(order), size)]
            galleries = [_only(gallery, people) for people in dealt]
            homes = {person: place // size for place, person in enumerate(order)}
            for subject, own in zip(subjects, meetings, strict=True):
                if is_member(subject):
                    own.append((size, galleries[homes.get(subject, 0)], False))
                away = (n for n in rng.permutation(len(dealt)) if subject not in dealt[n])
                own += [
                    (size, galleries[n], True) for n, _ in zip(away, range(others), strict=False)
                ]

    attempts: dict[int, list[Attempt]] = {}
    numbers: dict[Gallery, int] = {}
    for probe in progress(range(len(subjects)), "At the gate"):
        subject, said = subjects[probe], decide(probe, [own for _, own, _ in meetings[probe]])
        for (size, met, is_stranger), verdicts in zip(meetings[probe], said, strict=True):
            attempt = Attempt(
                probe,
                subject,
                numbers.setdefault(met, len(numbers)),
                is_stranger,
                *_outcome(verdicts, subject),
            )
            attempts.setdefault(size, []).append(attempt)
    return dict(sorted(attempts.items(), reverse=True))


def _only(gallery: Gallery, ids: set[str]) -> Gallery:
    ears = {side: own.only(ids) for side, own in gallery.ears.items()}
    kept = {side: own for side, own in ears.items() if own.people}
    return gallery.updated(kept, gallery.generation, gallery.cohort)


def _outcome(verdicts: Sequence[Verdict], subject: str) -> tuple[Outcome, Verdict | None]:
    def outcome(verdict: Verdict) -> Outcome:
        if verdict.decision is not Decision.IDENTIFIED:
            return Outcome(verdict.decision)
        return Outcome.NAMED if verdict.person == subject else Outcome.MISNAMED

    found = ((outcome(verdict), verdict) for verdict in verdicts)
    return min(found, key=lambda own: [*Outcome].index(own[0]), default=(Outcome.RETRY, None))


class GateResults(Results[GateResult]):
    def tables(self) -> list[Table]:
        sizes = [(result.method, own) for result in self for own in result.by_gallery_size]
        rows = [
            {
                "Model": method,
                "Enrolled": str(own.gallery_size),
                "Named": own.share("named", own.enrolled_probes, 1),
                "Missed": str(own.missed),
                "Retried": str(own.retries),
                "Spoof": str(own.spoofs),
                "Misnamed": str(own.misnamed),
                "Strangers named": own.share("strangers_named", own.stranger_probes, 2),
            }
            for method, own in sizes
        ]
        data = [
            {"method": method}
            | own.counts()
            | columns({f"{name}_rate": rate for name, rate in own.rates.items()})
            for method, own in sizes
        ]
        return [
            Table("gate", "At the gate, by the number of people enrolled", rows, data),
            *self._causes(),
        ]

    def plots(self) -> list[Plot]:
        curves = []
        for result in self:
            sizes = result.by_gallery_size[::-1]
            rate, low, high = np.array([own.rates["named"] for own in sizes]).T
            people = np.array([own.gallery_size for own in sizes])
            curves.append(Curve(result.method, people, rate, (low, high)))
        x = Axis("gallery_size", "People enrolled", "log count")
        y = Axis("named", "Probes named, with the 95% interval", "rate", (0, 1.02))
        return [Plot("gate", "Named, by the number of people enrolled", x, y, curves)]

    def details(self) -> tuple[str, Iterator[dict[str, object]]]:
        rows: Iterator[dict[str, object]] = (
            {
                "method": result.method,
                "gallery_size": size,
                "probe": result.probe_names[attempt.probe],
                "subject": attempt.subject,
                "stranger": int(attempt.is_stranger),
                "outcome": attempt.outcome,
            }
            | {
                name: getattr(attempt.verdict, name, None)
                for name in ("person", "score", "threshold", "reason", "advice")
            }
            for result in self
            for size, attempts in result.attempts.items()
            for attempt in attempts
        )
        return "decisions", rows

    def _causes(self) -> Iterator[Table]:
        causes = Counter(
            (result.method, own.outcome, _cause(own, result.not_enrolled))
            for result in self
            for own in result.attempts[result.gallery_size]
            if not own.is_stranger and own.outcome is not Outcome.NAMED
        )
        data: list[dict[str, object]] = [
            {"method": method, "outcome": outcome, "cause": cause, "probes": count}
            for (method, outcome, cause), count in sorted(causes.items())
        ]
        titles = ("Model", "Outcome", "Cause", "Probes")
        rows = [dict(zip(titles, map(str, own.values()), strict=True)) for own in data]
        if data:
            yield Table("causes", "Why probes were not named, with everyone enrolled", rows, data)

    def _counts(self) -> str:
        result = self[0]
        refused = f" Not enrolled, and so never named: {len(result.not_enrolled)}."
        return (
            f"{len(result.probe_names)} probes at a gate set to name {result.fpir * 100:g}% of "
            f"strangers at most.{refused if result.not_enrolled else ''}"
        )


def _cause(attempt: Attempt, not_enrolled: dict[str, str]) -> str:
    if attempt.subject in not_enrolled:
        return "not enrolled"
    if attempt.verdict is None:
        return "no ear"
    cause = str(attempt.verdict.reason or attempt.outcome).replace("_", " ")
    return f"{cause}: {attempt.verdict.advice}" if attempt.verdict.advice else cause
