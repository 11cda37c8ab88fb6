"""Labelled frames from real images: reframed and bent, and if need be made to look thermal."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from acquire.training.backdrops import backdrop
from acquire.training.imaging import FRAME_SHAPE, Picture, clouds, photograph
from drivers.camera import Counts
from recognize.detection.checker import Ear
from recognize.ears import Box, cut_window
from recognize.training.detector.frames import LabelledFrame


def varied(
    frame: LabelledFrame,
    rng: np.random.Generator,
    scenes: Sequence[Counts] = (),
    as_thermal: bool = False,
) -> LabelledFrame:
    """A new view around one of the frame's ears, which is now and then put behind hair."""
    picture, (ear, *others) = _reframed(frame, rng)
    if as_thermal:
        picture = _thermal_look(picture, ear, scenes, rng)
    if rng.random() < 0.25:
        hidden = float(rng.choice([rng.uniform(0.1, 0.45), 1.25], p=[0.7, 0.3]))
        picture = _behind_hair(picture, ear.box, hidden, rng)
        ear = replace(ear, hidden_share=hidden)
    return LabelledFrame(photograph(picture, rng), [] if ear.hidden_share > 1 else [ear], others)


def _reframed(frame: LabelledFrame, rng: np.random.Generator) -> tuple[Picture, list[Ear]]:
    """The picture, and its ears with the chosen one first."""
    ears = [*(frame.ears[index] for index in rng.permutation(len(frame.ears))), *frame.doubtful]
    rows, columns = FRAME_SHAPE
    zoom, tilt_deg = rng.uniform(30, 85) / ears[0].box.height, rng.normal(0, 8)
    centre = complex(*ears[0].box.centre) + complex(*rng.uniform(-45, 45, 2)) / zoom
    low, high = np.quantile(frame.counts[::8, ::8], [0.005, 0.995])
    levels = ((frame.counts - low) / (high - low + 1)).astype(np.float32).clip(-0.5, 2)
    picture = cut_window(levels, (centre.real, centre.imag), rows / zoom, FRAME_SHAPE, tilt_deg)

    # Bending and narrowing make new ears out of few.
    narrowing = rng.lognormal(-0.05, 0.13)
    y, x = np.indices(FRAME_SHAPE, np.float32)
    x += (x - columns / 2) * (1 / narrowing - 1) + clouds(FRAME_SHAPE, 14, rng)
    y += clouds(FRAME_SHAPE, 12, rng)
    bent = cv2.remap(picture, x, y, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)

    def moved(ear: Ear) -> Ear:
        at = (complex(*ear.box.centre) - centre) * cmath.rect(zoom, -math.radians(tilt_deg))
        width, height = ear.box.width * zoom * narrowing, ear.box.height * zoom
        box = Box.around(at.real * narrowing + columns / 2, at.imag + rows / 2, width, height)
        return replace(ear, box=box, tilt_deg=ear.tilt_deg - tilt_deg)

    return np.asarray(bent, np.float32), [moved(ear) for ear in ears]


def _thermal_look(
    photo: Picture, ear: Ear, scenes: Sequence[Counts], rng: np.random.Generator
) -> Picture:
    """For a studio portrait on a light ground. Shadowed hollows turn warm, and dark hair cool."""
    x, y = ear.box.centre
    rows, columns = np.indices(FRAME_SHAPE, np.float32)
    across = (columns - x) * ear.glance.facing / ear.box.height
    down = (rows - y) / ear.box.height
    on_ear = np.clip(5 * (1.1 - np.hypot((across + 0.25 * down) / 0.33, down / 0.5)), 0, 1)
    skin_level = np.quantile(photo[on_ear > 0.5], 0.7) + 0.02

    brightness = photo / skin_level
    broad = cv2.medianBlur((100 * brightness).clip(0, 255).astype(np.uint8), 11) / np.float32(100)
    is_skin = np.maximum(np.clip(4 * broad - 1.6, 0, 1), on_ear)
    hair = rng.uniform(0.35, 0.75) + 0.6 * (brightness - broad) + 0.2 * broad
    hollows = 0.12 * (broad - brightness)
    freedom = np.clip(np.hypot(across + 0.15, down - 0.05) * 2.2, 0.25, 1)
    chill = rng.uniform(0.08, 0.55) * freedom * brightness.clip(0, 1.1) ** rng.uniform(1, 2.5)
    cheeks = 0.87 + 0.05 * clouds(FRAME_SHAPE, 9, rng) + hollows
    skin = cheeks + on_ear * (1 - chill - cheeks)
    person = hair + is_skin * (skin - hair)

    ground = cv2.morphologyEx((photo > 0.88).astype(np.float32), cv2.MORPH_OPEN, np.ones((5, 5)))
    ground = cv2.blur(cv2.dilate(ground, np.ones((3, 3))), (3, 3))
    return np.asarray(person + ground * (backdrop(scenes, rng) - person), np.float32)


def _behind_hair(picture: Picture, box: Box, share: float, rng: np.random.Generator) -> Picture:
    """Draw what lies above the ear down over it, in ragged strands."""
    rows, columns = np.indices(FRAME_SHAPE, np.float32)
    strands = columns + rng.normal(0, 0.3) * (rows - box.y) + 2 * clouds(FRAME_SHAPE, 8, rng)
    lengths = cv2.blur(rng.standard_normal((1, 512), np.float32), (3, 1))[0]
    ragged = lengths[strands.astype(int) % len(lengths)]
    source_rows = np.minimum(rows, box.y - 0.25 * box.height + 0.1 * (rows - box.y))
    hair = cv2.remap(picture, strands, source_rows, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
    above_hem = (box.y + box.height * (share + 0.12 * ragged) - rows) / 4
    within = (0.85 - np.abs(columns - box.centre[0]) / box.height) * 6
    below_crown = (rows - box.y + 0.3 * box.height) / 6
    cover = np.minimum(np.minimum(above_hem, within), below_crown).clip(0, 1)
    return np.asarray(picture + cover * (hair * (1 + 0.1 * ragged) - picture), np.float32)
