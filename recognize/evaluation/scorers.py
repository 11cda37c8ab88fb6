"""Whatever gives scores: a matcher, as the gate uses it or as a paper does, or embeddings."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from recognize.arrays import Labels, Vectors
from recognize.decision.impostors import ImpostorModel
from recognize.matching.matcher import Matcher
from recognize.samples import Samples

OWN_FMR = 0.001


class Enrolment(NamedTuple):
    score: Callable[[Labels], np.ndarray]
    """From the rows of probes to their scores, (P, G)."""
    threshold: float | None = None
    """What the model itself gives for `OWN_FMR`."""


Scorer = Callable[[Sequence[Labels]], Enrolment]
"""Enrols each ear from its rows."""


def gate_scorer(matcher: Matcher, samples: Samples) -> Scorer:
    """Through the impostor model, so that these are the scores that the checkpoint decides on."""
    described: dict[int, Vectors] = {}

    def describe(rows: Labels) -> Vectors:
        if new := [row for row in rows.tolist() if row not in described]:
            described.update(zip(new, matcher.describe(samples.crops[new]), strict=True))
        return np.array([described[row] for row in rows.tolist()])

    def enrol(ears: Sequence[Labels]) -> Enrolment:
        model = ImpostorModel(matcher, np.array([matcher.pool(describe(rows)) for rows in ears]))
        return Enrolment(lambda rows: model.scores(describe(rows)), model.threshold(OWN_FMR))

    return enrol


def plain_scorer(matcher: Matcher, samples: Samples, standardise: bool) -> Scorer:
    """The method's own scores, as its paper defines them.

    Each fold's model has a scale of its own. To pool their scores, `standardise` them by how
    strangers scored in training.
    """
    median, upper = matcher.threshold(0.5), matcher.threshold(0.16)
    centre, spread = (median, max(upper - median, 1e-12)) if standardise else (0, 1)

    def enrol(ears: Sequence[Labels]) -> Enrolment:
        templates = np.array([matcher.enrol(samples.crops[rows]) for rows in ears])

        def score(rows: Labels) -> Vectors:
            scores = matcher.compare(matcher.describe(samples.crops[rows]), templates)
            return np.asarray((scores - centre) / spread)

        return Enrolment(score, (matcher.threshold(OWN_FMR) - centre) / spread)

    return enrol


def cosine_scorer(embeddings: Vectors, rows: Labels) -> Scorer:
    """For the samples of these rows. An ear's template is the mean of its unit vectors."""
    units = np.zeros((rows.max() + 1, embeddings.shape[1]), np.float32)
    units[rows] = _unit(embeddings)

    def enrol(ears: Sequence[Labels]) -> Enrolment:
        templates = _unit(np.array([units[own].mean(axis=0) for own in ears]))
        return Enrolment(lambda probes: units[probes] @ templates.T)

    return enrol


def _unit(vectors: Vectors) -> Vectors:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-12))
