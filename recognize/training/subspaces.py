"""Learns linear projections from features and their ears. Only training imports this."""

from typing import Any, Self

import numpy as np
import scipy.linalg
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.utils import Tags
from sklearn.utils.validation import check_is_fitted, validate_data

from recognize.arrays import Labels, Vectors
from recognize.ears import CROP_SHAPE
from recognize.matching.methods import Recipe
from recognize.samples import group_means

Matrix = NDArray[Any]

_EARS_FOR_DISTANT_CELLS = 2000
"""With so many training ears, half of the covariance between distant cells is believed."""


def fit_basis(
    recipe: Recipe, grid: tuple[int, int], centred: Vectors, ears: Labels, visits: Labels
) -> Matrix:
    """(features, dimensions), for the subspace that the recipe names."""
    if not group_means(centred, ears)[1].any():
        raise ValueError(
            "No ear's training images differ from one another, so there is nothing to learn from. "
            "Use several different images of each ear."
        )
    match recipe.subspace:
        case "pca":
            return _principal_axes(centred, recipe.dimensions)
        case "lda":
            return _fisher_axes(centred, ears, recipe.dimensions)
        case "dcva":
            return np.asarray(DCVA().fit(centred, ears).components_.T)
        case "wccn":
            return _whitening_axes(centred, ears, visits)
        case _:
            return _regularised_axes(centred, ears, visits, recipe.dimensions, grid)


class DCVA(TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """Discriminative common vectors (Cevikalp, Neamtu, Wilkes and Barkana, 2005).

    Removes every direction in which a class varies, which leaves each class a single point, and
    keeps the span of those points.

    With more samples than features no direction would be left. Then only the stronger half of the
    directions is removed, classes no longer shrink to points, and `exact_` is False.
    """

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        features, classes = validate_data(self, X, y, dtype=float, ensure_min_samples=2)
        self.mean_ = features.mean(axis=0)
        means, residuals = group_means(features, np.unique(classes, return_inverse=True)[1])
        varying = np.count_nonzero(np.ptp(features, axis=0))
        self.exact_ = len(features) - 1 <= varying
        within = _span(residuals)[: None if self.exact_ else varying // 2]
        means -= means.mean(axis=0)
        self.components_ = _span(means - means @ within.T @ within)
        return self

    def transform(self, X: ArrayLike) -> Matrix:
        check_is_fitted(self)
        return np.asarray((validate_data(self, X, reset=False) - self.mean_) @ self.components_.T)

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.target_tags.required = True
        return tags


def _span(rows: Matrix) -> Matrix:
    """Orthonormal rows with the same span, strongest first, from the smaller Gram matrix."""
    wide = len(rows) < rows.shape[1]
    energies, axes = np.linalg.eigh(rows @ rows.T if wide else rows.T @ rows)
    kept = np.flatnonzero(energies > energies[-1] * 1e-11)[::-1]
    axes = axes[:, kept].T
    return np.asarray(axes @ rows / np.sqrt(energies[kept, None]) if wide else axes)


def _principal_axes(centred: Vectors, dimensions: int) -> Matrix:
    dimensions = max(min(dimensions, len(centred) - 1, centred.shape[1]), 1)
    solver = PCA(dimensions, svd_solver="randomized", iterated_power=3, random_state=0)
    return np.asarray(solver.fit(centred).components_.T)


def _fisher_axes(centred: Vectors, ears: Labels, dimensions: int) -> Matrix:
    """LDA after PCA, which leaves two degrees of freedom a dimension to estimate scatter from."""
    axes = _principal_axes(centred, min(dimensions, (len(ears) - len(np.unique(ears))) // 2))
    return np.asarray(axes @ LinearDiscriminantAnalysis().fit(centred @ axes, ears).scalings_)


def _whitening_axes(centred: Vectors, ears: Labels, visits: Labels) -> Matrix:
    """Within-class covariance normalisation (Hatch et al., 2006), shrunk toward doing nothing."""
    residuals = _ear_residuals(centred, ears, visits)
    variances, axes = np.linalg.eigh(residuals.T @ residuals)
    trust = trust_in(ears, len(axes))
    return np.asarray(axes / np.sqrt(trust * variances / variances.mean() + 1 - trust))


def trust_in(ears: Labels, dimensions: int) -> float:
    """The weight of a covariance from so many ears, against its prior's."""
    return 1 / (1 + dimensions / len(set(ears)))


def _ear_residuals(centred: Vectors, ears: Labels, visits: Labels) -> Matrix:
    # Averaging frames cancels what varies within a visit. What a visit brings stays: double it.
    return np.asarray(2 * group_means(centred, ears)[1] - group_means(centred, visits)[1])


def _regularised_axes(
    centred: Vectors, ears: Labels, visits: Labels, dimensions: int, grid: tuple[int, int]
) -> Matrix:
    """LDA for few training people: it whitens how one ear varies, and assumes little else.

    Plain LDA keeps only what tells the training people apart. Here the total covariance takes
    the place of theirs, faded out between distant cells, where a small sample shows chance alone.
    Its axes are then local, and describe strangers as well as they do the training people.
    """
    residuals = _ear_residuals(centred, ears, visits)
    size = centred.shape[1]
    within = residuals.T @ residuals * (0.6 + 0.4 * _nearness(grid, size, reach_px=20))
    within[np.diag_indices(size)] += 0.3 * within.diagonal().mean()
    trust = trust_in(ears, _EARS_FOR_DISTANT_CELLS)
    total = centred.T @ centred * (trust + (1 - trust) * _nearness(grid, size, reach_px=10))
    strongest = (max(size - dimensions, 0), size - 1)
    strengths, axes = scipy.linalg.eigh(total, within, subset_by_index=strongest)
    # Evening the axes out a little keeps two strangers from matching on the first few alone.
    return np.asarray(axes * strengths.clip(1e-3 * strengths[-1]) ** -0.25)[:, ::-1]


def _nearness(grid: tuple[int, int], size: int, reach_px: float) -> Vectors:
    """(size, size): 1 within a cell, falling as a Gaussian of the distance between cells."""
    centres = np.argwhere(np.ones(grid)) * np.divide(CROP_SHAPE, grid)
    squared_px = np.square(centres[:, None] - centres).sum(axis=2)
    cells = np.arange(size) * len(centres) // size
    # Far cells get a true zero: denormal numbers would slow the eigensolver down.
    nearness = np.exp(-squared_px / (2 * reach_px**2)).round(6).astype(np.float32)
    return np.asarray(nearness[np.ix_(cells, cells)])
