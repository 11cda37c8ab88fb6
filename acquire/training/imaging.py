"""Makes a clean picture look as if one of many cameras had taken it."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

FRAME_SHAPE = (240, 320)

Picture = NDArray[np.float32]
"""Roughly 0 for the room, or black, and 1 for skin."""


def clouds(shape: tuple[int, ...], cells: int, rng: np.random.Generator) -> Picture:
    """Smooth noise of about unit variance."""
    coarse = rng.standard_normal((cells, cells), np.float32)
    return np.asarray(cv2.resize(coarse, shape[::-1], interpolation=cv2.INTER_CUBIC), np.float32)


def scribble(
    picture: Picture, near: Sequence[tuple[float, float]], rng: np.random.Generator
) -> None:
    """Draw spots and lines, as earbuds, cables and a viewer's markers put on ears and elsewhere."""
    for centre in [*near, *rng.uniform(0, FRAME_SHAPE[::-1], (2, 2))]:
        spot = rng.normal(centre, 7).astype(int).tolist()
        cv2.circle(picture, spot, int(rng.integers(1, 7)), [rng.random()], -1)
        for end in rng.normal(spot, 70, (rng.integers(3), 2)).astype(int).tolist():
            cv2.line(picture, spot, end, [rng.random()])


def photograph(picture: Picture, rng: np.random.Generator) -> NDArray[np.uint16]:
    """Blur and noise, then raw counts or an 8-bit picture with automatic gain and JPEG."""
    seen = cv2.GaussianBlur(picture, (0, 0), 0.35 + rng.exponential(0.42) % 2.2)
    if rng.random() < 0.15:
        seen = cv2.blur(seen, (int(rng.choice([3, 5, 7])), 1))
    if rng.random() < 0.25:  # cameras enhance detail
        seen = seen + rng.uniform(0.3, 1.5) * (seen - cv2.GaussianBlur(seen, (9, 9), 2.5))
    noise = rng.exponential(0.004)
    seen = seen + noise * 3.5 * (rng.random(seen.shape, np.float32) - 0.5)
    seen += noise * rng.random() * rng.standard_normal(seen.shape[1], np.float32)
    if rng.random() < 0.35:
        return np.asarray(16_000 + 1300 * seen, np.uint16)

    ordered = np.sort(seen[::4, ::4], axis=None)
    shares = (rng.uniform(0, 0.03), 1 - rng.exponential(0.02) % 0.1)
    black, white = (ordered[int(share * (len(ordered) - 1))] for share in shares)
    black += (white - black) * rng.choice([-0.2, -0.1, 0, 0.1])
    levels = ((seen - black) / (white - black + 1e-6)).clip(0, 1) ** rng.lognormal(0, 0.3)
    grey: cv2.typing.MatLike = (255 * levels).astype(np.uint8)
    if rng.random() < 0.2:
        grey = cv2.addWeighted(grey, 0.5, cv2.equalizeHist(grey), 0.5, 0)
    if rng.random() < 0.4:
        jpeg = cv2.imencode(".jpg", grey, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(40, 95))])[1]
        return np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE), np.uint16)
    return grey.astype(np.uint16)
