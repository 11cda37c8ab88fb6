"""How warm skin is: hollows keep their heat, and what stands out in the room loses it."""

import numpy as np

from drivers.simulator.mesh import Floats, bump, mottle, ramp
from drivers.simulator.people.head import Head

BLOOD_CELSIUS = 36.6


def heat_loss(
    head: Head,
    openness: Floats,
    ear_chill: float,
    person: np.random.Generator,
    day: np.random.Generator,
) -> Floats:
    """For each vertex, the share of the way from blood heat down to the room's temperature.

    Vessels and beard belong to the `person`; flushes and a cold nose to the `day`.
    """
    points = head.mesh.vertices
    face = np.column_stack([np.abs(points[:, 0]), points[:, 1:]]) - head.nose_tip
    exposed = ramp(openness, 0.15, 1.1)

    loss = 0.13 + 0.018 * mottle(points, 7, person) + 0.007 * mottle(points, 2, person)
    loss += 0.014 * mottle(points, 9, day)
    loss += day.uniform(0, 0.45) * day.random() * bump(face, (0, 0, 0), (2.0, 2.6, 3.0))
    loss += day.uniform(0.02, 0.16) * bump(face, (5, -0.5, -4.5), (3, 2.8, 3.5))  # cheeks
    loss += 0.12 * bump(face, (3.3, 5, -3), (2, 0.4, 3))  # brows
    loss += 0.08 * bump(face, (3.2, 3.2, -3.5), (1.2, 0.3, 3))  # lashes
    loss -= 0.11 * bump(face, (1.5, 3.3, -3), (1, 1, 3))  # the eyes' inner corners
    loss -= 0.08 * bump(face, (0, -3.5, -1.5), (2.4, 0.4, 3))  # between the lips
    if person.random() < 0.18:
        jaw = ramp(face[:, 1] + 0.35 * face[:, 2], -2.5, -5) * ramp(face[:, 2], -12, -9.5)
        stubble = 1 + 0.25 * mottle(points, (0.8, 2, 0.8), day)
        loss += person.uniform(0.08, 0.3) * jaw * ramp(face[:, 1], -12, -9) * stubble

    # The rim's top and the lobe chill by different amounts on different days.
    uneven = np.exp(0.16 * mottle(points, 7, day) + 0.1 * mottle(points, 4, person))
    pinna = ear_chill * uneven * head.freedom * (0.3 + 0.7 * exposed)
    return np.asarray(np.clip(0.02 + loss * exposed + pinna, 0, 0.9))
