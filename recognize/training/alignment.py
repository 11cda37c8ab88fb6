"""Learns an aligner's regressions, with no landmarks to label.

They learn from known warps of crops that were first aligned with one another.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from recognize.arrays import Crops, Labels, Vectors
from recognize.matching.alignment import Aligner, coarse_shape, improve
from recognize.matching.warps import SPREAD, Warps, random_changes, to_warps
from recognize.progress import Progress
from recognize.samples import group_means

JOINT_ROUNDS = (1.2,) * 4 + (0.7,) * 4
SAME_EAR_ROUNDS = 4
VIEWS_PER_REGRESSION = 4000


def add_regressions(
    aligner: Aligner,
    sizes: Sequence[float],
    crops: Crops,
    ears: Labels,
    rng: np.random.Generator,
    progress: Progress,
) -> Aligner:
    """Each learns to undo changes of one of these sizes, as multiples of `SPREAD`."""
    _, warps = aligner.find(crops)
    # A regression too stiff to remember single crops pulls each of them towards the average ear.
    for size in progress(() if aligner.network else JOINT_ROUNDS, "Aligning ears"):
        stage = _regress(crops, warps, size, 10.0, rng)
        warps = improve(crops, improve(crops, warps, stage), stage)
        warps = warps @ np.linalg.inv(warps.mean(axis=0)) @ aligner.start
    for _ in range(SAME_EAR_ROUNDS):
        warps = _pull_together(crops, warps, ears)
    return replace(aligner, stages=np.array([_regress(crops, warps, at, 1.0, rng) for at in sizes]))


def _regress(
    crops: Crops, warps: Warps, size: float, stiffness: float, rng: np.random.Generator
) -> Vectors:
    """Ridge regression from a displaced view to the change that undoes the displacement."""
    rows = np.arange(max(VIEWS_PER_REGRESSION, len(crops))) % len(crops)
    changes = random_changes(len(rows), size, rng)
    shapes = coarse_shape(crops[rows], warps[rows] @ to_warps(-changes))
    mean = shapes.mean(axis=0)
    shapes -= mean
    scatter = (shapes.T @ shapes).astype(float)
    scatter += (stiffness * scatter.diagonal().mean() + 1e-9) * np.eye(len(scatter))
    weights = np.linalg.solve(scatter, shapes.T @ changes)
    # The penalty shortens every step. Keep its directions, and restore their length.
    steps = shapes @ weights
    weights *= (steps * changes).sum(axis=0) / (np.square(steps).sum(axis=0) + 1e-12)
    return np.vstack([weights, -mean @ weights]).astype(np.float32)


def _pull_together(crops: Crops, warps: Warps, ears: Labels) -> Warps:
    """One damped Gauss-Newton step of each crop towards the mean shape of its own ear."""
    _, misfits = group_means(coarse_shape(crops, warps), ears)
    slopes = np.stack(
        [
            coarse_shape(crops, warps @ to_warps(step))
            - coarse_shape(crops, warps @ to_warps(-step))
            for step in np.diag(SPREAD / 2)
        ],
        axis=1,
    )
    curvature = slopes @ slopes.mT
    damping = 0.02 * curvature.diagonal(axis1=1, axis2=2).mean(axis=1) + 1e-9
    curvature += damping[:, None, None] * np.eye(len(SPREAD))
    changes = -np.linalg.solve(curvature, slopes @ misfits[..., None])[..., 0] * SPREAD
    return warps @ to_warps(group_means(changes, ears)[1])
