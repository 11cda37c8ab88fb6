"""Trains the learnt descriptor on simulated people and, where there are any, real ones."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from acquire.training.ear_bank import kept_simulated_bank, real_bank
from acquire.training.ear_cameras import photograph_ears
from calibration.band import Band
from drivers.simulator.people.population import Population
from recognize.descriptors.network import Network
from recognize.progress import Progress
from recognize.samples import Record

CHECKPOINT_FILE = "checkpoint.npz"
_BATCH_SIZE, _REAL_IN_A_BATCH = 96, 24
_SHAPES_A_SIMULATED_EAR, _SHAPES_A_REAL_EAR = 3, 8


@dataclass(frozen=True)
class NetworkPlan:
    people: int
    """Simulated ones."""
    steps: int
    work: Path
    """The folder for windows and the checkpoint. Training resumes from what it holds."""
    start: Path | None = None
    """The work folder of an earlier training, whose weights this one starts from."""
    seed: int = 0


def learn_network(
    plan: NetworkPlan, real: Sequence[Record], band: Band, progress: Progress
) -> Network:
    from recognize.training.network import Batch, fit_network  # it imports PyTorch

    sources = []
    if real:
        sources.append((real_bank(real, band, progress), _REAL_IN_A_BATCH, _SHAPES_A_REAL_EAR))
    people = Population.NETWORK.people(plan.seed, plan.people)
    simulated = kept_simulated_bank(people, band, plan.work, progress)
    sources.append(
        (simulated, _BATCH_SIZE - _REAL_IN_A_BATCH * bool(real), _SHAPES_A_SIMULATED_EAR)
    )
    firsts = np.cumsum([0, *((bank.ears.max() + 1) * shapes for bank, _, shapes in sources)])

    def batch_at(step: int) -> Batch:
        rng, parts = np.random.default_rng([plan.seed, step]), []
        for (bank, count, shapes), first in zip(sources, firsts[:-1], strict=True):
            rows = rng.integers(len(bank.ears), size=count)
            ears = first + bank.ears[rows] * shapes + rng.integers(shapes, size=count)
            crops, warps = photograph_ears(bank, rows, band, rng, ears)
            parts.append((crops, ears, warps))
        return Batch(*map(np.concatenate, zip(*parts, strict=True)))

    checkpoint, start = plan.work / CHECKPOINT_FILE, plan.start and plan.start / CHECKPOINT_FILE
    return fit_network(batch_at, int(firsts[-1]), plan.steps, checkpoint, start, progress)
