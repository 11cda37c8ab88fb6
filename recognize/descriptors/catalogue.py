"""The descriptors that methods can name."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from recognize.arrays import Crops, Labels, Vectors
from recognize.descriptors.banana import banana_histograms, select_filters
from recognize.descriptors.hog import hog, ridge_hog, signed_hog
from recognize.descriptors.lbp import uniform_lbp
from recognize.descriptors.lpq import lpq
from recognize.descriptors.slopes import GRID, slopes
from recognize.descriptors.strands import without_strands
from recognize.progress import Progress


@dataclass(frozen=True)
class Descriptor:
    extract: Callable[..., Vectors]
    """Crops (N, 80, 60) to features (N, D). It is also given the result of `select`, if any."""
    distance: str = "euclidean"
    """Used when no subspace follows. Any other marks histograms, which subspaces square-root."""
    grid: tuple[int, int] = (1, 1)
    """The cells, down and across, that the features are listed by."""
    select: Callable[[Crops, Labels, Progress], Labels] | None = None
    """Chooses among a descriptor's filters, from training crops and their ears."""


def pixels(crops: Crops) -> Vectors:
    return np.asarray(crops.reshape(len(crops), -1) / np.float32(255))


NETWORK = "network"
"""The learnt descriptor. It also aligns the crop for the other channels of its method."""

DESCRIPTORS = {
    "pixels": Descriptor(pixels, grid=(80, 60)),
    "hog": Descriptor(hog, grid=(7, 5)),
    "ulbp8": Descriptor(uniform_lbp, "chi-square", (4, 3)),
    "ulbp16": Descriptor(partial(uniform_lbp, neighbours=16), "chi-square", (4, 3)),
    "lpq": Descriptor(lpq, "chi-square", (4, 3)),
    "banana": Descriptor(banana_histograms, "intersection", select=select_filters),
    "signed-hog": Descriptor(signed_hog, grid=(10, 8)),
    "ridge-hog": Descriptor(ridge_hog, grid=(10, 8)),
    "bare-hog": Descriptor(lambda crops: signed_hog(without_strands(crops)), grid=(10, 8)),
    "slopes": Descriptor(slopes, grid=GRID),
    "fine-ulbp": Descriptor(partial(uniform_lbp, grid=(5, 4)), "chi-square", (5, 4)),
    "fine-lpq": Descriptor(partial(lpq, window_px=5, grid=(3, 2)), "chi-square", (3, 2)),
}


def register_descriptor(name: str, descriptor: Descriptor) -> None:
    """Let methods and model files name a descriptor of your own."""
    if name in (NETWORK, *DESCRIPTORS) or not re.fullmatch(r"[a-z][a-z0-9_-]*", name):
        raise ValueError(f"A descriptor needs an unused name in lower case, not {name!r}.")
    DESCRIPTORS[name] = descriptor


def find_descriptor(name: str) -> Descriptor:
    if name == NETWORK:  # its features come with the views, so only its distance and grid count
        return Descriptor(pixels, "cosine")
    if name not in DESCRIPTORS:
        raise ValueError(
            f"There is no descriptor {name!r}. Choose from {NETWORK}, {', '.join(DESCRIPTORS)}, "
            "or add yours with recognize.register_descriptor."
        )
    return DESCRIPTORS[name]
