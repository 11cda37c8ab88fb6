"""Brings every ear to one position, size, tilt and width, with no landmarks to label.

A few linear regressions in turn read the remaining change of view off a coarse HOG (supervised
descent: Xiong and De la Torre, 2013). They learn from known warps of crops that were first aligned
with one another.
"""

from dataclasses import dataclass

import numpy as np

from recognize.arrays import Crops, Labels, Vectors
from recognize.descriptors.hog import signed_hog
from recognize.matching.warps import SPREAD, Warps, no_warps, random_changes, to_warps, warp_crops
from recognize.progress import Progress
from recognize.samples import group_means

JOINT_ROUNDS = (1.2,) * 4 + (0.7,) * 4
STAGES = (1.6, 1.0, 0.5, 0.5)
"""The size of the changes that each regression learns to undo, as multiples of `SPREAD`."""
SAME_EAR_ROUNDS = 4
VIEWS_PER_REGRESSION = 2000
LARGEST_STEP = 6 * SPREAD
"""Keeps the warp finite and invertible on a crop that shows no ear."""


@dataclass(frozen=True, eq=False)
class Aligner:
    stages: Vectors
    """(stages, features + 1, 6); the last row of each is its intercept."""

    def find(self, crops: Crops) -> Warps:
        warps = no_warps(len(crops))
        for stage in self.stages:
            warps = _improve(crops, warps, stage)
        return warps


def train_aligner(
    crops: Crops, ears: Labels, rng: np.random.Generator, progress: Progress
) -> Aligner:
    warps = no_warps(len(crops))
    # A regression too stiff to remember single crops pulls each of them towards the average ear.
    for size in progress(JOINT_ROUNDS, "Aligning ears"):
        stage = _regress(crops, warps, size, 10.0, rng)
        warps = _improve(crops, _improve(crops, warps, stage), stage)
        warps = warps @ np.linalg.inv(warps.mean(axis=0))
    for _ in range(SAME_EAR_ROUNDS):
        warps = _pull_together(crops, warps, ears)
    return Aligner(np.array([_regress(crops, warps, size, 1.0, rng) for size in STAGES]))


def _shape(crops: Crops, warps: Warps) -> Vectors:
    return signed_hog(warp_crops(crops, warps), cell_px=10)


def _improve(crops: Crops, warps: Warps, stage: Vectors) -> Warps:
    change = _shape(crops, warps) @ stage[:-1] + stage[-1]
    return warps @ to_warps(np.clip(change, -LARGEST_STEP, LARGEST_STEP))


def _regress(
    crops: Crops, warps: Warps, size: float, stiffness: float, rng: np.random.Generator
) -> Vectors:
    """Ridge regression from a displaced view to the change that undoes the displacement."""
    rows = np.arange(max(VIEWS_PER_REGRESSION, len(crops))) % len(crops)
    changes = random_changes(len(rows), size, rng)
    shapes = _shape(crops[rows], warps[rows] @ to_warps(-changes))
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
    _, misfits = group_means(_shape(crops, warps), ears)
    slopes = np.stack(
        [
            _shape(crops, warps @ to_warps(step)) - _shape(crops, warps @ to_warps(-step))
            for step in np.diag(SPREAD / 2)
        ],
        axis=1,
    )
    curvature = slopes @ slopes.mT
    damping = 0.02 * curvature.diagonal(axis1=1, axis2=2).mean(axis=1) + 1e-9
    curvature += damping[:, None, None] * np.eye(len(SPREAD))
    changes = -np.linalg.solve(curvature, slopes @ misfits[..., None])[..., 0] * SPREAD
    return warps @ to_warps(group_means(changes, ears)[1])
