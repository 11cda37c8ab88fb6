"""Fixes, at training time, how channels' similarities add up to one score."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from recognize.arrays import Vectors

MAX_PAIRS = 100_000


class Fusion(NamedTuple):
    gains: NDArray[np.float64]
    offset: float


def min_max_fusion(genuine: Vectors, impostor: Vectors, weights: Sequence[float]) -> Fusion:
    """The LWIR paper's: each channel's similarities, (pairs, channels), to 0..1, then weighted.

    The range is that of the training pairs. Were it each probe's own, every stranger's best
    match would get a perfect score.
    """
    pairs = np.vstack([genuine, impostor]).astype(float)
    gains = weights / (np.ptp(pairs, axis=0) + 1e-12)
    return Fusion(gains, -float(pairs.min(axis=0) @ gains))


def learnt_fusion(genuine: Vectors, impostor: Vectors, evenness: float = 0.0) -> Fusion:
    """Logistic regression with no negative weight. Strangers' scores get mean 0 and spread 1.

    `evenness` moves the weights that share of the way to their mean.
    """
    centre, spread = impostor.mean(axis=0, dtype=float), impostor.std(axis=0, dtype=float) + 1e-12
    same = (genuine - centre) / spread
    different = (impostor[:: len(impostor) // MAX_PAIRS + 1] - centre) / spread

    def loss(parameters: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        weights, bias = parameters[:-1], parameters[-1]
        # The penalty keeps weights finite, and near one another, when the pairs separate fully.
        value, slope = 0.005 * weights @ weights, np.append(0.01 * weights, 0)
        for sign, pairs in ((-1, same), (1, different)):
            wrongness = sign * (pairs @ weights + bias)
            value += np.logaddexp(0, wrongness).mean()
            pull = sign * expit(wrongness) / len(pairs)
            slope += np.append(pull @ pairs, pull.sum())
        return float(value), slope

    bounds = [(1e-3, None)] * len(centre) + [(None, None)]
    weights = minimize(loss, np.ones(len(bounds)), jac=True, bounds=bounds).x[:-1]
    weights += evenness * (weights.mean() - weights)
    gains = weights / spread / ((different @ weights).std() + 1e-12)
    return Fusion(gains, -float(centre @ gains))
