"""The outer ear: its anatomy, how that varies between people, and its surface.

Plans are drawn flat and at an ear's usual lean, in ear heights, with the canal at the origin,
u backward and v up.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from drivers.simulator.mesh import Floats, bump, curve, mottle, ramp

# Landmarks in pairs, once round the ear: on the concha's edge, and across from it on the outline.
_TYPICAL_PLAN = np.array(
    [
        [(-0.06, 0.11), (-0.17, 0.15)],  # the root of the helix
        [(-0.05, 0.19), (-0.15, 0.31)],
        [(-0.03, 0.28), (-0.10, 0.47)],  # the top of the cymba
        [(0.02, 0.24), (0.05, 0.57)],
        [(0.06, 0.18), (0.23, 0.56)],  # the inferior crus
        [(0.13, 0.15), (0.38, 0.43)],
        [(0.185, 0.08), (0.43, 0.23)],  # the antihelix
        [(0.185, -0.02), (0.39, 0.01)],
        [(0.13, -0.09), (0.30, -0.18)],
        [(0.04, -0.09), (0.16, -0.28)],  # the antitragus
        [(-0.03, -0.11), (0.06, -0.43)],
        [(-0.08, -0.16), (-0.12, -0.48)],  # the notch, and the tip of the lobe
        [(-0.15, -0.14), (-0.26, -0.37)],
        [(-0.11, -0.07), (-0.24, -0.15)],
        [(-0.04, -0.01), (-0.24, -0.02)],  # the tragus
        [(-0.07, 0.05), (-0.21, 0.07)],
    ]
)
_CONCHA, _OUTLINE = 0, 1
_FLOOR_RINGS, _PLATE_RINGS = 6, 9


@dataclass(frozen=True)
class Pinna:
    """Rings from the concha's floor, up its wall, out to the helix and behind it to the skull."""

    plan: Floats
    """(rings, spokes, 2): u and v."""
    rise: Floats
    """(rings, spokes): above the skull, in ear heights."""
    freedom: Floats
    """(rings, spokes): 0 where the head lies directly beneath, 1 where only air does."""


class _Ring(NamedTuple):
    plan: Floats
    rise: Floats
    freedom: Floats


def vary_plan(
    rng: np.random.Generator, plan: Floats = _TYPICAL_PLAN, amount: float = 1.0
) -> Floats:
    """Change the size of each part, bend the whole, and move each landmark a little."""
    moves = rng.normal(0, 0.005, plan.shape)
    moves += 0.015 * np.stack([mottle(plan, 0.9, rng) for _ in "uv"], axis=-1)
    concha, outline = plan[:, _CONCHA], plan[:, _OUTLINE]
    moves[:, _CONCHA] += (concha - (-0.05, 0)) * rng.normal(0.03, (0.11, 0.08))
    moves[:, _CONCHA] += 0.011 * np.stack([mottle(concha, 0.4, rng) for _ in "uv"], axis=-1)
    moves[:, _OUTLINE] += 0.014 * np.stack([mottle(outline, 0.7, rng) for _ in "uv"], axis=-1)
    moves[:, _OUTLINE, 1] += np.minimum(outline[:, 1] + 0.15, 0) * rng.normal(0, 0.14)  # the lobe
    moves[3:6, _CONCHA] += rng.normal(0, 0.02)  # a round cymba, or a slit
    moves[9, _CONCHA, 1] += rng.normal(0, 0.018)  # the antitragus
    moves[11:13, _CONCHA] += rng.normal(0, 0.014, 2)  # the notch
    moves[14, _CONCHA, 0] += rng.normal(0, 0.018)  # the tragus
    moves[..., 0] += (plan[..., 0] - 0.3 * plan[..., 1]) * rng.normal(0, 0.08)  # the width
    return np.asarray(plan + amount * moves)


