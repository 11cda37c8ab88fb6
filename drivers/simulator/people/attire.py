"""Clothes, spectacles, earrings and a raised hand, fitted to a head."""

import numpy as np

from drivers.simulator.mesh import Floats, Mesh, circle, curve, join, loft, mottle, ramp, tube
from drivers.simulator.people.covering import Covering
from drivers.simulator.people.head import Head


def clothes(head: Head, rng: np.random.Generator) -> Covering:
    """A collar that stands off the neck, then shoulders and chest, with folds."""
    neck = head.skull[np.abs(head.skull[:, 1] + 11) < 0.8]
    neck_width, neck_z = neck[:, 0].max(), (neck[:, 2].max() + neck[:, 2].min()) / 2
    stand, top = rng.uniform(0.4, 1.6), rng.uniform(-10.5, -6.5)
    height_width_depth = curve(
        [
            (top - 1.5, neck_width - 0.5, neck_width - 0.5),
            (top + 1, neck_width + stand, neck_width + stand),
            (top - 2, neck_width + stand + 1.5, neck_width + stand + 1.2),
            (-13.5, 12, 9),
            (-16, 21, 11),
            (-24, 23, 12.5),
            (-45, 22, 12),
        ],
        rounds=2,
    )
    y, half_width, half_depth = height_width_depth.T[..., None]
    z, x = circle(110).T
    neckline = (1.5 * (z + 1) + rng.uniform(0, 5) * ramp(z, 0.75, 1.05)) * ramp(y, -24, -11)
    rings = np.dstack([half_width * x, y - neckline, half_depth * z + neck_z])
    folds = np.abs(mottle(rings, (9, 22, 9), rng))
    warmth = (
        rng.uniform(0.25, 0.65) + 0.08 * mottle(rings, 16, rng) - rng.uniform(0.04, 0.16) * folds
    )
    warmth += rng.uniform(-0.25, 0.15) * ramp(y, -14, -12.5)
    warmth[:3] = [[1.05], [0.95], [0.7]]  # the neck heats the collar's inside
    rings[..., ::2] *= 1 + 0.025 * folds[..., None]
    return Covering(loft(rings).two_sided(), np.maximum(warmth, 0.03).ravel())


def spectacles(head: Head, rng: np.random.Generator) -> Covering:
    """Glass is opaque in this band, so the lenses are dark."""
    top = head.left_ear[head.left_ear[:, 1].argmax()]
    eye_y, lens_z = head.nose_tip[1] + 3.3, head.nose_tip[2] - 1.2
    across = circle(24) * (rng.uniform(2.4, 2.9), rng.uniform(1.4, 2.2))
    x_y = np.array([0.01, 0.9, 1])[:, None, None] * across + (3.4, eye_y)
    lens = loft(np.dstack([x_y, lens_z - 0.03 * x_y[..., 0] ** 2])).two_sided()
    temple_x = head.skull[np.hypot(*(head.skull - top)[:, 1:].T) < 2.5, 0].max() + 0.25
    arm = [
        (0, eye_y + 0.8, lens_z),
        (6.6, eye_y + 0.8, lens_z - 1),
        (temple_x, eye_y + 0.7, lens_z - 2.5),
        (temple_x, top[1] - 0.2, top[2] + 1.5),
        (temple_x - 0.4, top[1] - 0.4, top[2] - 1),
        (temple_x - 1, top[1] - 2.5, top[2] - 2.2),
    ]
    mesh = _pair(join([lens, tube(curve(arm, rounds=2), rng.uniform(0.1, 0.35))]))
    return Covering(mesh, rng.uniform(0.15, 0.4) + 0.5 * ramp(mesh.vertices[:, 2], 7, -1))


def earrings(head: Head, rng: np.random.Generator) -> Covering:
    """Studs, hoops or pendants. Metal mirrors the room, so it looks cold."""
    ear = head.left_ear
    lobe = ear[ear[:, 1] < ear[:, 1].min() + 1.1]
    piercing: Floats = np.array([lobe[:, 0].max(), *lobe[:, 1:].mean(axis=0)])
    if rng.random() < 0.15:  # through the helix
        piercing = ear[np.argmax(ear @ (0, rng.uniform(-0.5, 1.5), -1))]
    if rng.random() < 0.4:
        hoop = rng.lognormal(-0.5, 0.45) * (circle(20)[[*range(20), 0]] - (1, 0))
        mesh = tube(piercing + hoop @ [[0, 1, 0], [0.5, 0, 0.85]], 0.09)
    else:
        length_cm, swell = rng.uniform((0.4, 0.2), (1.2, 0.55))
        length_cm *= rng.choice([1, 3], p=[0.7, 0.3])
        along = np.linspace(0, 1, 12)
        path = piercing + np.outer(0.2 - length_cm * along, [0, 1, 0])
        mesh = tube(path, 0.04 + swell * np.sin(np.pi * along ** (1 + length_cm / 3)))
    mesh = _pair(mesh)
    return Covering(mesh, np.full(len(mesh.vertices), rng.uniform(0.15, 0.7)))


def hand(head: Head, rng: np.random.Generator) -> Covering:
    """Raised before the chin, with the fingers more or less curled."""
    wrist = head.nose_tip + np.array([rng.uniform(-9, 9), rng.uniform(-20, -12), 3])
    parts = [tube(wrist + np.outer([-15, 0, 3, 7, 8], [0, 1, 0]), [3.2, 2.4, 3.4, 3.4, 0.5])]
    for spread in (-2.6, -0.9, 0.8, 2.5, 4.2):
        bend = np.linspace(0, rng.uniform(0.2, 3.2), 8)
        steps = np.column_stack([np.full(8, spread * 0.06), np.cos(bend), np.sin(bend)])
        finger = wrist + (spread, 6.5 - 0.2 * spread**2, 0) + 1.1 * steps.cumsum(axis=0)
        parts.append(tube(finger, [1, 1, 0.95, 0.9, 0.85, 0.8, 0.7, 0.1]))
    mesh = join(parts)
    from_palm = np.linalg.norm(mesh.vertices - wrist - (0, 4, 0), axis=1)
    return Covering(mesh, 1 - rng.uniform(0, 0.05) * from_palm - 0.12 * mesh.normals[:, 2])


def _pair(left: Mesh) -> Mesh:
    return join([left, left.mirrored()])
