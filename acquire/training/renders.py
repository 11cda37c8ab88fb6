"""Labelled frames of simulated people, far more varied than the simulated camera shows them."""

from collections.abc import Iterator, Sequence

import numpy as np

from acquire.training.backdrops import backdrop
from acquire.training.imaging import FRAME_SHAPE, Picture, clouds, photograph, scribble
from calibration.band import Band
from drivers.camera import Counts
from drivers.simulator.mesh import Floats
from drivers.simulator.people.head import HeadSource
from drivers.simulator.people.visit import Figure, dress
from drivers.simulator.portrait import FOCAL_LENGTH_PX, Portrait, Pose
from drivers.simulator.radiance import radiance
from recognize.detection.checker import Ear
from recognize.ears import Box, Side
from recognize.training.detector.frames import LabelledFrame

FRAMES_A_PERSON = 10


def rendered_frames(
    person: int, heads: HeadSource, band: Band, scenes: Sequence[Counts]
) -> Iterator[LabelledFrame]:
    rng = np.random.default_rng(person)
    figure = dress(
        person,
        0,
        rng.uniform(14, 27),
        heads,
        hair_over_ear=[None, rng.uniform(0.1, 0.5), 1.2][rng.choice(3, p=[0.7, 0.17, 0.13])],
        ear_chill=[None, rng.uniform(0.02, 0.12), rng.uniform(0.3, 0.8)][rng.choice(3)],
        raised_hand=rng.random() < 0.15,
    )
    portrait = Portrait(figure)
    for _ in range(FRAMES_A_PERSON):
        pose = _pose(rng)
        if band is Band.THERMAL:
            picture = _thermogram(figure, portrait, pose, scenes, rng)
        else:
            picture = _lit(figure, portrait, pose, scenes, rng)
        ears, doubtful = [], []
        for side, box, tilt_deg, off_profile_deg in portrait.ears(pose, FRAME_SHAPE):
            hidden = figure.hair_over_ear
            ear = Ear(Side(side), Box(*box), tilt_deg, off_profile_deg, hidden)
            whole = min(box[:2]) > 0 and (np.add(box[:2], box[2:]) < FRAME_SHAPE[::-1]).all()
            if whole and -20 <= off_profile_deg <= 72 and hidden <= 0.5 and box[3] > 30:
                ears.append(ear)
            elif -70 <= off_profile_deg <= 85 and hidden < 1:
                doubtful.append(ear)
        if rng.random() < 0.25:
            scribble(picture, [ear.box.centre for ear in ears], rng)
        yield LabelledFrame(photograph(picture, rng), ears, doubtful)


def _pose(rng: np.random.Generator) -> Pose:
    off_profile_deg = rng.choice(
        [rng.uniform(-15, 70), rng.uniform(50, 72), rng.uniform(82, 98), rng.uniform(-110, -60)],
        p=[0.6, 0.2, 0.15, 0.05],
    )
    px_per_cm = rng.choice([rng.uniform(6, 13), rng.uniform(1.5, 6)], p=[0.87, 0.13])
    right_cm, up_cm = rng.normal(0, 25 / px_per_cm, 2)
    return Pose(
        rng.choice([off_profile_deg, 180 - off_profile_deg]),
        nod_deg=rng.normal(0, 10),
        roll_deg=rng.normal(0, 7),
        distance_cm=FOCAL_LENGTH_PX / px_per_cm,
        right_cm=right_cm,
        up_cm=up_cm + 3,
    )


def _thermogram(
    figure: Figure,
    portrait: Portrait,
    pose: Pose,
    scenes: Sequence[Counts],
    rng: np.random.Generator,
) -> Picture:
    room, blood = radiance(figure.room_celsius), radiance(36.5)
    person = np.zeros(FRAME_SHAPE, np.float32)
    portrait.draw(pose, person)
    loss = np.maximum((blood - person) / (blood - room), 0)
    # Real faces are blotchier than the model's, and some far more contrasted.
    blotches = 0.18 * clouds(FRAME_SHAPE, 9, rng) + 0.05 * rng.random() * clouds(
        FRAME_SHAPE, 40, rng
    )
    warmth = (1 - np.minimum(loss, 0.97)) ** (rng.lognormal(0.05, 0.3) * np.exp(blotches))
    return np.where(person > 0, warmth, backdrop(scenes, rng))


def _lit(
    figure: Figure,
    portrait: Portrait,
    pose: Pose,
    scenes: Sequence[Counts],
    rng: np.random.Generator,
) -> Picture:
    picture = backdrop(scenes, rng) + rng.uniform(0, 1.1)
    portrait.paint(pose, visible_shades(figure, pose, rng), picture)
    picture *= 1 + 0.04 * clouds(FRAME_SHAPE, 100, rng)
    return picture


def visible_shades(figure: Figure, pose: Pose, rng: np.random.Generator) -> Floats:
    """Under a lamp, for `Portrait.paint`. Warmth lends hair and clothes their streaks and folds."""
    lamp = rng.normal((0, -0.4, 1), 0.45)
    facing_lamp = figure.head.mesh.normals @ (lamp / np.linalg.norm(lamp) @ pose.rotation)
    ambient = rng.uniform(0.25, 0.8)
    light = ambient + (1 - ambient) * np.maximum(facing_lamp, 0)
    warmth = (figure.celsius - figure.room_celsius) / (37 - figure.room_celsius)
    shades = rng.lognormal(-0.6, 0.7) * np.abs(warmth) ** 4
    skin = figure.openness ** rng.uniform(0.6, 1.6) * light
    shades[: len(skin)] = rng.uniform(0.35, 1) * skin
    return np.asarray(shades)
