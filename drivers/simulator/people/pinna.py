"""The outer ear: its anatomy, how that varies between people, and its surface.

Plans are drawn flat, in ear heights, with the canal at the origin, u backward and v up.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from drivers.simulator.mesh import Floats, bump, curve, mottle, ramp

# fmt: off
_TYPICAL_PLAN = {
    "outline": [(-.12, .20), (-.13, .38), (-.04, .55), (.14, .60), (.32, .54), (.43, .36),
                (.46, .15), (.40, -.05), (.30, -.22), (.22, -.38), (.08, -.46), (-.05, -.39),
                (-.14, -.27), (-.28, -.13), (-.26, .09)],
    "concha": [(-.05, .07), (-.04, .22), (.12, .23), (.24, .17), (.27, .02), (.20, -.09),
               (.09, -.06), (.06, -.19), (-.03, -.20), (-.03, -.09), (.03, -.02)],
    "antihelix": [(.11, -.14), (.25, -.10), (.32, .07), (.29, .22), (.23, .36), (.14, .46)],
    "inferior_crus": [(.29, .16), (.20, .25), (.08, .26), (-.02, .28)],
    "helix_crus": [(.16, .07), (.04, .10), (-.05, .14)],
    "fossa": [(.08, .36)],
    "tragus": [(-.05, -.03)],
    "antitragus": [(.12, -.13)],
    "lobule": [(.09, -.31)],
}
# fmt: on
_RIM_POINTS = slice(0, 9)
_PIXELS = 200
_CORNER = np.array([-0.5, -0.75])
_CENTRE = np.array([0.09, 0.03])
_RINGS = 32

Plan = dict[str, Floats]


@dataclass(frozen=True)
class Pinna:
    """Rings from the concha out to the rim, then behind it and back to the skull."""

    plan: Floats
    """(rings, spokes, 2): u and v."""
    rise: Floats
    """(rings, spokes): above the skull, in ear heights."""
    freedom: Floats
    """(rings, spokes): 0 where the ear joins the face, 1 on the rim, which cools most."""
    concha_centre: Floats


def vary_plan(rng: np.random.Generator, plan: Plan | None = None, amount: float = 1.0) -> Plan:
    """Bend the whole plan, then move each of its points a little."""
    plan = plan or {name: np.array(points) for name, points in _TYPICAL_PLAN.items()}
    points = np.concatenate(list(plan.values()))
    moves = np.stack([mottle(points, 0.9, rng) for _ in "uv"], axis=1) * 0.02
    moves += rng.normal(0, 0.009, points.shape)
    moves[:, 0] += points[:, 0] * rng.normal(0, 0.08)
    moves[:, 1] += np.minimum(points[:, 1] + 0.15, 0) * rng.normal(0, 0.16)
    ends = np.cumsum([len(part) for part in plan.values()])[:-1]
    return dict(zip(plan, np.split(points + amount * moves, ends), strict=True))


def shape_pinna(plan: Plan, rng: np.random.Generator) -> Pinna:
    outline = curve(plan["outline"], closed=True)[::-1]
    reach = np.linspace(0, 1, _RINGS)[:, None, None] ** 0.85
    front = _CENTRE + reach * (outline - _CENTRE)
    where = ((front - _CORNER) * _PIXELS).astype(np.float32)
    relief = cv2.remap(_carve(plan, rng), where[..., 0], where[..., 1], cv2.INTER_LINEAR)

    u, v = front[..., 0], front[..., 1]
    attached_lobe = rng.uniform(0, 1) ** 2
    joined = bump(front, (-0.2, -0.04 - 0.12 * attached_lobe), (0.2, 0.27 + 0.15 * attached_lobe))
    free = 1 - ramp(joined, 0.1, 0.85)
    flare = rng.uniform(0.25, 0.6) + rng.normal(-0.1, 0.12) * v
    cup = rng.uniform(0, 0.5)
    rise = relief + (0.05 + flare * (u + 0.1) - cup * np.maximum(u - 0.2, 0) ** 2) * free
    rise[-1] -= 0.02 * free[-1]

    # Behind the rim the surface turns under itself; in front it sinks into the cheek.
    inward = np.array([0.0, 0.05, 0.25, 0.42])[:, None] * (free[-1] * 1.8 - 0.8)
    back = outline + inward[..., None] * (_CENTRE - outline)
    under_rim = rise[-1] - np.array([0.025, 0.05, 0.12, 0.12])[:, None] * (0.2 + 0.8 * free[-1])
    under_rim[-1] = -0.15
    whole = np.concatenate([front, back])
    from_canal = np.hypot(whole[..., 0], (whole[..., 1] - 0.05) * 0.85)
    freedom = ramp(from_canal, 0.08, 0.45) * np.concatenate([free, np.tile(free[-1], (4, 1))])
    return Pinna(whole, np.concatenate([rise, under_rim]), freedom, plan["concha"].mean(axis=0))


def _carve(plan: Plan, rng: np.random.Generator) -> Floats:
    """The folds as a height map."""
    size = (int(1.6 * _PIXELS), int(1.25 * _PIXELS))

    def stroke(line: Floats, width: float, softness: float, filled: bool = False) -> Floats:
        canvas = np.zeros(size, np.uint8)
        path = np.round((line[[0, *range(len(line))]] - _CORNER) * _PIXELS * 16).astype(np.int32)
        if filled:
            cv2.fillPoly(canvas, [path], 255, cv2.LINE_AA, 4)
        else:
            cv2.polylines(canvas, [path], False, 255, round(width * _PIXELS), cv2.LINE_AA, 4)
        return np.asarray(cv2.GaussianBlur(canvas / np.float32(255), (0, 0), softness * _PIXELS))

    def about(typical: float, spread: float = 0.22) -> float:
        return typical * float(rng.lognormal(0, spread))

    rim_width = about(0.075, 0.17)
    rim = plan["outline"][_RIM_POINTS]
    rim = rim + (_CENTRE - rim) * (0.4 * rim_width / np.hypot(*(_CENTRE - rim).T))[:, None]
    v = (np.arange(size[0], dtype=np.float32) / _PIXELS + _CORNER[1])[:, None]
    helix = stroke(curve(np.concatenate([plan["helix_crus"][-1:], rim])), rim_width, 0.009)
    helix = helix * ramp(v, about(-0.28), about(0.08))
    scapha = stroke(curve(rim[1:]), rim_width + about(0.075), 0.012) * ramp(v, about(-0.25), 0.2)
    concha = stroke(curve(plan["concha"], closed=True), 0, about(0.015), filled=True)

    height = about(0.05) * stroke(curve(plan["antihelix"]), about(0.07), about(0.02))
    height += about(0.025) * stroke(curve(plan["inferior_crus"]), about(0.035), 0.012)
    height -= about(0.06, 0.35) * stroke(plan["fossa"], about(0.11), 0.035)
    height -= about(0.045) * scapha + about(0.18, 0.15) * concha
    height += about(0.085, 0.3) * concha * stroke(curve(plan["helix_crus"]), about(0.05), 0.015)
    height -= 0.15 * concha * stroke(np.array([[0.03, -0.02]]), about(0.1), 0.02)  # the canal
    height += about(0.05) * stroke(plan["tragus"], about(0.09), 0.025)
    height += about(0.04, 0.4) * stroke(plan["antitragus"], about(0.09), 0.02)
    height += about(0.035) * stroke(plan["lobule"], about(0.17), 0.04)
    return np.asarray(height + helix * (about(0.055) - height), np.float32)
