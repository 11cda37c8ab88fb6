"""Bare heads: what every source gives, and the shipped generator."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from drivers.simulator.mesh import Floats, Mesh, bump, circle, join, loft, mottle, ramp
from drivers.simulator.people.pinna import Pinna, shape_pinna, vary_plan

Indices = NDArray[np.intp]


@dataclass(frozen=True)
class Head:
    """Skin from the crown to the base of the neck."""

    mesh: Mesh
    ears: tuple[Indices, Indices]
    """The vertices of the left and of the right ear."""
    freedom: Floats
    """For each vertex: 0 on the head, up to 1 on an ear with only air behind it."""
    canal_y_z: Floats

    @cached_property
    def skull(self) -> Floats:
        return np.delete(self.mesh.vertices, np.concatenate(self.ears), axis=0)

    @property
    def nose_tip(self) -> Floats:
        return np.asarray(self.mesh.vertices[self.mesh.vertices[:, 2].argmax()])

    @property
    def left_ear(self) -> Floats:
        return self.mesh.vertices[self.ears[0]]


HeadSource = Callable[[np.random.Generator], Head]


def generate_head(rng: np.random.Generator, unrelated_ears: bool = False) -> Head:
    """A head whose two ears are alike, as real pairs are, or else as unlike as two strangers'."""
    skull = _skull(rng)
    bare = join([skull, _neck(rng)])
    plan, folds_seed = vary_plan(rng), rng.integers(2**32)
    height_cm, lean = rng.normal(6.1, 0.42), np.radians(rng.normal(0, 5))
    canal = rng.normal((0.2, 0.9), 0.3)
    to_head = height_cm * np.array([[-np.sin(lean), -np.cos(lean)], [np.cos(lean), -np.sin(lean)]])
    surface = _side_surface(skull.vertices, canal)

    def place(pinna: Pinna) -> Mesh:
        y_z = canal + pinna.plan @ to_head
        return loft(np.dstack([surface(y_z) + pinna.rise * height_cm, y_z]))

    left, right = (
        shape_pinna(vary_plan(rng), rng)
        if unrelated_ears
        else shape_pinna(vary_plan(rng, plan, 0.3), np.random.default_rng(folds_seed))
        for _ in "lr"
    )
    # Press the skull just under the surface on which the ears stand.
    x, y_z = bare.vertices[:, 0], bare.vertices[:, 1:]
    under_ear = ramp(np.linalg.norm(y_z - canal, axis=1), 4.5, 2.5)
    dent = under_ear * np.sign(x) * np.maximum(np.abs(x) - surface(y_z) + 0.02, 0)
    dented = Mesh(bare.vertices - np.outer(dent, [1, 0, 0]), bare.triangles)

    mesh = join([place(left), place(right).mirrored(), dented])
    count = left.rise.size
    freedom = np.zeros(len(mesh.vertices))
    freedom[: 2 * count] = np.concatenate([left.freedom, right.freedom], axis=None)
    return Head(mesh, (np.arange(count), np.arange(count, 2 * count)), freedom, canal)


def _skull(rng: np.random.Generator) -> Mesh:
    """Cranium, face and jaw as blended ellipsoids, with the features pressed into the front."""
    down = np.linspace(0.001, np.pi - 0.001, 70)[:, None]
    turn = np.linspace(-np.pi, np.pi, 112, endpoint=False)
    turn = turn - 0.35 * np.sin(turn)  # more vertices on the face
    rays = np.dstack(
        np.broadcast_arrays(np.sin(down) * np.sin(turn), np.cos(down), np.sin(down) * np.cos(turn))
    )
    origin = np.array([0, 0.0, 3.5])
    blend = np.zeros(rays.shape[:2])
    for centre, radii in [
        ((0, 4.4, 0.3), (7.4, 8.4, 9.9)),
        ((0, -0.5, 0.0), (6.6, 7.5, 7.6)),
        ((0, -1.2, 4.2), (6.2, 7.6, 6.4)),
        ((0, -3.6, 5.4), (4.8, 5.4, 5.0)),
    ]:
        size = np.array(radii) * rng.normal(1, 0.03, 3)
        start, along = (origin - centre) / size, rays / size
        square, cross = np.square(along).sum(axis=2), along @ start
        root = np.sqrt(np.maximum(cross**2 - square * (start @ start - 1), 0))
        blend += (np.maximum(root - cross, 0) / square) ** 14
    points = origin + rays * blend[..., None] ** (1 / 14)

    face = np.dstack([np.abs(points[..., 0]), points[..., 1]])
    forward = np.zeros(blend.shape)
    for centre_x_y, radii_x_y, depth_cm in [
        ((0, 0.0), (1.15, 1.15), 1.75),  # nose tip
        ((0, 2.0), (0.8, 1.6), 0.85),  # bridge
        ((1.4, -0.5), (0.6, 0.6), 0.6),  # wings of the nose
        ((3.1, 3.4), (1.8, 1.1), -0.9),  # eye sockets
        ((3.2, 3.3), (1.1, 0.5), 0.4),  # eyelids
        ((0, -2.9), (2.0, 0.6), 0.55),  # upper lip
        ((0, -3.6), (2.4, 0.22), -0.45),  # mouth
        ((0, -4.2), (1.8, 0.5), 0.45),  # lower lip
        ((0, -7.3), (2.0, 1.2), 0.7),  # chin
    ]:
        forward += depth_cm * rng.normal(1, 0.15) * bump(face, centre_x_y, radii_x_y)
    points[..., 2] += forward * ramp(points[..., 2], 4, 7)
    return loft(points)


def _neck(rng: np.random.Generator) -> Mesh:
    y = np.linspace(0, -16, 28)[:, None]
    radius = rng.normal(5.6, 0.4) + 0.02 * (y + 7) ** 2 * np.where(y < -7, 1, 0.5)
    z, x = circle(64).T
    rings = np.dstack(np.broadcast_arrays(radius * x, y, 1.05 * radius * z + 0.14 * y - 0.2))
    rings[..., ::2] += 0.06 * mottle(rings, (4, 14, 4), rng)[..., None]
    return loft(rings)


def _side_surface(vertices: Floats, near_y_z: Floats) -> Callable[[Floats], Floats]:
    """x as a quadratic in y and z, fitted to the left side of the skull."""

    def terms(y_z: Floats) -> Floats:
        y, z = np.moveaxis(y_z, -1, 0)
        return np.stack([np.ones_like(y), y, z, y * y, y * z, z * z], axis=-1)

    patch = vertices[(vertices[:, 0] > 0) & (np.hypot(*(vertices[:, 1:] - near_y_z).T) < 3)]
    fit = np.linalg.lstsq(terms(patch[:, 1:]), patch[:, 0])[0]
    return lambda y_z: terms(y_z) @ fit
