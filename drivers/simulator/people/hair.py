"""Hair: translucent locks and single strands, combed over the scalp and round or over the ears."""

from dataclasses import dataclass, replace
from typing import Self

import cv2
import numpy as np

from drivers.simulator.mesh import Floats, bump, mottle, ramp
from drivers.simulator.people.head import Head

_CENTRE = np.array([0, 3.0, 0.5], np.float32)
_ROOTS, _POINTS, _STRANDS_A_LOCK = 1100, 9, 4


@dataclass(frozen=True)
class Hairstyle:
    length_cm: float
    thickness_cm: float
    """How far it stands off the scalp."""
    curl: float
    """0 is straight and 1 tightly curled."""
    over_ear: float = 0.0
    """The share of the ear's height that it hides."""

    @classmethod
    def draw(cls, rng: np.random.Generator) -> Self:
        shaved, short, long = (0.8, 0.1), (3.5, 0.6), (12.0, 0.9)
        typical = [shaved, short, long][rng.choice(3, p=[0.15, 0.5, 0.35])]
        length_cm, thickness_cm = typical * rng.lognormal(0, 0.3, 2)
        return cls(length_cm, thickness_cm, rng.random() ** 2.5)

    def on_another_day(self, rng: np.random.Generator) -> Self:
        """Grown or cut, tucked back or fallen forward."""
        growth = rng.uniform(0.75, 1.25)
        return replace(
            self,
            length_cm=growth * self.length_cm,
            thickness_cm=growth * self.thickness_cm,
            over_ear=rng.uniform(0, 0.22) * (rng.random() < 0.2 * self.thickness_cm),
        )


@dataclass(frozen=True)
class Hair:
    """Lines in the order in which to paint them, from the scalp outward."""

    points: Floats
    """(lines, points, 3)."""
    warmth: Floats
    """(lines, points): 0 looks as warm as the room, 1 as warm as skin."""
    opacity: Floats
    """(lines, points)."""
    width_cm: Floats
    """(lines,)."""


def grow_hair(head: Head, style: Hairstyle, rng: np.random.Generator) -> Hair:
    scalp = _Scalp(head, rng)
    roots = scalp.roots(rng)
    layer = np.sort(rng.random(len(roots), np.float32))
    locks = _comb(scalp, roots, layer, style, rng)
    # A lock ends soon after it passes the hairline, but for a few strays and long hair at the back.
    overhang_cm = rng.exponential(0.05 + 0.25 * style.thickness_cm, (len(locks), 1))
    hanging = ramp(locks[..., 2] - 0.3 * locks[..., 1], scalp.ear_back + 1.5, scalp.ear_back)
    overhang_cm = overhang_cm + max(style.length_cm - 6, 0) * rng.uniform(0, 2) * hanging
    opacity = np.minimum.accumulate(ramp(scalp.depth_cm(locks) + overhang_cm, -0.4, 0.4), axis=1)
    opacity *= np.interp(range(_POINTS), (0, 1.5, _POINTS - 3, _POINTS - 1), (0, 1, 1, 0))
    opacity *= rng.uniform(0.45, 1.0)
    if style.over_ear:
        fringe = _fringe(head, style.over_ear, rng)
        locks = np.concatenate([locks, fringe])
        layer = np.concatenate([layer, np.sort(rng.uniform(0, 0.8, len(fringe)))])
        fading = np.interp(range(_POINTS), (0, 3, _POINTS - 2, _POINTS - 1), (0, 1, 1, 0))
        opacity = np.concatenate([opacity, np.tile(fading, (len(fringe), 1))])

    # Hair is as warm as the air in it, which cools with the distance from the scalp.
    along = np.linspace(0.4, 1, _POINTS)
    cooling = min(0.1 + 0.22 * style.thickness_cm, 0.7 * style.thickness_cm) * rng.lognormal(
        -0.1, 0.4
    )
    exposure = 0.25 + layer[:, None] * along * rng.lognormal(0, 0.35, (len(locks), 1))
    exposure *= np.exp(0.25 * mottle(locks, 5, rng)) + 0.15 * np.maximum(-4 - locks[..., 1], 0)
    lock_width_cm = min(0.1 + 0.16 * style.length_cm, 0.75) * rng.uniform(0.5, 1.3, len(locks))

    shape = (len(locks), 1 + _STRANDS_A_LOCK)
    is_strand = np.arange(shape[1]) > 0
    start, drift = rng.normal(0, 0.27, (2, *shape, 1, 3)).astype(np.float32) * (0.4, 1, 1)
    drift *= min(style.length_cm / 4, 1)
    spread = (start + drift * np.linspace(-1, 1, _POINTS)[:, None]) * is_strand[:, None, None]
    strand_exposure = np.where(is_strand, rng.lognormal(0.35, 0.6, shape), 1)[..., None]
    width_cm = np.where(is_strand, rng.uniform(0.03, 0.12, shape), lock_width_cm[:, None])
    return Hair(
        (locks[:, None] + spread).reshape(-1, _POINTS, 3),
        np.exp(-cooling * exposure[:, None] * strand_exposure).reshape(-1, _POINTS),
        opacity.repeat(shape[1], axis=0),
        width_cm.ravel(),
    )


