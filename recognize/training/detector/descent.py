"""Trains the checker on fresh distortions of every ear and of the cascade's worst mistakes."""

import copy
import math
from collections.abc import Sequence

import numpy as np

from calibration.band import Band
from calibration.levels import normalise_frame
from recognize.detection.cascade import Cascade
from recognize.detection.checker import LAYERS, Ear, Glance, cut_patch, encode, standardise
from recognize.detection.network import Network, Tensor
from recognize.detection.pyramid import pyramid
from recognize.progress import Progress
from recognize.training.detector.frames import LabelledFrame

_HALF_BATCH = 32
_PEAK_RATE, _WEIGHT_DECAY = 2e-3, 0.05
_PLACEMENT_WEIGHT = np.array([0, 0.4, 0.4, 0.6, 0.15, 0.4, 0.15, 0.2], np.float32)
"""For each output. Place, height and tilt set the crop, and so count most."""


def train_checker(
    frames: Sequence[LabelledFrame],
    cascade: Cascade,
    band: Band,
    steps: int,
    rng: np.random.Generator,
    progress: Progress,
    start: Network | None = None,
) -> Network:
    """From nothing, or gently onward from a copy of `start`."""
    ears = [(frame, ear) for frame in frames for ear in frame.ears]
    decoys = [
        (frame, glance)
        for frame in progress(frames, "Collecting the cascade's mistakes")
        for glance in _decoys(frame, cascade, band, rng)
    ]
    difficulty = np.full(len(decoys), 0.15)
    network = copy.deepcopy(start) if start else Network.untrained(LAYERS, rng)
    optimiser = _Adam(network.parameters)
    for step in progress(range(steps), "Training the checker"):
        if step % 50 == 0:
            odds = (difficulty + 0.01).cumsum()
        drawn = odds.searchsorted(rng.random(_HALF_BATCH) * odds[-1])
        batch = [ears[index] for index in rng.integers(len(ears), size=_HALF_BATCH)]
        patches, targets = _samples(batch, [decoys[index] for index in drawn], rng)

        tape: list[tuple[Tensor, Tensor]] = []
        outputs = network(standardise(_distort(standardise(patches), rng)), tape)
        belief = 0.5 + 0.5 * np.tanh(outputs[:, 0] / 2)
        difficulty[drawn] = belief[_HALF_BATCH:]
        # Cross-entropy for the verdict, and Huber's loss for whatever else is known.
        error = _PLACEMENT_WEIGHT * np.nan_to_num(3 * (outputs - targets)).clip(-1, 1)
        error[:, 0] = belief - targets[:, 0]
        rate = _PEAK_RATE * (0.3 if start else 1) * min(step / 200, 1, 1.5 * (1 - step / steps))
        optimiser.step(network.gradients(tape, error / len(error)), rate)
    return network


def _decoys(
    frame: LabelledFrame, cascade: Cascade, band: Band, rng: np.random.Generator
) -> list[Glance]:
    """False proposals, ears facing the wrong way, and somewhere a lost track might wander to."""
    levels = pyramid(normalise_frame(frame.counts, band), rng.uniform(24, 36))
    proposals = cascade.propose(levels, most=20)
    mirrored = [(*ear.glance[:3], -ear.glance.facing) for ear in frame.ears]
    anywhere = (*rng.uniform(0, frame.counts.shape[::-1]), rng.uniform(30, 90), rng.choice([-1, 1]))
    places = np.vstack([proposals, *mirrored, anywhere])
    return [Glance(*place) for place in places[frame.is_background(places)].tolist()]


def _samples(
    ears: Sequence[tuple[LabelledFrame, Ear]],
    decoys: Sequence[tuple[LabelledFrame, Glance]],
    rng: np.random.Generator,
) -> tuple[Tensor, Tensor]:
    """Patches and their targets, ears first."""
    patches = []
    targets = np.full((len(ears) + len(decoys), LAYERS[-1][2]), np.nan, np.float32)
    targets[:, 0] = np.arange(len(targets)) < len(ears)
    for target, (frame, ear) in zip(targets, ears, strict=False):
        glance = _shaken(ear.glance, rng.uniform(0.1, 1.2), rng)
        patches.append(cut_patch(frame.counts, glance))
        target[1:] = encode(glance, ear)
    patches += [cut_patch(frame.counts, _shaken(glance, 0.6, rng)) for frame, glance in decoys]
    return np.array(patches, np.float32), targets


def _shaken(glance: Glance, amount: float, rng: np.random.Generator) -> Glance:
    across, down, taller, tilt = (amount * rng.standard_normal(4).clip(-2.2, 2.2)).tolist()
    x, y, height, facing, tilt_deg = glance
    x, y = x + 0.1 * height * across, y + 0.1 * height * down
    return Glance(x, y, height * math.exp(0.15 * taller), facing, tilt_deg + 14 * tilt)


def _distort(patches: Tensor, rng: np.random.Generator) -> Tensor:
    """Bend each patch's tones, shade it unevenly and add noise, and return it to counts."""
    count, rows, columns = patches.shape
    bend, down, across, noise = rng.standard_normal((4, count, 1, 1), np.float32)
    patches = patches + 0.12 * bend.clip(-1.6, 1.6) * patches * patches
    patches += 0.4 * down * np.linspace(-1, 1, rows, dtype=np.float32)[:, None]
    patches += 0.4 * across * np.linspace(-1, 1, columns, dtype=np.float32)
    patches += 0.15 * noise * (rng.random(patches.shape, np.float32) - 0.5)
    return np.asarray(50 * patches)


class _Adam:
    """With decoupled weight decay. Changes the parameters in place."""

    def __init__(self, parameters: Sequence[Tensor]) -> None:
        self._state = [(p, np.zeros_like(p), np.zeros_like(p)) for p in parameters]
        self._steps = 0

    def step(self, gradients: Sequence[Tensor], rate: float) -> None:
        self._steps += 1
        unbias = (1 - 0.99**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for (parameter, mean, square), gradient in zip(self._state, gradients, strict=True):
            gradient = gradient + 1e-12  # a dead unit's moments would decay into slow denormals
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            parameter *= 1 - rate * _WEIGHT_DECAY
            parameter -= rate * unbias * mean / (np.sqrt(square) + 1e-8)
