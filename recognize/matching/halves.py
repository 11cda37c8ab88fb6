"""Templates in half the bytes: the upper 16 bits of each float, known as bfloat16.

Searching a very large gallery takes as long as reading it from memory, so this halves that too.
"""

import numba
import numpy as np
from numpy.typing import NDArray

from recognize.arrays import Vectors

Halves = NDArray[np.uint16]


def halve(vectors: Vectors) -> Halves:
    """Each number is rounded by at most 1 part in 256."""
    bits = vectors.view(np.uint32) + 0x8000
    bits >>= 16
    return bits.astype(np.uint16)


def whole(rows: Vectors | Halves) -> Vectors:
    """As floats, whether they were halved or not."""
    if rows.dtype == np.uint16:
        return (rows.astype(np.uint32) << 16).view(np.float32)
    return np.asarray(rows, np.float32)


def products(probes: Vectors, templates: Vectors | Halves) -> Vectors:
    """(P, D) by (G, D), giving (P, G)."""
    if templates.dtype == np.uint16:
        return _halved_products(probes, templates.view(np.uint16))
    return probes @ whole(templates).T


@numba.njit(cache=True, nogil=True, fastmath=True)
def _halved_products(probes: Vectors, templates: Halves) -> Vectors:
    scores = np.empty((len(probes), len(templates)), np.float32)
    for probe, template in np.ndindex(scores.shape):
        total = np.float32(0)
        for at in range(probes.shape[1]):
            total += probes[probe, at] * np.uint32(templates[template, at] << 16).view(np.float32)
        scores[probe, template] = total
    return scores
