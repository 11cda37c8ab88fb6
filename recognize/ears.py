"""Where an ear is in an image, and the 80x60 crop that stands for it."""

import cmath
import math
from enum import StrEnum
from typing import Any, NamedTuple, Self

import cv2
import numpy as np
from numpy.typing import NDArray

from calibration.band import Band
from calibration.normalise import normalise_crop

CROP_SHAPE = (80, 60)
CROP_MARGIN = 1.25
"""A crop's height over its ear's: room for the whole rim when the box is slightly off."""


class Side(StrEnum):
    """The person's own side: with the nose to the image's left, the left ear shows."""

    LEFT = "left"
    RIGHT = "right"


class Box(NamedTuple):
    """Tight around an ear, in pixels from the image's top left corner."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre_x: float, centre_y: float, width: float, height: float) -> Self:
        return cls(centre_x - width / 2, centre_y - height / 2, width, height)

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def overlap(self, other: "Box") -> float:
        """Intersection over union."""
        width = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        height = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        shared = max(width, 0) * max(height, 0)
        return shared / (self.width * self.height + other.width * other.height - shared)


def cut_window(
    image: NDArray[Any],
    centre: tuple[float, float],
    height_px: float,
    shape: tuple[int, int],
    tilt_deg: float = 0.0,
) -> NDArray[Any]:
    """Resample a window that leans clockwise by `tilt_deg` to an upright `shape`."""
    rows, columns = shape
    # Sample about once a source pixel and then average down, so that fine detail does not alias.
    oversampling = min(math.ceil(height_px / rows - 0.25), 8) or 1
    width, height = columns * oversampling, rows * oversampling
    turn = cmath.rect(height_px / height, math.radians(tilt_deg))
    corner = complex(*centre) - (0.5 + 0.5j) - turn * complex(width - 1, height - 1) / 2
    window = cv2.warpAffine(
        image,
        np.array([[turn.real, -turn.imag, corner.real], [turn.imag, turn.real, corner.imag]]),
        (width, height),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REPLICATE,
    )
    return cv2.resize(window, (columns, rows), interpolation=cv2.INTER_AREA)


def cut_crop(image: NDArray[Any], box: Box | None, tilt_deg: float = 0.0) -> NDArray[Any]:
    """The ear's crop as seen, in the image's own counts. With no box the image is itself the ear.

    The box's centre and height set the crop, so an ear keeps its proportions.
    """
    if box is None:
        return cv2.resize(image, CROP_SHAPE[::-1], interpolation=cv2.INTER_AREA)
    return cut_window(image, box.centre, box.height * CROP_MARGIN, CROP_SHAPE, tilt_deg)


def prepare_crop(crop: NDArray[Any], side: Side, band: Band) -> NDArray[np.uint8]:
    """What matchers take: 8 bits, with a right ear mirrored to look like a left one."""
    return normalise_crop(crop[:, ::-1] if side is Side.RIGHT else crop, band)
