"""Frames in, one decision a passage out."""

from collections.abc import Callable, Iterable, Iterator

from acquire.pipeline.finder import EarFinder
from drivers.camera import Frame
from recognize.decision.gallery import Gallery
from recognize.decision.passages import Passage, Passages


def step(underway: Passages, finder: EarFinder, frame: Frame) -> Iterator[Passage]:
    """The passages that this frame decides."""
    counts, seen = finder.look(frame)
    return underway.step(counts, finder.time_s(frame), seen, finder.tracks, frame.counts)


def passages(
    frames: Iterable[Frame], finder: EarFinder, gallery: Callable[[], Gallery], live: bool = True
) -> Iterator[tuple[Frame, Passage]]:
    """Each as soon as it is decided, with the frame on which it was."""
    underway, frame = Passages(gallery, live), None
    for frame in frames:
        yield from ((frame, passage) for passage in step(underway, finder, frame))
    if frame:
        yield from ((frame, passage) for passage in underway.close())
