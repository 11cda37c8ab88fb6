"""Hands recognition the newest frame, so that a slow moment never makes it late."""

import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress

from drivers.camera import Camera, EndOfStream, Frame, FrameStatus

_POLL_S = 0.2


class Feed:
    """The good frames of a camera. A file gives all; a live camera's newer frame replaces an older.

    It ends with the source, after `seconds` of the camera's time, or once `stopped()`.
    """

    def __init__(
        self,
        camera: Camera,
        seconds: float | None = None,
        stopped: Callable[[], bool] = lambda: False,
    ) -> None:
        self._camera, self._seconds, self._stopped = camera, seconds, stopped
        self._abandoned = False
        self.frames = 0
        """Received, whatever became of them."""
        self.frozen = 0
        self.skipped = 0
        """Replaced before recognition was ready for them."""
        self._frames = self._newest() if camera.info.live else self._received()

    def __iter__(self) -> Iterator[Frame]:
        return self._frames

    def close(self) -> None:
        """Stop reading. Do so before closing the camera."""
        self._frames.close()

    def _received(self) -> Generator[Frame, None, None]:
        start_s = None
        with suppress(EndOfStream):
            while not (self._abandoned or self._stopped()):
                if (frame := self._camera.read(_POLL_S)) is None:
                    continue
                start_s = frame.camera_time_s if start_s is None else start_s
                if self._seconds is not None and frame.camera_time_s - start_s >= self._seconds:
                    return
                self.frames += 1
                if frame.status is FrameStatus.OK:
                    yield frame
                else:
                    self.frozen += 1

    def _newest(self) -> Generator[Frame, None, None]:
        arrival = threading.Condition()
        waiting: list[Frame] = []
        ending: list[Exception | None] = []

        def receive() -> None:
            failure = None
            try:
                for frame in self._received():
                    with arrival:
                        self.skipped += len(waiting)
                        waiting[:] = [frame]
                        arrival.notify()
            except Exception as error:  # noqa: BLE001 - raised again in the consumer's thread
                failure = error
            with arrival:
                ending.append(failure)
                arrival.notify()

        receiver = threading.Thread(target=receive, name="feed", daemon=True)
        receiver.start()
        try:
            while True:
                with arrival:
                    while not (waiting or ending):
                        arrival.wait(_POLL_S)
                    if not waiting:
                        break
                    frame = waiting.pop()
                yield frame
        finally:
            self._abandoned = True
            receiver.join()
        if ending[0]:
            raise ending[0]
