"""Steady heat flow in a thin sheet of a mesh: the fin equation, by linear finite elements."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.linalg import solveh_banded
from scipy.sparse.csgraph import reverse_cuthill_mckee

from drivers.simulator.mesh import Floats, Mesh


class Sheet:
    """The triangles of a mesh that touch the `chosen` vertices."""

    def __init__(self, mesh: Mesh, chosen: NDArray[np.bool_]) -> None:
        triangles = mesh.triangles[chosen[mesh.triangles].any(axis=1)]
        used, corners = np.unique(triangles, return_inverse=True)
        points = mesh.vertices[triangles]
        after, before = (np.roll(points, shift, axis=1) - points for shift in (-1, 1))
        twice_area = np.linalg.norm(np.cross(after[:, 0], before[:, 0]), axis=1)[:, None] + 1e-6
        # An obtuse corner's negative weight would let heat flow from cold to warm.
        cotangents = np.maximum((after * before).sum(axis=2) / twice_area, 0)
        ends = tuple(np.roll(corners, shift, axis=1).ravel() for shift in (-1, 1))
        links = sparse.csr_array((cotangents.ravel() / 2, ends), shape=(len(used), len(used)))
        links += links.T

        order = reverse_cuthill_mckee(links, symmetric_mode=True)
        lower = sparse.tril(links[order][:, order])
        self._bands = np.zeros(((lower.row - lower.col).max() + 1, len(used)), order="F")
        self._bands[lower.row - lower.col, lower.col] = -lower.data
        self._bands[0] = links.sum(axis=1)[order]
        self._area_cm2 = np.bincount(corners.ravel(), twice_area.repeat(3) / 6)[order]
        self.vertices: NDArray[np.intp] = used[order]

    def settle(self, conductance_w_k: float, *baths: tuple[Floats, Floats | float]) -> Floats:
        """The temperature of each of `vertices`, given conductivity times thickness.

        Each bath is a heat transfer coefficient in W/m²K and the temperature that it pulls toward.
        """
        share = self._area_cm2 * 1e-4 / conductance_w_k
        bands = self._bands.copy(order="F")
        bands[0] += share * sum(transfer for transfer, _ in baths)
        inflow = share * sum(transfer * level for transfer, level in baths)
        return np.asarray(solveh_banded(bands, inflow, True, lower=True, check_finite=False))
