"""Hair: a streaked shell over the scalp, and loose locks that may cross the ears."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from drivers.simulator.mesh import Floats, Mesh, bump, curve, loft, mottle, ramp, tube
from drivers.simulator.people.covering import Covering
from drivers.simulator.people.head import Head

_CENTRE = np.array([0, 3.0, 0.5])
_STRANDS, _SCALP_ROWS, _HANGING_ROWS = 280, 40, 8


@dataclass(frozen=True)
class Hairstyle:
    thickness_cm: float
    hang_cm: float
    """How far it falls below the ears."""
    over_ear: float
    """The share of the ear's height that it hides."""
    loose_locks: int

    @classmethod
    def draw(cls, rng: np.random.Generator) -> Self:
        if rng.random() < 0.35:
            return cls(rng.uniform(0.5, 1.3), rng.uniform(3, 14), 0.0, 2)
        return cls(rng.choice([0.08, 0.3, 0.6, 0.9, 1.2]), 0.0, 0.0, 0)

    def on_another_day(self, rng: np.random.Generator) -> Self:
        """Grown or cut, tied up or let down."""
        thickness_cm = self.thickness_cm * rng.uniform(0.7, 1.3)
        fringe = rng.uniform(0, 0.18) if rng.random() < 0.25 * thickness_cm else 0.0
        locks = rng.poisson(self.loose_locks + 0.5 * thickness_cm)
        return type(self)(thickness_cm, self.hang_cm * (rng.random() < 0.7), fringe, locks)


def grow_hair(head: Head, style: Hairstyle, rng: np.random.Generator) -> list[Covering]:
    warmth = np.clip(0.85 - 0.3 * style.thickness_cm + rng.normal(0, 0.08), 0.25, 0.9)
    locks = [_lock(head, warmth, rng) for _ in range(2 * style.loose_locks)]
    return [_shell(head, style, warmth, rng), *locks]


def _shell(head: Head, style: Hairstyle, warmth: float, rng: np.random.Generator) -> Covering:
    """Each column of the grid is a strand, combed down and back from the crown."""
    ear = head.left_ear
    (_, ear_bottom, ear_back), (ear_outside, ear_top, ear_front) = ear.min(0), ear.max(0)
    down = np.linspace(0.01, 2.45, _SCALP_ROWS)[:, None] + np.zeros(_STRANDS)
    root = np.linspace(-np.pi, np.pi, _STRANDS, endpoint=False)
    turn = root + np.sin(root) * rng.uniform(0, 0.8) * (down - 1.2)
    turn += rng.uniform(0.01, 0.06) * mottle(
        np.dstack([np.sin(turn), np.cos(turn), down]), 0.9, rng
    )
    rays = np.dstack([np.sin(down) * np.sin(turn), np.cos(down), np.sin(down) * np.cos(turn)])
    scalp = _CENTRE + rays * _skull_radius(head, rays)[..., None]

    y, z = scalp[..., 1], scalp[..., 2]
    hem = ear_top - style.over_ear * (ear_top - ear_bottom)
    tucked = style.over_ear == 0
    hairline_z_y = [
        (ear_back - 4, -5.5 if style.hang_cm else rng.uniform(-5.5, -3)),
        (ear_back - 0.6, min(ear_bottom + rng.uniform(-1, 2), hem)),
        (ear_back + 0.4, hem - 0.8 * tucked),
        (ear_front - 0.6, hem + rng.uniform(-0.5, 0.4) * tucked),
        (ear_front + 0.4, min(ear_top - rng.uniform(0.5, 4), hem)),
        (ear_front + 1.8, min(ear_top - rng.uniform(0.5, 3), hem)),
        (ear_front + 3.5, ear_top + 2.5),
        (ear_front + 6, rng.uniform(6, 10)),
    ]
    ragged = rng.normal(0, 0.2 + 0.2 * style.thickness_cm, _STRANDS)
    depth_cm = y - np.interp(z, *np.transpose(hairline_z_y)) + ragged
    hanging = (style.hang_cm > 0) * ramp(z, ear_back + 0.3, ear_back - 1.5)
    body = np.maximum(ramp(depth_cm, -0.3, 1.0 + 2 * style.thickness_cm), hanging)

    streaks = mottle(np.dstack([root + 0 * down, down]), (0.07, 1.3), rng)
    clumps = mottle(np.dstack([root + 0 * down, down]), (0.4, 1.5), rng)
    lift_cm = 0.12 + body * style.thickness_cm * (1 + 0.12 * clumps + 0.06 * streaks)
    points = scalp + rays * lift_cm[..., None]
    if not tucked:
        drape = np.minimum(2 * bump(scalp[..., 1:], ear.mean(0)[1:] - (1, 0), (5, 3.2)), 1)
        drape *= np.maximum(ear_outside + 0.25 - np.abs(points[..., 0]), 0)
        points[..., 0] += np.sign(points[..., 0]) * drape * ramp(np.abs(scalp[..., 0]), 2, 5)
    shade = warmth + rng.uniform(0.02, 0.06) * streaks + rng.uniform(0.03, 0.08) * clumps
    heat = 1 + (np.minimum(shade, 1) - 1) * (0.25 + 0.75 * body)
    covered = depth_cm > 0

    if style.hang_cm:
        # Long hair leaves the scalp at its widest and falls straight.
        widest = _SCALP_ROWS * 2 // 3
        falls = hanging[widest] > 0.3
        points[widest:, falls, ::2] = points[widest, falls, ::2]
        covered[widest:, falls] = True
        drop = np.linspace(0, 1, _HANGING_ROWS + 1)[1:, None] * (style.hang_cm + 4 * ragged)
        points = np.concatenate([points, points[-1] - drop[..., None] * [0, 1, 0]])
        heat = np.concatenate([heat, heat[-1] * np.exp(-drop / 14)])
        covered = np.concatenate([covered, np.tile(falls, (_HANGING_ROWS, 1))])

    grid = loft(points)
    kept = grid.triangles[covered.ravel()[grid.triangles].all(axis=1)]
    return Covering(Mesh(grid.vertices, kept).two_sided(), heat.ravel())


