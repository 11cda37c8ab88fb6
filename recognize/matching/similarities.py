"""Compares probes (P, D) with templates (G, D), giving (P, G). Distances are negated."""

from collections.abc import Callable

import numba
import numpy as np

from recognize.arrays import Vectors


def cosine(probes: Vectors, templates: Vectors) -> Vectors:
    """Channels scale their vectors beforehand, so that only the product is left to do."""
    return probes @ templates.T


@numba.njit(cache=True, nogil=True, fastmath=True)
def euclidean(probes: Vectors, templates: Vectors) -> Vectors:
    scores = np.empty((len(probes), len(templates)), np.float32)
    for probe, template in np.ndindex(scores.shape):
        total = np.float32(0)
        for at in range(probes.shape[1]):
            gap = probes[probe, at] - templates[template, at]
            total += gap * gap
        scores[probe, template] = -np.sqrt(total)
    return scores


@numba.njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def chi_square(probes: Vectors, templates: Vectors) -> Vectors:
    scores = np.empty((len(probes), len(templates)), np.float32)
    for probe, template in np.ndindex(scores.shape):
        total = np.float32(0)
        for at in range(probes.shape[1]):
            first, second = probes[probe, at], templates[template, at]
            total += (first - second) * (first - second) / (first + second + np.float32(1e-12))
        scores[probe, template] = -total
    return scores


@numba.njit(cache=True, nogil=True, fastmath=True)
def intersection(probes: Vectors, templates: Vectors) -> Vectors:
    scores = np.empty((len(probes), len(templates)), np.float32)
    for probe, template in np.ndindex(scores.shape):
        total = np.float32(0)
        for at in range(probes.shape[1]):
            total += min(probes[probe, at], templates[template, at])
        scores[probe, template] = total
    return scores


SIMILARITIES: dict[str, Callable[[Vectors, Vectors], Vectors]] = {
    "cosine": cosine,
    "euclidean": euclidean,
    "chi-square": chi_square,
    "intersection": intersection,
}
