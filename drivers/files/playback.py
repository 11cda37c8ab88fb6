"""Makes frames of a file's pictures: one size, one scale of counts, rising ids and times."""

import logging
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from itertools import chain

import numpy as np

from drivers.camera import CameraInfo, Counts, Frame
from drivers.files.options import FileOptions
from drivers.files.picture import Damage, Picture, Pictures, decoding
from drivers.files.pixels import FULL_SCALE, Conversion, require_right_byte_order
from drivers.files.replay import FileCamera

ASSUMED_RATE_HZ = 50.0
"""Spaces the frames of files that keep no time."""

log = logging.getLogger(__name__)


def play(read: Callable[[], Pictures], thermal: bool, options: FileOptions) -> FileCamera:
    """A camera of what `read()` gives. The first readable picture sets the size and the scale."""
    pictures = read()
    try:
        damage: list[Damage] = []
        for first in pictures:
            if isinstance(first, Picture):
                break
            damage.append(first)
        else:
            raise ValueError(damage[0].message)

        def surveyed() -> Generator[Picture]:
            yield options.applied_to(first)
            with closing(read()) as again:  # Only floats with no unit are read this far.
                yield from (each for each in again if isinstance(each, Picture))

        with decoding(first.source), closing(surveyed()) as survey:
            playback = _Playback(options.applied_to(first), survey, thermal, options)
    except BaseException:
        pictures.close()
        raise
    frames = playback.frames(chain(damage, [first], pictures))
    return FileCamera(playback.info, frames, pictures.close)


class _Playback:
    def __init__(
        self, first: Picture, survey: Iterator[Picture], thermal: bool, options: FileOptions
    ) -> None:
        self._first, self._options = first, options
        self._conversion = Conversion.of(survey, thermal)
        counts = self._conversion.counts(first)
        if thermal:
            require_right_byte_order(counts)
        header, scale = first.header, first.header.flir_scale
        self.info = CameraInfo(
            header.model,
            header.serial,
            counts.shape[1],
            counts.shape[0],
            header.bit_depth or min(8 * first.pixels.dtype.itemsize, 16),
            header.rate_hz,
            live=False,
            settings=scale.settings() if scale else self._conversion.settings,
        )

    def frames(self, pictures: Iterable[Picture | Damage]) -> Iterator[Frame | Damage]:
        frame_id, time_s, timed_id = 0, 0.0, None
        period_s = 1 / (self.info.rate_hz or ASSUMED_RATE_HZ)
        for picture in pictures:
            if isinstance(picture, Damage):
                yield picture
                frame_id += picture.frames
                continue
            picture = self._options.applied_to(picture)
            frame_id += picture.missed
            stated_s = self._stated_time_s(picture)
            if stated_s is not None and stated_s >= time_s:
                time_s = stated_s
            elif timed_id is not None:
                time_s += (frame_id - timed_id) * period_s
            timed_id = frame_id
            try:
                with decoding(picture.source):
                    counts = self._counts(picture)
            except ValueError as error:
                yield Damage(str(error))
            else:
                yield Frame(counts, frame_id, time_s, picture.unix_time_s or time_s)
            frame_id += 1

    def _stated_time_s(self, picture: Picture) -> float | None:
        if picture.time_s is None or self._first.time_s is None:
            return None
        return picture.time_s - self._first.time_s

    def _counts(self, picture: Picture) -> Counts:
        height, width = picture.pixels.shape[:2]
        if (width, height) != (self.info.width, self.info.height):
            raise ValueError(
                f"it is {width}x{height}, and the first frame {self.info.width}x{self.info.height}"
            )
        first, conversion = self._first, self._conversion
        same_unit = picture.header.unit in (None, first.header.unit)
        if not (same_unit and picture.pixels.dtype.kind == first.pixels.dtype.kind):
            conversion = Conversion.of(iter([picture]), conversion.thermal)
        counts = conversion.counts(picture)
        ours, its = first.header.flir_scale, picture.header.flir_scale
        if ours and its and ours.planck != its.planck:
            log.warning("%s is put on the first frame's temperature scale.", picture.source)
            restated = np.nan_to_num(ours.counts(its.kelvin(counts)))
            return np.asarray(restated.round().clip(0, FULL_SCALE), np.uint16)
        if (ours and not its) or (self._conversion.settings not in ({}, conversion.settings)):
            raise ValueError("it lacks the first frame's temperature scale")
        return counts
