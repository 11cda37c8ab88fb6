"""How warm a head's skin is: hollows keep their heat, and what stands out in the room loses it."""

import numpy as np

from drivers.simulator.mesh import Floats, bump, mottle, ramp
from drivers.simulator.people.head import Head

BLOOD_CELSIUS = 36.6


class Skin:
    """Vessels and beard belong to the person; flushes and a cold nose to the day."""

    def __init__(self, head: Head, openness: Floats, person: np.random.Generator) -> None:
        self._points = points = head.mesh.vertices.astype(np.float32)
        as_left = np.column_stack([np.abs(points[:, 0]), points[:, 1:]])
        face = as_left - head.nose_tip
        by_canal = ramp(np.linalg.norm(points[:, 1:] - head.canal_y_z, axis=1), 2.2, 0.3)
        in_ear = np.isin(np.arange(len(points)), head.ears)
        shelter = 0.2 + person.uniform(0.3, 0.7) * by_canal * in_ear
        self._exposed = 1 - shelter * ramp(openness, 0.85, 0.3)
        self._nose = bump(face, (0, 0, 0), (2.0, 2.6, 3.0))
        self._cheeks = bump(face, (5.5, -1, -5), (3, 3.2, 3.5))

        loss = 0.145 + 0.016 * mottle(points, 7, person) + 0.008 * mottle(points, 2, person)
        loss += 0.12 * bump(face, (3.3, 5, -3), (2, 0.4, 3))  # brows
        loss += 0.08 * bump(face, (3.2, 3.2, -3.5), (1.2, 0.3, 3))  # lashes
        loss -= 0.11 * bump(face, (1.5, 3.3, -3), (1, 1, 3))  # the eyes' inner corners
        loss -= 0.08 * bump(face, (0, -3.5, -1.5), (2.4, 0.4, 3))  # between the lips
        loss -= person.uniform(0.0, 0.04) * bump(as_left[:, 1:], head.canal_y_z, 2.5)
        temporal_artery = bump(as_left[:, 1:], head.canal_y_z + np.array([2, 1.5]), (2.5, 0.9))
        loss -= person.uniform(0, 0.06) * temporal_artery
        tragus = bump(as_left[:, 1:], head.canal_y_z + np.array([-0.1, 0.55]), (0.6, 0.45))
        loss += 0.22 * person.random() ** 2 * tragus * in_ear * ramp(openness, 0.5, 0.8)
        if person.random() < 0.18:
            jaw = ramp(face[:, 1] + 0.35 * face[:, 2], -2.5, -5) * ramp(face[:, 2], -12, -9.5)
            stubble = 1 + 0.25 * mottle(points, (0.8, 2, 0.8), person)
            loss += person.uniform(0.04, 0.22) * jaw * ramp(face[:, 1], -12, -9) * stubble
        self._loss = loss

    def warmth(self, chill: float, day: np.random.Generator) -> Floats:
        """For each vertex, 0 at the room's temperature and 1 at blood's. Cold ears, cold face."""
        loss = self._loss * (day.uniform(0.75, 1.1) + 0.4 * chill)
        loss += 0.012 * mottle(self._points, 8, day)
        loss += day.uniform(0.002, 0.012) * mottle(self._points, 2, day)
        loss += day.uniform(0, 0.8) * chill * self._nose
        loss += day.uniform(0.1, 0.4) * chill * self._cheeks
        return np.asarray(1 - np.clip(0.02 + loss * self._exposed, 0, 0.9))
