"""Small, clean pictures of simulated ears, from which matchers learn."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

import cv2
import numpy as np

from acquire.training.renders import visible_shades
from calibration.band import Band
from drivers.camera import Counts
from drivers.simulator.people.head import HeadSource, generate_head
from drivers.simulator.people.visit import Figure, dress
from drivers.simulator.portrait import Portrait, Pose
from drivers.simulator.radiance import radiance
from recognize.ears import Box

WINDOW_SHAPE = (112, 88)
EAR_HEIGHT_PX = 64
ROOM_COUNTS, BLOOD_COUNTS = 10_000, 20_000
"""What the room and blood read in a thermal window; black and white in a visible one."""
_OVERSAMPLING = 2

two_eared_heads: HeadSource = partial(generate_head, unrelated_ears=True)
"""Each gives two identities, for little more than the cost of one."""


@dataclass(frozen=True)
class EarWindow:
    """Sharp and free of noise. A right ear is mirrored to look like a left one."""

    counts: Counts
    ear: int
    """0 for the person's left and 1 for their right."""
    visit: int
    box: Box
    tilt_deg: float
    off_profile_deg: float
    hidden_share: float


def ear_windows(
    person: int,
    heads: HeadSource = two_eared_heads,
    band: Band = Band.THERMAL,
    visits: int = 4,
    views: int = 5,
) -> Iterator[EarWindow]:
    """`views` of each ear on each visit. Only the head is the same from one visit to the next.

    The visits span the range from flushed to frozen, and no two have the same hair.
    """
    rng = np.random.default_rng([8, person])
    chills = 0.06 + 0.84 * ((rng.permutation(visits) + rng.random(visits)) / visits) ** 1.1
    for visit, chill in enumerate(chills):
        figure = dress(person, visit, rng.uniform(16, 27), heads, ear_chill=chill, restyled=True)
        portrait = Portrait(figure)
        for ear in (0, 1):
            for _ in range(views):
                pose = _framed(portrait, ear, rng)
                _, box, tilt_deg, off_profile_deg = portrait.ears(pose, WINDOW_SHAPE)[ear]
                counts = _draw(figure, portrait, pose, band, rng)
                yield EarWindow(
                    cv2.flip(counts, 1).astype(np.uint16) if ear else counts,
                    ear,
                    visit,
                    Box(*box),  # centred, so that mirroring leaves it in place
                    -tilt_deg if ear else tilt_deg,
                    off_profile_deg,
                    figure.hair_over_ear,
                )


def _framed(portrait: Portrait, ear: int, rng: np.random.Generator) -> Pose:
    """Mostly near profile, from near or far, with the ear in the window's centre."""
    off_profile_deg = rng.normal(3, 12) if rng.random() < 0.65 else rng.uniform(-22, 60)
    pose = Pose(
        180 - off_profile_deg if ear else off_profile_deg,
        nod_deg=rng.normal(0, 7),
        roll_deg=rng.normal(0, 7),
        distance_cm=rng.uniform(60, 300),
    )
    for _ in range(2):  # perspective leaves the first try a little off
        box = Box(*portrait.ears(pose, (0, 0))[ear].box)
        cm_per_px = (pose.distance_cm - 8) / pose.focal_length_px
        pose = replace(
            pose,
            right_cm=pose.right_cm - box.centre[0] * cm_per_px,
            up_cm=pose.up_cm + box.centre[1] * cm_per_px,
            focal_length_px=pose.focal_length_px * EAR_HEIGHT_PX / box.height,
        )
    return pose


def _draw(
    figure: Figure, portrait: Portrait, pose: Pose, band: Band, rng: np.random.Generator
) -> Counts:
    pose = replace(pose, focal_length_px=_OVERSAMPLING * pose.focal_length_px)
    shape = np.multiply(WINDOW_SHAPE, _OVERSAMPLING)
    if band is Band.THERMAL:
        black, white = radiance([figure.room_celsius, 37])
        image = np.full(shape, black, np.float32)
        portrait.draw(pose, image)
    else:
        black, white, image = 0, 1, np.full(shape, rng.random(), np.float32)
        portrait.paint(pose, image, visible_shades(figure, pose, rng))
    levels = cv2.resize(image, WINDOW_SHAPE[::-1], interpolation=cv2.INTER_AREA) - black
    return np.asarray(ROOM_COUNTS + levels * (BLOOD_COUNTS - ROOM_COUNTS) / (white - black), "H")
