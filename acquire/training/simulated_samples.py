"""Crops of simulated people through many cameras, for a matcher to learn from."""

from pathlib import Path

import numpy as np

from acquire.training.ear_bank import simulated_bank
from acquire.training.ear_cameras import photograph_ears
from calibration.band import Band
from drivers.simulator.people.population import Population
from recognize.ears import Side
from recognize.matching.provenance import SIMULATED
from recognize.progress import Progress
from recognize.samples import Record, Samples

_BOX_ERROR = 0.5
"""Of what the network trains with, which is more than detectors leave."""


def simulated_samples(people: int, band: Band, seed: int, progress: Progress) -> Samples:
    """No network has seen these people. Their two ears are unrelated, so each is a subject."""
    bank = simulated_bank(Population.MATCHER.people(seed, people), band, progress)
    rows, rng = np.arange(len(bank.ears)), np.random.default_rng(seed)
    crops, _ = photograph_ears(bank, rows, band, rng, box_error=_BOX_ERROR)
    records = [
        Record(Path(str(row)), str(ear), Side.LEFT, session=str(visit), dataset=SIMULATED)
        for row, ear, visit in zip(rows, bank.ears, bank.visits, strict=True)
    ]
    return Samples(records, crops)
