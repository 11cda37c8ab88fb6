"""One descriptor, projected and made ready for its distance."""

from dataclasses import dataclass

import numpy as np

from recognize.arrays import Labels, Vectors
from recognize.descriptors.catalogue import NETWORK, find_descriptor
from recognize.ears import CROP_SHAPE
from recognize.matching.alignment import Views
from recognize.matching.methods import Recipe
from recognize.matching.similarities import SIMILARITIES


@dataclass(frozen=True, eq=False)
class Channel:
    recipe: Recipe
    selection: Labels | None = None
    """The filters that the descriptor chose in training."""
    mean: Vectors | None = None
    basis: Vectors | None = None
    cohort: Vectors | None = None
    """The covariance of the training ears' unit vectors: all that score normalisation needs."""

    def extract(self, views: Views) -> Vectors:
        if self.recipe.descriptor == NETWORK:
            return views.embeddings
        descriptor = find_descriptor(self.recipe.descriptor)
        chosen = () if self.selection is None else (self.selection,)
        features = descriptor.extract(views.images.reshape(-1, *CROP_SHAPE), *chosen)
        features = np.asarray(features, np.float32).reshape(*views.images.shape[:2], -1)
        # Square roots make Euclidean distance between histograms Hellinger's.
        if self.recipe.subspace and descriptor.distance != "euclidean":
            features = np.sqrt(features)
        return np.asarray(features.mean(axis=1))

    def project(self, features: Vectors) -> tuple[Vectors, Vectors]:
        """Their vectors, and the energy of each in the subspace, where training crops have 1."""
        if self.mean is None or self.basis is None:
            return self._rescale(features), np.zeros(len(features), np.float32)
        projected = (features - self.mean) @ self.basis
        return self._rescale(projected), np.square(projected).sum(axis=1)

    def pool(self, vectors: Vectors) -> Vectors:
        """One ear's vectors, (N, D), as its template, (1, D)."""
        return self._rescale(vectors.mean(axis=0, keepdims=True))

    def compare(self, probes: Vectors, templates: Vectors) -> Vectors:
        similarity = SIMILARITIES[self.recipe.distance]
        return similarity(np.ascontiguousarray(probes), np.ascontiguousarray(templates))

    def _rescale(self, vectors: Vectors) -> Vectors:
        """Unit length for a cosine, then divided by the root of the spread of its cohort scores.

        So a product of two vectors is their cosine over the geometric mean of the two spreads, and
        an ear that resembles everybody, such as one under hair, stops attracting strangers.
        """
        if self.recipe.distance != "cosine":
            return vectors
        vectors = vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + np.float32(1e-12))
        if self.cohort is not None:
            variances = (vectors @ self.cohort * vectors).sum(axis=1, keepdims=True)
            vectors /= (variances + np.float32(1e-6)) ** 0.25
        return np.asarray(vectors)
