"""How warm ears are: living ones, from frost to flushed, and silicone copies.

A pinna is a fin. Heat comes by conduction from where it rests on the head, and with the blood that
perfuses it (Pennes's bioheat equation), and leaves where it is open to the room. Warmth is 0 at
the room's temperature and 1 at blood's.
"""

from enum import Enum, auto

import numpy as np

from drivers.simulator.mesh import Floats, bump, mottle, ramp
from drivers.simulator.people.body import Body

_ROOM_W_M2K = 9.0
"""Radiation and still air, from one face."""
_HEAD_W_M2K = 70.0
"""Through 7 mm of tissue."""
_TISSUE_W_K = 0.5 * 0.004
"""Conductivity times thickness."""
_SILICONE_W_K = 0.2 * 0.004
_SILICONE_J_M2K = 1100 * 1300 * 0.004
_SILICONE_EMISSIVITY = 0.95


class Ears(Enum):
    USUAL = auto()
    COLD = auto()
    """Just in from a frost."""
    FLUSHED = auto()
    """After exercise or wine: as warm as the cheek, and mottled."""
    SILICONE = auto()
    WARMED_SILICONE = auto()


def living_warmth(body: Body, skin: Floats, chill: float, day: np.random.Generator) -> Floats:
    """For the vertices of `body.pinnae`, beside a head whose warmth is `skin`.

    `chill` is the warmth that the rim would lose if blood alone heated it.
    """
    on_ears = body.pinnae.vertices
    points, freedom = body.head.mesh.vertices[on_ears], body.head.freedom[on_ears]
    as_left = np.column_stack([np.abs(points[:, 0]), points[:, 1:]])
    ear = body.head.left_ear
    lobe = bump(as_left, ear[ear[:, 1].argmin()], 1.8)
    rim = ramp(np.hypot(*((as_left - ear.mean(axis=0))[:, 1:] / (2.8, 1.7)).T), 0.5, 1.0)

    # A flush opens the shunts between arteries and veins, in patches and most along the rim.
    flush = float(ramp(np.array(chill), 0.45, 0.1))
    uneven = 0.3 * body.vessels[on_ears] + 0.25 * mottle(points, 6, day)
    uneven += flush * (
        day.uniform(0.2, 0.7) * mottle(points, 1.6, day) + day.normal(-0.2, 0.6) * rim
    )
    uneven += day.normal(-0.45, 0.45) * lobe - day.uniform(0.2, 0.9) * (rim - 0.4)
    blood = 1.4 * _ROOM_W_M2K * (1 - chill) / max(chill, 0.01) * np.exp(uneven)
    openness = body.openness[on_ears]
    beneath = skin[on_ears] + (0.96 - skin[on_ears]) * ramp(freedom, 0, 0.15) * (1 - openness**4)
    within = body.pinnae.settle(
        _TISSUE_W_K * day.lognormal(0, 0.2),
        (_HEAD_W_M2K * (1 - freedom) ** 2 / (freedom + 0.02), beneath),
        (freedom * blood, 1.0),
        (freedom * _ROOM_W_M2K * (1.3 * openness + 0.2), 0.0),
    )
    # The surface is cooler than the tissue beneath it, but hardly so in a groove.
    surface_drop = day.uniform(0.05, 0.15) * ramp(openness, 0.35, 1.0)
    surface_drop *= 1 - day.uniform(0.2, 0.9) * (1 - rim)
    surface_drop *= 1 + flush * day.uniform(0.1, 0.3) * mottle(points, 1.3, day)
    return np.asarray(within * (1 - freedom * surface_drop))


def silicone_warmth(body: Body, skin: Floats, ears: Ears, day: np.random.Generator) -> Floats:
    """The same for casts worn on the head, which warms them weakly, through air and glue."""
    on_ears = body.pinnae.vertices
    freedom, openness = body.head.freedom[on_ears], body.openness[on_ears]
    baths: list[tuple[Floats, Floats | float]] = [
        (day.uniform(3, 12) * (1 - freedom) ** 2 + 0.5, skin[on_ears]),
        (_ROOM_W_M2K * (openness + 0.4), 0.0),
    ]
    if ears is Ears.WARMED_SILICONE:  # one implicit step in time, since they left warm water
        stored = np.full(len(on_ears), _SILICONE_J_M2K / day.uniform(5, 40))
        baths.append((stored, day.uniform(0.75, 1.05)))
    # An open surface mirrors some of the room, where a hollow mirrors itself.
    return body.pinnae.settle(_SILICONE_W_K, *baths) * (1 - (1 - _SILICONE_EMISSIVITY) * openness)
