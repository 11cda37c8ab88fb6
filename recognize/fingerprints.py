"""Tells copies of an image by their content, whatever they are called.

A fingerprint is three 64-bit words. The first is a digest of the whole image, which holds whatever
box is drawn on it. The others are the signs of 128 of the crop's cosine coefficients, most of which
survive compression, resizing and a change of depth.
"""

import hashlib
from typing import Any

import numpy as np
from numpy.typing import NDArray

from recognize.arrays import Crops, Labels
from recognize.ears import CROP_SHAPE

Fingerprints = NDArray[np.uint64]
"""(N, 3)"""

_FREQUENCIES = 18
_RISING = np.argsort(np.add.outer(*np.outer([3, 4], range(_FREQUENCIES)) ** 2), None, "stable")
_KEPT = np.unravel_index(_RISING[100:228], (_FREQUENCIES, _FREQUENCIES))
"""Ears are too alike in the hundred lowest frequencies."""
_DOWN, _ACROSS = (
    np.cos(np.outer(np.arange(_FREQUENCIES), np.arange(size) + 0.5) * np.pi / size).astype("f4")
    for size in CROP_SHAPE
)
_MIRRORED = np.packbits(_KEPT[1] % 2).view("<u8")
"""The signs that a mirror turns."""
_COPY_BITS = 9
"""Copies differ in about 3 signs. Of 75,000 pairs of different real people, none in under 20."""
_PAIRS_AT_ONCE = 2**20


def image_digest(image: NDArray[Any]) -> int:
    """Of the pixels, and so the same in any lossless format."""
    pixels = np.ascontiguousarray(image, "<u2")
    return int.from_bytes(hashlib.sha256(pixels.data).digest()[:8])


def fingerprint(crops: Crops, digests: NDArray[np.uint64] | None = None) -> Fingerprints:
    """`digests` are of the images that the crops were cut from, if those are known."""
    if digests is None:
        digests = np.array([image_digest(crop) for crop in crops], np.uint64)
    signs = np.array([(_DOWN @ crop @ _ACROSS.T)[_KEPT] > 0 for crop in crops], bool)
    return np.column_stack([digests, np.packbits(signs.reshape(-1, 128), axis=1).view("<u8")])


def find_copies(these: Fingerprints, known: Fingerprints) -> Labels:
    """For each of these, a row of `known` that it is a copy or a mirror image of, or else -1."""
    copies = np.full(len(these), -1)
    if not len(known):
        return copies
    step = _PAIRS_AT_ONCE // len(known) + 1
    for start in range(0, len(these), step):
        digests, first, second = these[start : start + step].T[:, :, None]
        same = digests == known[:, 0]
        for turned in (np.zeros_like(_MIRRORED), _MIRRORED):
            differing = np.bitwise_count(first ^ turned[0] ^ known[:, 1])
            same |= differing + np.bitwise_count(second ^ turned[1] ^ known[:, 2]) <= _COPY_BITS
        copies[start : start + step] = np.where(same.any(axis=1), same.argmax(axis=1), -1)
    return copies
