"""Labelled frames of simulated people, far more varied than the simulated camera shows them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

import cv2
import numpy as np

from acquire.training.backdrops import backdrop
from acquire.training.imaging import FRAME_SHAPE, Picture, clouds, photograph, scribble
from calibration.band import Band
from drivers.camera import Counts
from drivers.simulator.mesh import Floats
from drivers.simulator.people.ears import Ears
from drivers.simulator.people.head import HeadSource
from drivers.simulator.people.visit import Figure, dress
from drivers.simulator.portrait import Portrait, Pose
from drivers.simulator.radiance import radiance
from recognize.detection.checker import Ear
from recognize.ears import Box, Side
from recognize.training.detector.frames import LabelledFrame

FRAMES_A_PERSON = 12
_VISITS = 3
_CLOSE_UP_SHAPE = (128, 160)
_LEAST_EAR_PX = 27
_TURNS_DEG = {(-25, 20): 0.4, (20, 50): 0.2, (50, 68): 0.27, (82, 98): 0.1, (-110, -60): 0.03}
"""The share of frames in each range of turn from profile. The last two show no ear."""


def rendered_frames(
    person: int, heads: HeadSource, band: Band, scenes: Sequence[Counts]
) -> Iterator[LabelledFrame]:
    rng = np.random.default_rng(person)
    look = _thermogram if band is Band.THERMAL else _lit
    for visit in range(_VISITS):
        figure = dress(
            person,
            visit,
            rng.uniform(14, 29),
            heads,
            Ears.SILICONE if rng.random() < 0.03 else Ears.USUAL,
            hair_over_ear=[None, rng.uniform(0.1, 0.5), 1.2][rng.choice(3, p=[0.73, 0.19, 0.08])],
            ear_chill=0.05 + 0.9 * rng.random() ** 1.15,
            raised_hand=rng.random() < 0.15,
            restyled=True,
        )
        portrait = Portrait(figure)
        for _ in range(FRAMES_A_PERSON // _VISITS):
            pose = _pose(rng)
            picture = look(figure, portrait, pose, scenes, rng)
            ears = [
                Ear(Side(side), Box(*box), tilt_deg, off_profile_deg, figure.hair_over_ear)
                for side, box, tilt_deg, off_profile_deg in portrait.ears(pose, FRAME_SHAPE)
                if -70 <= off_profile_deg <= 85 and figure.hair_over_ear < 1
            ]
            if rng.random() < 0.2:
                scribble(picture, [ear.box.centre for ear in ears], rng)
            if rng.random() < 0.4:
                picture, ears = _close_up(picture, ears, rng)
            clear = [ear for ear in ears if _is_clear(ear, picture.shape)]
            yield LabelledFrame(
                photograph(picture, rng), clear, [ear for ear in ears if ear not in clear]
            )


def _is_clear(ear: Ear, shape: tuple[int, ...]) -> bool:
    """Whether a detector must find it."""
    x, y, width, height = ear.box
    whole = min(x, y) > 0 and x + width < shape[1] and y + height < shape[0]
    return whole and -28 <= ear.off_profile_deg <= 68 and height > _LEAST_EAR_PX


def _close_up(
    picture: Picture, ears: list[Ear], rng: np.random.Generator
) -> tuple[Picture, list[Ear]]:
    """As a small sensor sees a head: with little or none of the room."""
    spare = np.subtract(FRAME_SHAPE, _CLOSE_UP_SHAPE)
    top, left = rng.normal(spare / 2 + (10, 0), (18, 30)).clip(0, spare).astype(int).tolist()
    rows, columns = _CLOSE_UP_SHAPE
    moved = [replace(e, box=e.box._replace(x=e.box.x - left, y=e.box.y - top)) for e in ears]
    return picture[top : top + rows, left : left + columns], moved


def _pose(rng: np.random.Generator) -> Pose:
    off_profile_deg = rng.uniform(*rng.choice(list(_TURNS_DEG), p=list(_TURNS_DEG.values())))
    px_per_cm = rng.choice([4.6 * 2.7 ** rng.random(), rng.uniform(1.5, 4.6)], p=[0.92, 0.08])
    right_cm, up_cm = rng.normal(0, 20 / px_per_cm, 2)
    distance_cm = 50 * 8 ** rng.random()
    return Pose(
        rng.choice([off_profile_deg, 180 - off_profile_deg]),
        nod_deg=rng.normal(0, 10),
        roll_deg=rng.normal(0, 7),
        distance_cm=distance_cm,
        right_cm=right_cm,
        up_cm=up_cm + 2,
        focal_length_px=px_per_cm * (distance_cm - 8),
    )


def _thermogram(
    figure: Figure,
    portrait: Portrait,
    pose: Pose,
    scenes: Sequence[Counts],
    rng: np.random.Generator,
) -> Picture:
    room, blood = radiance([figure.room_celsius, 36.5])
    view = room + (blood - room) * backdrop(scenes, rng)
    warmth = (_finely(portrait.draw, pose, view) - room) / (blood - room)
    # Real faces are blotchier than the model's, and some far more contrasted.
    blotches = 0.18 * clouds(FRAME_SHAPE, 9, rng)
    blotches += 0.12 * rng.random() * clouds(FRAME_SHAPE, int(rng.integers(25, 110)), rng)
    power = float(rng.lognormal(0.05, 0.25)) * np.exp(blotches)
    return np.asarray(np.maximum(warmth, 0.01) ** power, np.float32)


def _finely(draw: Callable[[Pose, Picture], None], pose: Pose, behind: Picture) -> Picture:
    """Drawn at twice the size and averaged down, so that edges are not jagged."""
    large = np.asarray(cv2.resize(behind, None, fx=2, fy=2), np.float32)
    draw(replace(pose, focal_length_px=2 * pose.focal_length_px), large)
    return np.asarray(cv2.resize(large, behind.shape[::-1], interpolation=cv2.INTER_AREA), "f")


def _lit(
    figure: Figure,
    portrait: Portrait,
    pose: Pose,
    scenes: Sequence[Counts],
    rng: np.random.Generator,
) -> Picture:
    paint = partial(portrait.paint, shades=visible_shades(figure, pose, rng))
    picture = _finely(paint, pose, backdrop(scenes, rng) + rng.uniform(0, 1.1))
    return picture * (1 + 0.04 * clouds(FRAME_SHAPE, 100, rng))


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
