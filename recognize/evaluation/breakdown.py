"""Measures again by side, by angle and by the time between enrolment and probe."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from recognize.arrays import Labels
from recognize.evaluation.intervals import Weights
from recognize.evaluation.metrics import Metrics, measure
from recognize.evaluation.trial import Trial
from recognize.samples import Record

ANGLE_STEP_DEG = 15
MONTH_DAYS = 365.25 / 12

Key = tuple[float, str] | None
"""Where a group sorts, and its label. None when the dataset does not say."""


class Group(NamedTuple):
    label: str
    position: float
    """Degrees for an angle, days for a gap."""
    probes: int
    metrics: Metrics


def break_down(
    trial: Trial, folds: Labels, fpir: float, weights: Weights
) -> dict[str, list[Group]]:
    """By `side`, `angle`, `gap` and each search's fold, as far as known. Strangers are left out."""
    searches = np.flatnonzero(trial.mated)
    probes = [trial.samples.records[row] for row in trial.probes[searches]]
    mates = [trial.samples.records[row] for row in trial.candidates[trial.mates[searches]]]
    keys: dict[str, Sequence[Key]] = {
        "side": [(0.0, str(probe.side)) if probe.side else None for probe in probes],
        "angle": [_angle(probe) for probe in probes],
        "gap": _gaps(probes, mates),
        "fold": [(float(n), f"{n + 1}") for n in folds[searches]] if folds.any() else [],
    }

    def group(key: tuple[float, str], own_keys: Sequence[Key]) -> Group:
        own = searches[[other == key for other in own_keys]]
        return Group(key[1], key[0], len(own), measure(trial.take(own), fpir, weights))

    return {
        name: [group(key, own_keys) for key in sorted(distinct)]
        for name, own_keys in keys.items()
        if (distinct := set(filter(None, own_keys)))
    }


def _angle(probe: Record) -> Key:
    if probe.angle is None:
        return None
    nearest = round(probe.angle / ANGLE_STEP_DEG) * ANGLE_STEP_DEG
    return nearest, f"{nearest}°"


def _gaps(probes: Sequence[Record], mates: Sequence[Record]) -> list[Key]:
    """In whole months, as the time paper has them, unless the study is too short for that."""
    days = [
        abs((probe.date - mate.date).days) if probe.date and mate.date else None
        for probe, mate in zip(probes, mates, strict=True)
    ]
    longest = max(filter(None, days), default=0)
    unit, unit_days = (
        ("month", MONTH_DAYS) if longest > 84 else ("week", 7) if longest > 14 else ("day", 1)
    )
    counts = [None if gap is None else round(gap / unit_days) for gap in days]
    return [
        None if count is None else (count * unit_days, f"{count} {unit}{'s' * (count != 1)}")
        for count in counts
    ]
