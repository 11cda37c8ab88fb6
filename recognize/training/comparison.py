"""Compares two matchers on people whom neither has learnt from, by the gate's own scores."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from recognize.arrays import Labels
from recognize.evaluation.scorers import OWN_FMR, gate_scorer
from recognize.matching.matcher import Matcher
from recognize.samples import Samples, group_means, groups
from recognize.training.matcher import MIN_PEOPLE, learnable

_FOLDS, _LEAST_HELD_OUT, _ENOUGH_HELD_OUT = 3, 2, 50
MIN_PEOPLE_TO_COMPARE = MIN_PEOPLE + _LEAST_HELD_OUT
_SAFE_MARGIN = 5
"""In deviations of strangers' scores. A probe that is further from the threshold is no safer."""
_PROBES_AN_EAR = 16

Margins = NDArray[np.float64]
"""Scores less the gate's threshold."""


class _Scores(NamedTuple):
    people: Labels
    genuine: Margins
    impostor: Margins


@dataclass(frozen=True, eq=False)
class Comparison:
    """Each ear is enrolled from its first visit, or its first image, and probed with the rest."""

    people: Labels
    """Whose each probe is."""
    before: Margins
    after: Margins
    """Of each probe against its own ear, at a false match rate of `OWN_FMR`."""

    def figures(self) -> dict[str, int]:
        return {
            "people": len(set(self.people)),
            "probes": len(self.people),
            "missed_before": int((self.before <= 0).sum()),
            "missed_after": int((self.after <= 0).sum()),
        }

    @property
    def is_better(self) -> bool:
        return self._beats(self.after, self.before)

    @property
    def is_worse(self) -> bool:
        return self._beats(self.before, self.after)

    def _beats(self, one: Margins, other: Margins) -> bool:
        """It misses no more, and its margins are wider by over a standard error, between people."""
        widening = one.clip(max=_SAFE_MARGIN) - other.clip(max=_SAFE_MARGIN)
        gains, _ = group_means(widening, self.people)
        is_wider = gains.mean() > gains.std(ddof=1) / np.sqrt(len(gains))
        return bool(is_wider and (one <= 0).sum() <= (other <= 0).sum())


def compare_matchers(before: Matcher, after: Matcher, samples: Samples) -> Comparison | None:
    """None unless two people have two images of one ear each."""
    samples = learnable(samples)
    if len(set(samples.people)) < _LEAST_HELD_OUT:
        return None
    rows = np.arange(len(samples))
    return _comparison([_score(before, samples, rows)], [_score(after, samples, rows)])


def cross_validate(
    before: Matcher, train: Callable[[Samples], Matcher], samples: Samples, seed: int = 0
) -> Comparison | None:
    """Trains without each third of the people in turn. None if they are too few for that."""
    samples = learnable(samples)
    people = len(set(samples.people))
    if people < MIN_PEOPLE_TO_COMPARE:
        return None
    folds = np.random.default_rng(seed).permutation(people)[samples.people] % _FOLDS
    old, new = [], []
    for fold in range(min(-(-_ENOUGH_HELD_OUT * _FOLDS // people), _FOLDS)):
        held_out = np.flatnonzero(folds == fold)
        old.append(_score(before, samples, held_out))
        new.append(_score(train(samples.take(np.flatnonzero(folds != fold))), samples, held_out))
    return _comparison(old, new)


def _score(matcher: Matcher, samples: Samples, rows: Labels) -> _Scores:
    scorer, parts = gate_scorer(matcher, samples), []
    for side in groups(samples.sides[rows]):
        ears = (_divide(samples, rows[side][own]) for own in groups(samples.ears[rows[side]]))
        enrolled, probing = zip(*ears, strict=True)
        score, threshold = scorer(enrolled)
        probes = np.concatenate(probing)
        margins = score(probes) - threshold
        is_own = samples.ears[probes, None] == [samples.ears[own[0]] for own in enrolled]
        parts.append((samples.people[probes], margins[is_own], margins[~is_own]))
    return _Scores(*map(np.concatenate, zip(*parts, strict=True)))


def _divide(samples: Samples, rows: Labels) -> tuple[Labels, Labels]:
    """One ear's rows, as those that enrol and those that probe."""
    enrols = samples.visits[rows] == samples.visits[rows[0]]
    enrols[1:] &= not enrols.all()
    probes = rows[~enrols]
    return rows[enrols], probes[:: -(-len(probes) // _PROBES_AN_EAR)]


def _comparison(before: Sequence[_Scores], after: Sequence[_Scores]) -> Comparison:
    people = np.concatenate([own.people for own in before])
    return Comparison(people, _honest_margins(before), _honest_margins(after))


def _honest_margins(folds: Sequence[_Scores]) -> Margins:
    """A matcher whose threshold lets too many strangers pass gains nothing by that."""
    _, genuine, impostor = map(np.concatenate, zip(*folds, strict=True))
    excess = np.quantile(impostor, 1 - OWN_FMR) if len(impostor) else 0
    return np.asarray(genuine - max(excess, 0), float)
