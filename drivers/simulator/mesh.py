"""Triangle meshes, and the few ways in which the simulator builds them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.floating[Any]]


@dataclass(frozen=True)
class Mesh:
    vertices: Floats
    triangles: NDArray[np.int32]
    """Anticlockwise seen from outside."""

    @cached_property
    def normals(self) -> Floats:
        first, second, third = self.vertices[self.triangles.T]
        faces = np.cross(second - first, third - first)
        sums = np.stack([self._sum_at_vertices(axis) for axis in faces.T], axis=1)
        return np.asarray(sums / (np.linalg.norm(sums, axis=1, keepdims=True) + 1e-12))

    def smoothed(self, values: Floats, rounds: int) -> Floats:
        """Vertex values, each averaged with its neighbours `rounds` times."""
        weights = 3 * np.maximum(self._sum_at_vertices(np.ones(len(self.triangles))), 1)
        first, second, third = self.triangles.T
        for _ in range(rounds):
            values = self._sum_at_vertices(values[first] + values[second] + values[third]) / weights
        return values

    def mirrored(self) -> "Mesh":
        return Mesh(self.vertices * [-1, 1, 1], self.triangles[:, ::-1])

    def two_sided(self) -> "Mesh":
        """The same surface, also visible from within."""
        return replace(self, triangles=np.concatenate([self.triangles, self.triangles[:, ::-1]]))

    def _sum_at_vertices(self, by_triangle: Floats) -> Floats:
        sums = np.bincount(self.triangles.ravel(), by_triangle.repeat(3), len(self.vertices))
        return np.asarray(sums, np.float64)


def join(meshes: Sequence[Mesh]) -> Mesh:
    starts = np.cumsum([0, *(len(mesh.vertices) for mesh in meshes[:-1])], dtype=np.int32)
    return Mesh(
        np.concatenate([mesh.vertices for mesh in meshes]),
        np.concatenate([m.triangles + start for m, start in zip(meshes, starts, strict=True)]),
    )


def loft(rings: Floats) -> Mesh:
    """Skin closed rings, shaped (rings, points, 3), that run anticlockwise seen from the first."""
    here = np.arange(rings.size // 3, dtype=np.int32).reshape(rings.shape[:2])
    beside = np.roll(here, -1, axis=1)
    corners = [here[:-1], here[1:], beside[1:], here[:-1], beside[1:], beside[:-1]]
    return Mesh(rings.reshape(-1, 3), np.stack(corners, axis=-1).reshape(-1, 3))


def tube(path: Floats, radius_cm: ArrayLike) -> Mesh:
    """A rod along a path of points."""
    along = np.gradient(path, axis=0)
    across = np.cross(along, [0.9, 0.1, 0.4])
    axes = np.stack([across, np.cross(across, along)], axis=1)
    axes /= np.linalg.norm(axes, axis=2, keepdims=True) + 1e-12
    return loft(path[:, None] + np.reshape(radius_cm, (-1, 1, 1)) * (circle(6) @ axes))


def circle(points: int) -> Floats:
    turn = np.linspace(0, 2 * np.pi, points, endpoint=False)
    return np.stack([np.cos(turn), np.sin(turn)], axis=1)


def curve(controls: ArrayLike, closed: bool = False, rounds: int = 3) -> Floats:
    """A smooth line guided by control points (Chaikin's corner cutting)."""
    points = np.asarray(controls, np.float64)
    for _ in range(rounds):
        following = np.roll(points, -1, axis=0)
        cut = np.stack([3 * points + following, points + 3 * following], axis=1) / 4
        cut = cut.reshape(-1, points.shape[1])
        points = cut if closed else np.concatenate([points[:1], cut[:-2], points[-1:]])
    return points


def bump(points: Floats, centre: ArrayLike, radii: ArrayLike) -> Floats:
    """A Gaussian patch: 1 at the centre."""
    offsets = (points - np.asarray(centre)) / radii
    return np.asarray(np.exp(-np.einsum("...i,...i", offsets, offsets)))


def ramp(values: Floats, start: float, end: float) -> Floats:
    """Rises smoothly from 0 at `start` to 1 at `end`."""
    share = np.clip((values - start) / (end - start), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def mottle(points: Floats, wavelength: ArrayLike, rng: np.random.Generator) -> Floats:
    """Smooth noise of unit variance through space; the wavelength may differ by axis."""
    waves = rng.normal(0, 3.6, (12, points.shape[-1])) / np.asarray(wavelength, np.float64)
    phases = points.astype(np.float32) @ waves.T.astype(np.float32)
    phases += 2 * np.pi * rng.random(12, np.float32)
    return np.asarray(np.sin(phases) @ np.full(12, 6**-0.5, np.float32))
