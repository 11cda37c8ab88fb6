"""Any matcher's scores as cosines, which is the form that the impostor model is derived for.

A score `s` that is an inner product or a negated distance gives the inner product
`s(x, y) - s(x, 0) - s(0, y) + s(0, 0)` (Schoenberg, 1938). For the default matcher that is only
the score less its offset.
"""

from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from recognize.arrays import Vectors
from recognize.matching.matcher import Matcher

Scores = NDArray[np.float64]

_BATCH = 32


class UnitEars(NamedTuple):
    vectors: Vectors
    centres: Scores
    """`s(x, 0) - s(0, 0) / 2`."""
    lengths: Scores
    medians: Scores
    """The cosine of each with the ear of one of the matcher's held-out people."""
    novelties: Scores
    """What an unfamiliar camera seems to add to that."""
    spreads: Scores
    """The deviation of Fisher's z of the former."""

    def mean(self) -> Vectors:
        """Of the unit vectors."""
        return np.asarray((self.vectors / self.lengths[:, None]).mean(axis=0), np.float32)


class Cosines:
    def __init__(self, matcher: Matcher) -> None:
        self._matcher = matcher
        self._origin = np.zeros((1, matcher.dimensions), np.float32)
        self._origin_score = float(matcher.compare(self._origin, self._origin)[0, 0])
        self._median = matcher.threshold(0.5)
        self._deviation = (matcher.threshold(NormalDist().cdf(-3)) - self._median) / 3

    def prepare(self, vectors: Vectors) -> UnitEars:
        compare = self._matcher.compare
        centres = compare(vectors, self._origin)[:, 0].astype(float) - self._origin_score / 2
        own = np.zeros(len(vectors))
        for start in range(0, len(vectors), _BATCH):
            batch = slice(start, start + _BATCH)
            own[batch] = compare(vectors[batch], vectors[batch]).diagonal()
        squares = np.maximum(own - 2 * centres, self._deviation)
        medians = ((self._median - 2 * centres) / squares).clip(0, 0.95)
        novelties = (1 - medians) * self._matcher.novelty(vectors)
        spreads = self._deviation / squares / (1 - medians**2)
        return UnitEars(vectors, centres, np.sqrt(squares), medians, novelties, spreads)

    def with_mean(self, ears: UnitEars, mean: Vectors, novelty: float, spread: float) -> UnitEars:
        """With a last row that is a `mean` of unit ears. Only an inner product is linear in it."""
        rest = zip(ears[1:], (self._origin_score / 2, 1, 0, novelty, spread), strict=True)
        return UnitEars(np.vstack([ears.vectors, mean]), *(np.append(*pair) for pair in rest))

    def between(self, ears: UnitEars, others: UnitEars) -> Scores:
        scores = self._matcher.compare(ears.vectors, others.vectors)
        products = scores - ears.centres[:, None] - others.centres
        return np.asarray(products / np.outer(ears.lengths, others.lengths))


def is_linear(matcher: Matcher) -> bool:
    """Whether the score against a mean of ears is the mean of the scores against them."""
    return all(channel.recipe.distance == "cosine" for channel in matcher.channels)
