"""Heads drawn from a statistical mesh model, such as the ICT Face Model."""

from pathlib import Path

import numpy as np

from drivers.simulator.mesh import Floats, Mesh, bump, circle, join, loft, mottle, ramp
from drivers.simulator.people.head import Head, HeadSource
from storage.archives import reading_arrays

_EAR_CENTRE = np.array([8.3, 1.1, -0.5])
_CANAL = np.array([7.4, 0.6, 0.8])
_LOBE_Y_Z = np.array([-1.2, 0.7])
_EYE = np.array([3.2, 3.6, 8.3])


def load_mesh_model(path: Path) -> HeadSource:
    """Read an npz of `mean` (vertices, 3), `modes` (modes, vertices, 3) and `triangles`."""
    remedy = "It must hold the arrays mean, modes and triangles."
    with reading_arrays(path, "head model", remedy) as model:
        mean = Mesh(model["mean"].astype(np.float64), model["triangles"].astype(np.int32))
        modes = model["modes"].astype(np.float32)

    as_left = np.column_stack([np.abs(mean.vertices[:, 0]), mean.vertices[:, 1:]])
    is_ear = _find_ear(as_left)
    ears = tuple(np.flatnonzero(is_ear & (sign * mean.vertices[:, 0] > 0)) for sign in (1, -1))
    on_ear = mean.smoothed(is_ear.astype(np.float64), rounds=3)
    freedom = on_ear * ramp(np.linalg.norm(as_left - _CANAL, axis=1), 0.8, 1.9)
    near_ear = bump(as_left, _EAR_CENTRE, (3, 4.5, 3.5))[:, None]
    outward = np.sign(mean.vertices) * [1, 0, 0] + [0, 1, 1]
    eyelids = [bump(mean.vertices, _EYE * [sign, 1, 1], 1.2) for sign in (1, -1)]

    def draw_head(rng: np.random.Generator) -> Head:
        vertices = mean.vertices + np.tensordot(rng.standard_normal(len(modes), "f"), modes, 1)
        # Scanned models smooth ears toward their mean, so bend and stretch them further.
        bend = np.stack([0.17 * mottle(as_left, 4.5, rng) for _ in "xyz"], axis=1)
        stretch = (as_left - _CANAL) * rng.normal(0, (0.2, 0.1, 0.12))
        vertices += near_ear * (bend + stretch) * outward
        eyes = [
            _eyeball(_EYE * [sign, 1, 1] + np.average(vertices - mean.vertices, 0, lids))
            for sign, lids in zip((1, -1), eyelids, strict=True)
        ]
        mesh = join([Mesh(vertices, mean.triangles), *eyes])
        extra = len(mesh.vertices) - len(vertices)
        return Head(mesh, (ears[0], ears[1]), np.pad(freedom, (0, extra)), _CANAL[1:])

    return draw_head


def _find_ear(vertices: Floats) -> np.typing.NDArray[np.bool_]:
    """What stands clear of a plane laid on the skin around the ear, and the hollow within."""
    distance = np.hypot(*((vertices - _EAR_CENTRE)[:, 1:] / (4.0, 2.9)).T)
    terms = np.column_stack([np.ones(len(vertices)), vertices[:, 1:]])
    around = (distance > 1) & (distance < 1.3)
    height = vertices[:, 0] - terms @ np.linalg.lstsq(terms[around], vertices[around, 0])[0]
    hollow = np.hypot(*(vertices - _CANAL)[:, 1:].T) < 0.9
    lobe = np.hypot(*(vertices[:, 1:] - _LOBE_Y_Z).T) < 0.9  # it hangs close to the jaw
    lobe &= vertices[:, 0] > vertices[lobe, 0].max() - 1
    return np.asarray((distance < 1) & (height > 0.6) | hollow | lobe)


def _eyeball(centre: Floats) -> Mesh:
    down = np.linspace(0, np.pi, 10)[:, None]
    z, x = circle(16).T
    sphere = np.dstack(np.broadcast_arrays(np.sin(down) * x, np.cos(down), np.sin(down) * z))
    return loft(centre + 1.5 * sphere)
