"""Stand-ins for ears that take no time to make: a smooth pattern each, seen with small changes."""

from datetime import date
from pathlib import Path

import cv2
import numpy as np

from recognize.ears import CROP_SHAPE, Side
from recognize.samples import Record, Samples


def pattern_samples(people=8, images=4, sides=(Side.LEFT,), visits=1, seed=0):
    rng = np.random.default_rng(seed)
    records, crops = [], []
    for person in range(people):
        for side in sides:
            pattern = cv2.GaussianBlur(rng.normal(size=CROP_SHAPE), (0, 0), 2.5)
            for visit, image in np.ndindex(visits, images):
                view = np.roll(pattern, rng.integers(-1, 2), axis=0) / pattern.std()
                crops.append((128 + 40 * view + rng.normal(0, 1, CROP_SHAPE)).clip(0, 255))
                records.append(
                    Record(
                        Path(f"{person}_{side}_{visit}_{image}.png"),
                        f"{person:03d}",
                        side,
                        session=str(visit + 1),
                        date=date(2024, 1 + 2 * visit, 15),
                        angle=15.0 * (image % 2),
                    )
                )
    return Samples(records, np.array(crops, np.uint8))
