"""The score that two different people's ears exceed, at any rate."""

from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

LOG_RATES = np.linspace(0, -12, 97)
"""Base-10 logarithms of the false match rates at which a model keeps its thresholds."""
EVIDENCE = 200
"""The number of highest scores that the tail is fitted to."""


def fit_thresholds(impostor_scores: NDArray[np.floating]) -> NDArray[np.float64]:
    """A threshold for each of `LOG_RATES`: counted where there is evidence, extrapolated beyond.

    Past the highest few scores the tail is a Gaussian's, as wide as those scores or all of them
    suggest, whichever is wider.
    """
    scores = impostor_scores.astype(float)
    rates = 10**LOG_RATES
    edge_rate = min(EVIDENCE / len(scores), 0.25)
    edge = np.quantile(scores, 1 - edge_rate)
    normal = NormalDist()
    edge_z = -normal.inv_cdf(edge_rate)
    tail_spread = (scores[scores >= edge].mean() - edge) / (normal.pdf(edge_z) / edge_rate - edge_z)
    z = -np.vectorize(normal.inv_cdf)(np.minimum(rates, edge_rate))
    extrapolated = edge + max(tail_spread, scores.std(), 1e-6) * (z - edge_z)
    return np.asarray(np.where(rates < edge_rate, extrapolated, np.quantile(scores, 1 - rates)))


def look_up_threshold(thresholds: NDArray[np.float64], false_match_rate: float) -> float:
    if not 10 ** LOG_RATES[-1] <= false_match_rate <= 1:
        raise ValueError(f"A false match rate lies between 1e-12 and 1, not {false_match_rate:g}.")
    return float(np.interp(-np.log10(false_match_rate), -LOG_RATES, thresholds))
