"""Frames in, one decision a passage out."""

from collections.abc import Callable, Iterable, Iterator

from acquire.pipeline.finder import EarFinder
from drivers.camera import Frame
from recognize.decision.gallery import Gallery
from recognize.decision.passages import Passage, Passages
from recognize.decision.verdict import Enrollee


def passages(
    frames: Iterable[Frame],
    finder: EarFinder,
    gallery: Callable[[], Gallery],
    take_claim: Callable[[], Enrollee | None] = lambda: None,
    live: bool = True,
) -> Iterator[tuple[Frame, Passage]]:
    """Each as soon as it is decided, with the frame on which it was."""
    underway, frame = Passages(gallery, live), None
    for frame in frames:
        counts, seen = finder.look(frame)
        if seen and (claim := take_claim()):
            underway.claim(claim)
        time_s = finder.time_s(frame)
        for passage in underway.step(counts, time_s, seen, finder.tracks, frame.counts):
            yield frame, passage
    if frame:
        yield from ((frame, passage) for passage in underway.close())
