"""Supplies what a dataset leaves unsaid: whether an image is an ear or a frame, and its side."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from numpy.typing import NDArray

from recognize.detection.checker import Ear, check
from recognize.detection.detector import Detector
from recognize.detection.view import View
from recognize.ears import Box, Side
from recognize.evaluation.protocols import ImageKind

_FILLS = 0.55
"""An ear taller than this share of its image is the image."""
_SURE = 0.5
_SMALLEST_FRAME_PX = 100
_ENOUGH_TO_VOTE = 4


def side_at(detector: Detector, counts: NDArray[Any], box: Box | None) -> Side | None:
    """Of the ear in this box, or of one that fills the image. None if there seems to be none."""
    rows, columns = counts.shape
    box = box or Box.around(columns / 2, rows / 2, columns * 0.8, rows * 0.8)
    ears = [Ear(side, box) for side in Side]
    for _ in range(2):  # the second look is better centred
        ears = check(detector.checker, counts, [ear.glance for ear in ears])
    worse, better = sorted(ears, key=lambda ear: ear.score)
    is_there = better.box.height > 0.7 * box.height and better.box.overlap(box) > 0.2
    return better.side if is_there and better.score > max(_SURE, worse.score) else None


def fill_sides(subjects: Sequence[str], sides: Sequence[Side | None]) -> list[Side] | None:
    """Each subject's usual side serves where theirs is unknown, or else everyone's.

    None if most are unknown: the detector does not know this kind of image.
    """
    seen: dict[str, Counter[Side]] = defaultdict(Counter)
    for subject, side in zip(subjects, sides, strict=True):
        seen[subject].update([side] if side else [])
    everyone = Counter(filter(None, sides))
    if everyone.total() < len(sides) / 2:
        return None
    pairs = zip(subjects, sides, strict=True)
    return [side or (seen[subject] or everyone).most_common(1)[0][0] for subject, side in pairs]


def apparent_kind(
    shape: tuple[int, ...], views: Sequence[View], fills_it: bool
) -> ImageKind | None:
    """From the ears that a search finds, and from whether one seems to fill the image."""
    if views:
        is_ear = max(view.ear.box.height for view in views) > _FILLS * shape[0]
        return ImageKind.EARS if is_ear else ImageKind.FRAMES
    return ImageKind.EARS if fills_it and shape[0] >= shape[1] else None


def settle_kinds(
    shapes: Sequence[tuple[int, ...]], apparent: Sequence[ImageKind | None]
) -> list[ImageKind | None]:
    """Images of one size are of one kind, so a frame whose ear is missed stays a frame."""
    sizes = Counter(shapes)
    common = [shape if sizes[shape] >= _ENOUGH_TO_VOTE else None for shape in shapes]
    votes: dict[object, Counter[ImageKind | None]] = defaultdict(Counter)
    for group, kind in zip(common, apparent, strict=True):
        votes[group][kind] += 1
    return [
        kind if kind and not group else _by_vote(shape, votes[group])
        for shape, group, kind in zip(shapes, common, apparent, strict=True)
    ]


def _by_vote(shape: tuple[int, ...], votes: Counter[ImageKind | None]) -> ImageKind | None:
    if min(shape) < _SMALLEST_FRAME_PX and not votes[ImageKind.FRAMES]:
        return ImageKind.EARS
    if shape[1] > 1.2 * shape[0]:
        return ImageKind.FRAMES
    kind = max(ImageKind, key=votes.__getitem__)
    return kind if votes[kind] >= votes.total() / 4 else None
