"""The second stage: is this an ear, where exactly, and how is it seen?"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from recognize.detection.network import Network, Tensor
from recognize.ears import Box, Side, cut_window

PATCH_SHAPE = (49, 41)
PATCH_EAR_HEIGHTS = 1.6
LAYERS = [(5, 5, 16, 2), (3, 3, 32, 2), (3, 3, 48, 1), (3, 3, 64, 2), (4, 3, 128, 1), (1, 1, 8, 1)]
# The outputs after the first are divided by these, which brings them to about one size.
_UNITS = np.array([0.1, 0.1, 0.12, 0.25, 10, 25, 0.25])
CERTAIN = 0.995
"""A score that no further look would change."""
_BATCH = 5
"""Of patches. With more, the network's signals no longer fit the processor's cache."""


class Glance(NamedTuple):
    """Where to look for an ear."""

    x: float
    y: float
    height: float
    facing: float
    """1 for a left ear, -1 for a right one."""
    tilt_deg: float = 0.0

    def lies_on(self, ear: "Ear") -> bool:
        """Too close to be another ear."""
        return math.dist((self.x, self.y), ear.box.centre) < 0.55 * max(self.height, ear.box.height)


@dataclass(frozen=True, slots=True)
class Ear:
    """An ear in a frame. In training labels, NaN marks what is not known."""

    side: Side
    box: Box
    tilt_deg: float = 0.0
    """Clockwise in the image, from an ear's usual lean."""
    off_profile_deg: float = math.nan
    """How far the head has turned from profile toward the camera."""
    hidden_share: float = math.nan
    """Of the ear's height, behind hair."""
    score: float = 1.0
    """The probability that this is an ear, were ears and false proposals equally common."""

    @property
    def glance(self) -> Glance:
        facing = 1 if self.side is Side.LEFT else -1
        return Glance(*self.box.centre, self.box.height, facing, self.tilt_deg)

    def lies_on(self, other: "Ear") -> bool:
        return self.glance.lies_on(other)

    def is_on_head_of(self, other: "Ear") -> bool:
        """Doubtful, small and close to a surer ear, as a curl of its hair would be."""
        is_lesser = (
            self.score < min(other.score, CERTAIN) and self.box.height < 0.7 * other.box.height
        )
        return is_lesser and math.dist(self.box.centre, other.box.centre) < 2 * other.box.height


def check(network: Network, counts: NDArray[Any], glances: Sequence[Glance]) -> list[Ear]:
    """The likeliest ear near each glance, however unlikely."""
    if not glances:
        return []
    patches = standardise(np.array([cut_patch(counts, glance) for glance in glances], np.float32))
    outputs = np.vstack(
        [network(patches[at : at + _BATCH]) for at in range(0, len(patches), _BATCH)]
    )
    return [_decode(glance, output) for glance, output in zip(glances, outputs, strict=True)]


def cut_patch(counts: NDArray[Any], glance: Glance) -> NDArray[Any]:
    """Upright, and looking like a left ear's."""
    x, y, height, facing, tilt_deg = glance
    patch = cut_window(counts, (x, y), height * PATCH_EAR_HEIGHTS, PATCH_SHAPE, tilt_deg)
    return patch[:, :: int(facing)]


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def standardise(patches: Tensor) -> Tensor:
    """Scale each patch by its middle, and compress what lies far outside that range."""
    standard = np.empty(patches.shape, np.float32)
    for index, patch in enumerate(patches):
        middle = patch[12:-12, 13:-13].astype(np.float64)
        scaled = (patch - np.float32(middle.mean())) / np.float32(middle.std() + 0.5)
        standard[index] = scaled / np.sqrt(np.float32(1) + scaled * scaled / np.float32(6))
    return standard


def encode(glance: Glance, ear: Ear) -> NDArray[np.float64]:
    """What the network's outputs after the first should be when `glance` falls on `ear`."""
    offset = (complex(*ear.box.centre) - complex(glance.x, glance.y)) / _patch_axis(glance)
    targets = [
        offset.real * glance.facing,
        offset.imag,
        math.log(ear.box.height / glance.height),
        math.log(ear.box.width / (0.65 * ear.box.height)),
        (ear.tilt_deg - glance.tilt_deg) * glance.facing,
        ear.off_profile_deg - 25,
        ear.hidden_share,
    ]
    return np.asarray(targets / _UNITS)


def _decode(glance: Glance, output: Tensor) -> Ear:
    across, down, taller, wider, tilt_deg, turn_deg, hidden = (output[1:] * _UNITS).tolist()
    offset = complex(across * glance.facing, down) * _patch_axis(glance)
    height = glance.height * math.exp(taller)
    return Ear(
        Side.LEFT if glance.facing > 0 else Side.RIGHT,
        Box.around(
            glance.x + offset.real, glance.y + offset.imag, 0.65 * height * math.exp(wider), height
        ),
        glance.tilt_deg + tilt_deg * glance.facing,
        turn_deg + 25,
        min(max(hidden, 0), 1),
        0.5 + 0.5 * math.tanh(output[0] / 2),
    )


def _patch_axis(glance: Glance) -> complex:
    """One ear height along the patch's rows, in the frame."""
    tilt = math.radians(glance.tilt_deg)
    return glance.height * complex(math.cos(tilt), math.sin(tilt))
