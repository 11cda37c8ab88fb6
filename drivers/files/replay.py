"""Plays what a file holds as a camera: every frame, as fast as it is read."""

import logging
from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from numpy.typing import NDArray

from drivers.camera import Camera, CameraError, CameraInfo, EndOfStream, Frame, Loss
from drivers.files.images import decoding
from drivers.files.pixels import FloatScale, float_scale, to_counts

ASSUMED_RATE_HZ = 50.0
"""Spaces the frames of files that keep no time."""

log = logging.getLogger(__name__)


class Picture(NamedTuple):
    source: Path
    pixels: NDArray[Any]
    time_s: float | None = None


class Damage(NamedTuple):
    """Stands in a stream for frames that cannot be read."""

    message: str
    frames: int = 1


Pictures = Generator[Picture | Damage, None, None]


class FileCamera(Camera):
    """Skips damaged frames, with a warning and a count, so that the rest can still be used."""

    def __init__(
        self, info: CameraInfo, stream: Iterable[Frame | Damage], release: Callable[[], None]
    ) -> None:
        super().__init__(info)
        self._stream: Iterator[Frame | Damage] | None = iter(stream)
        self._release = release
        self._next_id: int | None = None

    def read(self, timeout_s: float = 1.0) -> Frame:
        if self._stream is None:
            raise CameraError("The file is closed. Open it again to read it.")
        damaged = 0
        for item in self._stream:
            if isinstance(item, Damage):
                log.warning("%s Frames skipped: %d.", item.message, item.frames)
                self.losses[Loss.UNREADABLE] += item.frames
                damaged += item.frames
                continue
            if self._next_id is not None and (gap := item.id - self._next_id - damaged) > 0:
                self.losses[Loss.MISSING] += gap
            self._next_id = item.id + 1
            return item
        raise EndOfStream

    def close(self) -> None:
        self._stream = None
        self._release()


def play(
    pictures: Pictures, thermal: bool, model: str, rate_hz: float | None = None, serial: str = ""
) -> FileCamera:
    """A camera from plain pictures. The first readable one sets the size."""
    try:
        damage: list[Damage] = []
        for first in pictures:
            if isinstance(first, Picture):
                break
            damage.append(first)
        else:
            raise ValueError(damage[0].message if damage else f"The {model} holds no frame.")
        with decoding(first.source):
            scale = float_scale(first.pixels) if first.pixels.dtype.kind == "f" else None
            height, width = to_counts(first.pixels, thermal, scale).shape
    except BaseException:
        pictures.close()
        raise
    bit_depth = 8 if first.pixels.dtype.itemsize == 1 else 16
    info = CameraInfo(model, serial, width, height, bit_depth, rate_hz, live=False)
    start_s = first.source.stat().st_mtime
    stream = _as_frames(chain(damage, [first], pictures), info, start_s, thermal, scale)
    return FileCamera(info, stream, pictures.close)


def _as_frames(
    pictures: Iterable[Picture | Damage],
    info: CameraInfo,
    start_s: float,
    thermal: bool,
    scale: FloatScale | None,
) -> Iterator[Frame | Damage]:
    frame_id, time_s = 0, 0.0
    for picture in pictures:
        if isinstance(picture, Damage):
            yield picture
            frame_id += picture.frames
            continue
        nominal_s = frame_id / (info.rate_hz or ASSUMED_RATE_HZ)
        time_s = max(time_s, picture.time_s or nominal_s)
        try:
            with decoding(picture.source):
                height, width = picture.pixels.shape[:2]
                if (width, height) != (info.width, info.height):
                    raise ValueError(
                        f"it is {width}x{height}, and the first frame {info.width}x{info.height}"
                    )
                counts = to_counts(picture.pixels, thermal, scale)
        except ValueError as error:
            yield Damage(str(error))
        else:
            yield Frame(counts, frame_id, time_s, start_s + time_s)
        frame_id += 1
