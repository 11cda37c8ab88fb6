"""Plays what a file holds as a camera: every frame, as fast as it is read."""

import logging
from collections.abc import Callable, Iterable, Iterator

from drivers.camera import Camera, CameraError, CameraInfo, EndOfStream, Frame, Loss
from drivers.files.picture import Damage

log = logging.getLogger(__name__)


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
