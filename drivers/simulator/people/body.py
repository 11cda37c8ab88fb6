"""What stays the same about a person from one visit to the next."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from drivers.simulator.mesh import Floats, mottle
from drivers.simulator.people.conduction import Sheet
from drivers.simulator.people.head import Head, HeadSource
from drivers.simulator.people.skin import Skin
from drivers.simulator.raster import openness


@dataclass(frozen=True)
class Body:
    head: Head
    openness: Floats
    """For each of the head's vertices, the share of its sky that is room."""
    skin: Skin
    vessels: Floats
    """For each of the head's vertices, how richly blood supplies it, in standard deviations."""
    pinnae: Sheet


@lru_cache(maxsize=4)
def body_of(person: int, heads: HeadSource) -> Body:
    shape, vessels = np.random.default_rng([0, person]).spawn(2)
    head = heads(shape)
    sky = openness(head.mesh)
    in_pinna = head.freedom > 0
    in_pinna[np.concatenate(head.ears)] = True
    supply = mottle(head.mesh.vertices, 3, vessels)
    return Body(head, sky, Skin(head, sky, vessels), supply, Sheet(head.mesh, in_pinna))
