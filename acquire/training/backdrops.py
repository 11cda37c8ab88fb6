"""Pictures with no ear in them: to stand behind people, and to be mistaken for ears."""

from collections.abc import Sequence

import cv2
import numpy as np

from acquire.training.imaging import FRAME_SHAPE, Picture, clouds
from drivers.camera import Counts
from recognize.ears import cut_window


def clutter(scenes: Sequence[Counts], rng: np.random.Generator) -> Picture:
    """From 0 to 1: part of a real scene, or a heap of shapes, or folds like cloth's."""
    if scenes and rng.random() < 0.5:
        scene = scenes[int(rng.integers(len(scenes)))].astype(np.float32)
        x, y = rng.uniform(0.3, 0.7, 2) * scene.shape[::-1]
        height_px = len(scene) * rng.uniform(0.3, 1)
        picture = cut_window(scene, (x, y), height_px, FRAME_SHAPE, rng.uniform(0, 360))
    elif rng.random() < 0.6:
        picture = _shapes(rng) * (1 + 0.25 * clouds(FRAME_SHAPE, 12, rng))
    else:
        folds = np.abs(clouds(FRAME_SHAPE, int(rng.integers(5, 16)), rng)) ** rng.uniform(0.4, 1)
        picture = folds + clouds(FRAME_SHAPE, 6, rng) + 0.1 * clouds(FRAME_SHAPE, 50, rng)
    low, high = np.quantile(picture[::8, ::8], [0.01, 0.99])
    levels = np.asarray((picture - low) / (high - low + 1e-6), np.float32).clip(-0.5, 1.5)
    return 1 - levels if rng.random() < 0.3 else levels


def backdrop(scenes: Sequence[Counts], rng: np.random.Generator) -> Picture:
    """Mostly a quiet room; sometimes a street as warm as a face."""
    return clutter(scenes, rng) * float(rng.choice([0.03, 0.1, 0.2, 0.5, 1.1]))


def _shapes(rng: np.random.Generator) -> Picture:
    picture = np.zeros(FRAME_SHAPE, np.float32)
    for size in np.sort(4 + rng.exponential(22, 70))[::-1]:
        centre = rng.integers(0, FRAME_SHAPE[::-1]).tolist()
        axes = [int(size), int(size * rng.uniform(0.1, 1))]
        thickness = int(rng.choice([-1, -1, 2, 5]))
        turn, arc = rng.uniform(0, 360), rng.uniform(150, 600)
        cv2.ellipse(picture, centre, axes, turn, 0, arc, [rng.random()], thickness)
    return picture