class _Scalp:
    def __init__(self, head: Head, rng: np.random.Generator) -> None:
        (_, bottom, back), (_, top, front) = head.left_ear.min(0), head.left_ear.max(0)
        self.ear_back, self.ear_centre = back, head.left_ear.mean(axis=0)[1:]
        clear = rng.uniform(-0.6, 0.6)
        self._hairline_z_y = np.transpose(
            [
                (back - 4, rng.uniform(-6, -3.5)),
                (back - 1.2 - clear, bottom + rng.uniform(-1, 2)),
                (back + 0.3 - clear, top - 1),
                (back + 2, top + 0.3 + clear),
                (front - 0.7, top + clear),
                (front + 0.3, top - rng.uniform(0.5, 4)),
                (front + 1.6, top - rng.uniform(0.5, 3)),
                (front + 3.2, top + 2.5),
                (front + 6, rng.uniform(7, 12)),
            ]
        )
        offsets = head.skull - _CENTRE
        offsets = offsets[offsets[:, 1] > -10]
        rows, columns = np.rint(self._cell(offsets)).astype(int)
        reach = np.zeros((25, 25), np.float32)
        np.maximum.at(reach, (rows, columns), np.linalg.norm(offsets, axis=1).astype(np.float32))
        reach[0] = reach[0].max()
        while not reach.all():
            reach = np.where(reach > 0, reach, cv2.dilate(reach, np.ones((3, 3))))
        self._reach = cv2.GaussianBlur(reach, (3, 3), 0.6)

    def roots(self, rng: np.random.Generator) -> Floats:
        """Spread over the scalp, and most densely on its sides, which the camera sees best."""
        rays = rng.standard_normal((_ROOTS, 3), np.float32) * np.array([1.6, 1, 1], np.float32)
        points = _CENTRE + rays * (self.radius_cm(rays) / np.linalg.norm(rays, axis=1))[:, None]
        return np.asarray(points[self.depth_cm(points) > 0])

    def depth_cm(self, points: Floats) -> Floats:
        """How far above the hairline."""
        return np.asarray(points[..., 1] - np.interp(points[..., 2], *self._hairline_z_y))

    def radius_cm(self, rays: Floats) -> Floats:
        """How far the skull reaches from its centre along each ray."""
        rows, columns = np.asarray(self._cell(rays), np.float32)[:, None]
        radii = cv2.remap(self._reach, columns, rows, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
        return np.asarray(radii[0])

    @staticmethod
    def _cell(rays: Floats) -> Floats:
        x, y, z = rays.T
        angles = np.stack([np.arctan2(np.hypot(x, z), y), np.arctan2(np.abs(x), z)])
        return np.asarray(angles * (24 / np.pi))


def _comb(
    scalp: _Scalp, roots: Floats, layer: Floats, style: Hairstyle, rng: np.random.Generator
) -> Floats:
    """Each lock's path: down and back, in waves, and parting round the ear."""
    backward = rng.uniform(-0.3, 1.5)
    comb = np.array([0, -np.cos(backward), -np.sin(backward)])
    step_cm = style.length_cm / (1 + style.curl) / (_POINTS - 1)
    steps_cm = step_cm * rng.uniform(0.5, 1.3, (len(roots), 1))
    waves = rng.normal(0, 0.35 + 1.6 * style.curl, (3, 3, 4))
    phases = rng.uniform(0, 2 * np.pi, (3, 4))
    wayward = rng.normal(0, 0.12 + 0.3 * style.curl, roots.shape)
    above_ear = np.add(scalp.ear_centre, (3, 0))
    path = [roots]
    for along in np.linspace(0, 1, _POINTS)[1:]:
        here = path[-1]
        swirl = np.sin(here @ waves.reshape(3, -1) + phases.ravel()).reshape(-1, 3, 4).sum(axis=2)
        heading = comb + wayward + (0.12 + 0.7 * style.curl) * swirl
        heading[:, 1] -= 2 * ramp(here[:, 2], -2, -7) + 2 * ramp(here[:, 1], 2, -2)
        heading[:, 2] -= 1.5 * bump(here[:, 1:], above_ear, 2.2) * (backward > 0.4)
        rays = here + steps_cm * heading / np.linalg.norm(heading, axis=1, keepdims=True) - _CENTRE
        radius = np.linalg.norm(rays, axis=1)
        tucked = ramp(np.linalg.norm(here[:, 1:] - scalp.ear_centre, axis=1), 2.5, 5)
        lifted = scalp.radius_cm(rays) + style.thickness_cm * layer * along**0.5 * tucked
        # Below the skull's widest, hair hangs.
        radius_cm = np.where(rays[:, 1] < -2, np.maximum(radius, lifted), lifted)
        path.append(_CENTRE + rays * (radius_cm / radius)[:, None])
    return np.stack(path, axis=1)


def _fringe(head: Head, over_ear: float, rng: np.random.Generator) -> Floats:
    """Locks that fall over both ears, to a ragged and slanting hem."""
    (inside, bottom, back), (outside, top, front) = head.left_ear.min(0), head.left_ear.max(0)
    count = 120
    z = rng.uniform(back - 1.5, front + 1, (count, 1))
    hem = top - over_ear * (top - bottom) + rng.normal(0, 0.3) * (z - (back + front) / 2)
    hem += rng.normal(0.1, 0.3, (count, 1))
    above_hem = np.linspace(1, 0, _POINTS) * (top + rng.uniform(2.5, 6, (count, 1)) - hem)
    y = hem + above_hem
    slant = rng.normal(0.2, 0.8) + rng.normal(0, 0.1, (count, 1))
    x = outside + 0.3 - (outside - inside - 1) * ramp(y, top, top + 5)
    x *= rng.choice([-1, 1], (count, 1))
    return np.dstack([x, y, z + slant * (y - np.maximum(hem, (top + bottom) / 2))])
