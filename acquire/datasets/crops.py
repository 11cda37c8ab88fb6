"""Cuts a dataset's crops by the same stages that the live pipeline uses."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from acquire.datasets.boxes import FORMS_HELP
from acquire.datasets.sources import is_film, views_in_film
from acquire.pipeline.stages import Crowded, Pipeline, correct, subject_view
from calibration.band import Band
from drivers.camera import CameraInfo, Counts
from drivers.files.images import read_image
from drivers.locator import open_camera
from recognize.detection.unlabelled import apparent_kind, fill_sides, settle_kinds, side_at
from recognize.detection.view import View
from recognize.ears import CROP_SHAPE, Box, Side, cut_crop, prepare_crop
from recognize.evaluation.protocols import ImageKind
from recognize.fingerprints import image_digest
from recognize.progress import Progress
from recognize.samples import Record, Samples

_BOXES_CHECKED, _LEAST_CHECKED = 12, 4


class _Cut(NamedTuple):
    record: Record
    crop: Counts
    digest: int
    side: Side | None = None
    """As the detector sees it."""


class _Unboxed(NamedTuple):
    """An image that may be the ear itself or a whole frame, cut both ways."""

    shape: tuple[int, ...]
    seems: ImageKind | None
    as_ear: _Cut
    as_frame: _Cut | None


@dataclass
class SampleReader:
    """With no `pipeline_for`, nothing is detected, and an image with no box is the ear itself."""

    band: Band
    pipeline_for: Callable[[CameraInfo | None], Pipeline] | None = None
    images: ImageKind | None = None
    """What the images without a box are, where the detector is not to judge."""
    unreadable: list[str] = field(default_factory=list)
    without_ear: list[Record] = field(default_factory=list)
    sides_detected: int = 0

    def __post_init__(self) -> None:
        self._image = lru_cache(maxsize=1)(read_image)  # one frame may hold several ears
        self._pipeline = self.pipeline_for(None) if self.pipeline_for else None
        self._boxes_hit: list[bool] = []
        self._boxed_shapes: set[tuple[int, ...]] = set()

    def read(self, records: Sequence[Record], progress: Progress) -> Samples:
        """A record that cannot be read is left out, unless most cannot."""
        found: list[_Cut | _Unboxed] = []
        for number, record in enumerate(progress(records, "Reading images")):
            try:
                found += self._cut(record, number % (len(records) // _BOXES_CHECKED + 1) == 0)
            except (OSError, ValueError) as error:
                self.unreadable.append(str(error))
                if len(self.unreadable) > len(records) / 2:
                    problem = f"Most of the dataset's images cannot be used. The first: {error}"
                    raise ValueError(problem) from error
        if len(self._boxes_hit) >= _LEAST_CHECKED and np.mean(self._boxes_hit) < 0.2:
            raise ValueError(f"The boxes miss the ears that the detector finds. {FORMS_HELP}")
        if not (cuts := [*self._settled(found)]):
            raise ValueError(
                f"No ear was found in any image. Are they {self.band} ones (--band)? If each is "
                "itself an ear, pass --images ears."
            )
        sided = self._sided(cuts)
        crops = [
            prepare_crop(cut.crop, record.side or Side.LEFT, self.band)
            for cut, record in zip(cuts, sided, strict=True)
        ]
        return Samples(sided, np.array(crops), np.array([cut.digest for cut in cuts], np.uint64))

    def problems(self) -> list[str]:
        return self.unreadable + [f"No one ear is found in {r.file}." for r in self.without_ear]

    def _cut(self, record: Record, checks_box: bool) -> Sequence[_Cut | _Unboxed]:
        if self.pipeline_for and not record.box and is_film(record.file):
            with open_camera(str(record.file), thermal=self.band is Band.THERMAL) as camera:
                views = views_in_film(camera, self.pipeline_for)
            ranked = sorted(views, key=lambda view: view.quality)
            best = {own.ear.side: own for own in ranked if record.side in (None, own.ear.side)}
            self.without_ear += [] if best else [record]
            return [_Cut(record, v.crop, image_digest(v.crop), side) for side, v in best.items()]

        image = self._image(record.file, self.band is Band.THERMAL)
        digest, (rows, columns) = image_digest(image), image.shape
        if box := record.box:
            if box.overlap(Box(0, 0, columns, rows)) == 0:
                raise ValueError(f"The box of {record.file} lies outside the image.")
            if self._pipeline and checks_box and (views := self._pipeline.views(image)):
                self._boxes_hit.append(max(box.overlap(view.ear.box) for view in views) > 0.15)
            self._boxed_shapes.add(image.shape)
            counts = correct(image, self.band)
            side = None if record.side else self._side_at(counts, box)
            return [_Cut(record, cut_crop(counts, box), digest, side)]

        # A crop was corrected as part of its frame.
        is_ear = self.images is ImageKind.EARS or (image.shape == CROP_SHAPE and not self.images)
        side = None if is_ear and record.side else self._side_at(image, None)
        as_ear = _Cut(record, cut_crop(image, None), digest, side)
        if is_ear or not self._pipeline:
            return [as_ear]
        views, as_frame = self._pipeline.views(image), None
        if view := _meant(views, record.side):
            as_frame = _Cut(replace(record, box=view.ear.box), view.crop, digest, view.ear.side)
        seems = apparent_kind(image.shape, views, fills_it=side is not None)
        return [_Unboxed(image.shape, seems, as_ear, as_frame)]

    def _side_at(self, counts: Counts, box: Box | None) -> Side | None:
        return side_at(self._pipeline.detector, counts, box) if self._pipeline else None

    def _settled(self, found: Sequence[_Cut | _Unboxed]) -> Iterator[_Cut]:
        unboxed = [own for own in found if isinstance(own, _Unboxed)]
        kinds = iter(settle_kinds([own.shape for own in unboxed], [own.seems for own in unboxed]))
        for item in found:
            if isinstance(item, _Cut):
                yield item
                continue
            voted, like_boxed = next(kinds), item.shape in self._boxed_shapes
            if not (kind := self.images or (ImageKind.FRAMES if like_boxed else voted)):
                raise ValueError(
                    f"Cannot tell whether {item.as_ear.record.file} and its like are ears or whole "
                    "frames. Check --band, or pass --images ears or --images frames."
                )
            if cut := item.as_ear if kind is ImageKind.EARS else item.as_frame:
                yield cut
            else:
                self.without_ear.append(item.as_ear.record)

    def _sided(self, cuts: Sequence[_Cut]) -> list[Record]:
        records = [cut.record for cut in cuts]
        seen = [cut.record.side or cut.side for cut in cuts]
        if self._pipeline and (sides := fill_sides([own.subject for own in records], seen)):
            self.sides_detected = sum(not record.side for record in records)
            return [replace(own, side=side) for own, side in zip(records, sides, strict=True)]
        return records


def _meant(views: Sequence[View], side: Side | None) -> View | None:
    with suppress(Crowded):
        return subject_view([view for view in views if view.ear.side is side] or views)
    return None


def load_samples(
    records: Sequence[Record],
    band: Band,
    progress: Progress,
    note: Callable[[str], None],
    pipeline_for: Callable[[CameraInfo | None], Pipeline] | None = None,
) -> Samples:
    """Notes whatever is left out."""
    reader = SampleReader(band, pipeline_for)
    samples = reader.read(records, progress)
    for problem in reader.problems():
        note(f"Left out: {problem}")
    return samples