def _skull_radius(head: Head, rays: Floats) -> Floats:
    """How far the skull reaches from its centre along each ray."""

    def cell(directions: Floats) -> tuple[Floats, Floats]:
        x, y, z = np.moveaxis(directions, -1, 0)
        return np.arccos(y) / np.pi * 16, np.abs(np.arctan2(x, z)) / np.pi * 16

    offsets = head.skull[head.skull[:, 1] > -6] - _CENTRE
    radii = np.linalg.norm(offsets, axis=1)
    rows, columns = cell(offsets / radii[:, None])
    reach = np.zeros((17, 17), np.float32)
    np.maximum.at(reach, (np.rint(rows).astype(int), np.rint(columns).astype(int)), radii)
    reach[0] = reach[0].max()
    while not reach.all():
        reach = np.where(reach > 0, reach, cv2.dilate(reach, np.ones((3, 3))))
    rows, columns = (np.asarray(axis, np.float32) for axis in cell(rays))
    smooth = cv2.GaussianBlur(reach, (3, 3), 0.6)
    return np.asarray(
        cv2.remap(smooth, columns, rows, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
    )


def _lock(head: Head, warmth: float, rng: np.random.Generator) -> Covering:
    (inside, _, _), (outside, top, front) = head.left_ear.min(0), head.left_ear.max(0)
    start = np.array([inside + 1.2, top + 2, front + rng.uniform(-2.5, 2.5)])
    fall = np.array([0, -rng.uniform(3, 8), rng.uniform(-4, 1)])
    controls = start + np.linspace(0, 1, 4)[:, None] * fall + rng.normal(0, 0.4, (4, 3))
    controls[1:, 0] = outside + rng.uniform(-0.3, 0.3)
    path = curve(controls * [rng.choice([-1, 1]), 1, 1], rounds=2)
    mesh = tube(path, np.linspace(rng.uniform(0.04, 0.13), 0.02, len(path)))
    return Covering(mesh, np.full(len(mesh.vertices), warmth * rng.uniform(0.7, 1.1)))