def shape_pinna(plan: Floats, rng: np.random.Generator) -> Pinna:
    def about(typical: float, spread: float = 0.22) -> float:
        return typical * float(rng.lognormal(0, spread))

    edge, outline = (curve(plan[:, part], closed=True) for part in (_CONCHA, _OUTLINE))
    landmark = (np.arange(len(edge)) + 3.5) / 8

    def round_the_ear(*values: tuple[float, float]) -> Floats:
        """For each spoke, between the values given at some landmarks."""
        given_at, given = np.transpose(values)
        return np.asarray(np.interp(landmark, given_at, given, period=len(plan)))

    # The ear is hinged to the face from the root of the helix to the lobe, which may hang free.
    lobe = 13.5 - 1.9 * rng.random() ** 2.5
    root = rng.uniform(-0.2, 1.0)
    free = round_the_ear((root, 0), (root + 1.2, 1), (lobe - 1.0, 1), (lobe, 0))
    flare, top_flare, cup = rng.uniform(0.12, 0.5), rng.normal(0, 0.08), rng.uniform(0, 0.6)

    def stand_off(points: Floats) -> Floats:
        behind = np.maximum(points[..., 0] - 0.25 * points[..., 1] + 0.1, 0)
        curl = cup * np.maximum(behind - 0.25, 0) ** 2
        return np.asarray(0.09 + (flare + top_flare * points[..., 1]) * behind - curl)

    wall = round_the_ear(
        (0, 0.5), (1.3, 0.7), (3, 1), (7, 1), (9, about(1.15, 0.15)), (11.5, about(0.5)),
        (14, about(1.0)), (15.3, 0.45),
    )  # fmt: skip
    edge_rise = wall * (stand_off(edge) + about(0.035))
    tragus = min(about(0.6, 0.3), 1)
    edge_freedom = round_the_ear(
        (0, 0.6), (1.2, 0.95), (2.7, rng.uniform(0.45, 0.9)), (5, 1), (10, 1),
        (11.7, rng.uniform(0.8, 1)), (13, 0.4), (14, tragus), (15.3, 0.3),
    )  # fmt: skip

    span = np.linalg.norm(outline - edge, axis=1)
    rolled = round_the_ear(
        (0, 0.3), (1.5, 1), (3, 1), (5, about(1)), (7, about(0.75, 0.3)), (9.3, 0), (15, 0)
    )
    helix_share = np.minimum((0.03 + about(0.06, 0.25) * rolled) / span, 0.6)
    helix_height = about(0.045) * rolled

    fossa = plan[2, _CONCHA] + rng.normal((0.06, 0.11), 0.02)
    fossa_size = about(0.115, 0.25), about(0.135, 0.2)
    fossa_depth, fossa_contact = about(0.06), rng.uniform(0.5, 0.97)
    scapha_depth, lobe_swell = about(0.05), about(0.025)

    def across(share: Floats | float, lift: Floats | float = 0.0) -> _Ring:
        """The plate, a share of the way from the concha's edge to the outline."""
        share = share + np.zeros(len(edge))
        points = edge + share[:, None] * (outline - edge)
        outward = ramp(share, 0.05, 1.0)
        hollow = bump(points, fossa, fossa_size)
        relief = lobe_swell * bump(points, plan[10].mean(axis=0), 0.12) - fossa_depth * hollow
        relief -= scapha_depth * rolled * ramp(share / (1 - helix_share), 0.5, 0.95)
        rise = edge_rise + outward * (free * (stand_off(points) + 0.02) - edge_rise)
        freedom = edge_freedom + outward * (free - edge_freedom)
        freedom *= 1 - fossa_contact * ramp(hollow, 0.05, 0.9) * (np.asarray(lift) == 0)
        rise += np.maximum(relief * ramp(share, 0, 0.25) * free, -0.7 * rise)
        return _Ring(points, rise + lift, freedom)

    brim = across(0.0, -0.012)
    inside_helix = 1 - helix_share
    behind = across(0.35)
    rings = [
        *_concha(plan, brim, about(0.03, 0.5), rng),
        brim,
        *(across(share * inside_helix) for share in np.linspace(0.06, 1, _PLATE_RINGS)),
        across(1 - 0.3 * helix_share, -0.01),  # under the helix's fold
        across(1 - helix_share * (0.45 + 0.55 * rolled.clip(0, 1)), 0.7 * helix_height + 1e-4),
        across(1 - 0.4 * helix_share, helix_height + 1e-4),
        across(1 - 0.12 * helix_share, 0.7 * helix_height + 1e-4),
        across(1.0, 0.006 - 0.02 * free),
        across(1 - 0.4 * helix_share * free + 0.2 * (1 - free), -0.02 - 0.03 * free),
        _Ring(behind.plan, behind.rise * 0 - 0.05, free),
    ]
    # Reversed, so that the rings run anticlockwise.
    return Pinna(*(np.stack(parts)[:, ::-1] for parts in zip(*rings, strict=True)))


def _concha(plan: Floats, brim: _Ring, undercut: float, rng: np.random.Generator) -> list[_Ring]:
    """The floor, which rests on the skull and is crossed by the helix's crus, and the wall."""
    centre = plan[[0, 6, 7, 9, 14], _CONCHA].mean(axis=0)
    outward = brim.plan - centre
    foot = brim.plan + outward * (undercut - 0.02) / np.linalg.norm(outward, axis=1, keepdims=True)
    root, reach = plan[0, _CONCHA] + (0, 0.03), rng.uniform(0.12, 0.3)
    slope, crus_freedom = rng.normal(-0.6, 0.3), rng.uniform(0.5, 1)
    cymba_freedom = rng.uniform(0.1, 0.7)

    rings = []
    for share in np.linspace(0.01, 1, _FLOOR_RINGS):
        points = centre + share * (foot - centre)
        u, v = (points - root).T
        crus = np.exp(-np.square((v - slope * u) / 0.04)) * ramp(u, reach, 0)
        freedom = np.maximum(crus_freedom * crus, cymba_freedom * ramp(v - slope * u, -0.08, 0.08))
        rings.append(_Ring(points, 0.005 + 0.035 * crus + 0.015 * share**3, freedom))
    floor = rings[-1]
    for share in (0.35, 0.75):
        points = foot + share**3 * (brim.plan - foot)
        freedom = floor.freedom + min(2 * share, 1) * (brim.freedom - floor.freedom)
        rings.append(_Ring(points, floor.rise + share * (brim.rise - floor.rise), freedom))
    return rings
