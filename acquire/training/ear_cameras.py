"""Cuts a window's crop as one of many cameras and detectors would, a new one for each crop."""

from functools import cache

import cv2
import numpy as np
from numpy.typing import NDArray

from acquire.training.ear_bank import EarBank
from acquire.training.imaging import Picture, clouds
from acquire.training.windows import BLOOD_COUNTS, ROOM_COUNTS, WINDOW_SHAPE
from calibration.band import Band
from calibration.normalise import normalise_crop
from recognize.arrays import Crops, Labels
from recognize.ears import CROP_SHAPE
from recognize.matching.warps import CLOSE_UP, Warps, in_pixels, to_warps

_BOX_ERRORS = np.array([0.065, 0.065, 0.15, 0.09, 0.05, 0.03])
"""Deviations of the six numbers of a warp, before each crop's own multiple of them."""
_USUAL_ASPECT, _WIDENING_PER_RADIAN = 0.72, 0.8
_WIDTH_UNDONE = 0.8
"""The share of an ear's odd width that alignment removes. Most of it is the angle of view."""
_RESHAPING_PX = 1.6
_PATTERNS = 509


def photograph_ears(
    bank: EarBank,
    rows: Labels,
    band: Band,
    rng: np.random.Generator,
    shapes: Labels | None = None,
    box_error: float = 1.0,
) -> tuple[Crops, Warps]:
    """Prepared crops of these rows, and the warps that align them.

    Each number in `shapes` bends its ear in a way of its own, which makes another person's.
    """
    tilts, widths = np.zeros((2, len(rows), len(_BOX_ERRORS)))
    tilts[:, 2] = np.radians(bank.tilts_deg[rows])
    widening = np.log(bank.aspects[rows] / _USUAL_ASPECT) - _WIDENING_PER_RADIAN * tilts[:, 2]
    widths[:, 4] = _WIDTH_UNDONE * widening
    sizes = box_error * rng.uniform(0.3, 1.8, (len(rows), 1))
    errors = to_warps(rng.normal(0, sizes * _BOX_ERRORS))
    crops = np.empty((len(rows), *CROP_SHAPE), np.uint8)
    for at, cut in enumerate(in_pixels(to_warps(tilts) @ errors, WINDOW_SHAPE)):
        window: cv2.typing.MatLike = bank.windows[rows[at]].astype(np.float32)
        if shapes is not None:
            across, down = _reshapings()[shapes[at] % _PATTERNS]
            window = cv2.remap(window, across, down, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        counts = cv2.warpAffine(window, cut, CROP_SHAPE[::-1], None, flags, cv2.BORDER_REPLICATE)
        picture = np.asarray((counts - ROOM_COUNTS) / (BLOOD_COUNTS - ROOM_COUNTS), np.float32)
        seen = _through_a_camera(_on_another_day(picture, band, rng), band, rng)
        crops[at] = normalise_crop(seen * (BLOOD_COUNTS - ROOM_COUNTS), band)
    return crops, np.linalg.inv(errors) @ to_warps(widths) @ CLOSE_UP


def _on_another_day(picture: Picture, band: Band, rng: np.random.Generator) -> Picture:
    """With other patches of warmth, or another light."""
    broad, fine = (
        rng.random() * patterns[rng.integers(_PATTERNS)]
        for patterns in (_patterns(2, 6), _patterns(6, 24))
    )
    if band is Band.THERMAL:
        return np.asarray(1 - (1 - picture) * (1 + 0.25 * broad) + 0.012 * rng.random() * fine)
    return np.asarray(picture.clip(1e-3) ** rng.uniform(0.4, 1.1) * (1 + 0.2 * broad + 0.05 * fine))


def _through_a_camera(picture: Picture, band: Band, rng: np.random.Generator) -> Picture:
    """Poor focus, motion, few pixels, noise, stripes, sharpening, saturation and few levels."""
    scale = min(rng.uniform(0.45, 1.7), 1)
    defocus_px = (2.2 if band is Band.THERMAL else 1) * rng.random() ** 2.5
    seen = cv2.GaussianBlur(picture, (0, 0), 0.45 / scale + defocus_px)
    if rng.random() < 0.1:
        seen = cv2.blur(seen, (3 + 2 * int(rng.integers(3)), 1))
    seen = cv2.resize(seen, None, fx=scale, fy=scale)
    noise = rng.random(seen.shape, np.float32) + rng.random() * rng.random(seen.shape[1], "f")
    seen += (0.003 + 0.028 * rng.random() ** 2) * noise
    if rng.random() < 0.25:
        seen += rng.uniform(0.3, 1.3) * (seen - cv2.GaussianBlur(seen, (7, 7), 1.5))
    if rng.random() < 0.08:
        seen = seen.clip(max=np.quantile(seen[::3, ::3], rng.uniform(0.9, 0.98)))
    if rng.random() < 0.4:
        levels = rng.uniform(100, 300)
        seen = np.round(seen * levels) / levels
    return np.asarray(cv2.resize(seen, CROP_SHAPE[::-1]), np.float32)


@cache
def _patterns(fewest_cells: int, most_cells: int) -> list[Picture]:
    rng = np.random.default_rng(most_cells)
    counts = rng.integers(fewest_cells, most_cells, _PATTERNS)
    return [clouds(CROP_SHAPE, cells, rng) for cells in counts]


@cache
def _reshapings() -> NDArray[np.float32]:
    """(patterns, 2, rows, columns): where each pixel of a bent window comes from."""
    rng = np.random.default_rng(0)
    moves = [[clouds(WINDOW_SHAPE, 5, rng) for _ in "xy"] for _ in range(_PATTERNS)]
    return np.asarray(np.indices(WINDOW_SHAPE)[::-1] + _RESHAPING_PX * np.array(moves), np.float32)
