"""Anything on a person that is not skin."""

from dataclasses import dataclass

from drivers.simulator.mesh import Floats, Mesh


@dataclass(frozen=True)
class Covering:
    mesh: Mesh
    warmth: Floats
    """For each vertex: 0 looks as warm as the room, 1 as warm as skin."""
