"""The contract that every source of frames keeps."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import StrEnum
from typing import Protocol, Self, runtime_checkable

import numpy as np
from numpy.typing import NDArray

Counts = NDArray[np.uint16]


class CameraError(Exception):
    """The camera or its link failed. The message names the cause and the next step."""


class EndOfStream(Exception):
    """A finite source, such as a file, has given its last frame."""


class Origin(StrEnum):
    DEVICE = "device"
    SIMULATOR = "simulator"
    FILE = "file"


class FrameStatus(StrEnum):
    OK = "ok"
    FROZEN = "frozen"
    """The shutter is closed: the pixels repeat an earlier frame or show the shutter."""


class Loss(StrEnum):
    """Why a frame that the source made was never delivered."""

    INCOMPLETE = "incomplete"
    """Some of its packets did not arrive."""
    MISSING = "missing"
    """Its id was skipped, and nothing of it was seen."""
    OVERRUN = "overrun"
    """The reader fell behind and a buffer was full."""
    DISCONNECTED = "disconnected"
    """It fell due while the camera was away."""
    UNREADABLE = "unreadable"
    """Its file, or its part of a file, is damaged."""


@dataclass(frozen=True, slots=True, eq=False)
class Frame:
    counts: Counts
    """Rows by columns, owned by the receiver. 8-bit sources keep their values, 0 to 255."""
    id: int
    """Rises through a stream, across wraps and reconnections. A gap is a lost frame."""
    camera_time_s: float
    """On the source's own clock, never running backwards. Only differences mean anything."""
    host_time_s: float
    """Unix time of arrival; for a recording, of the original arrival.

    For another file, the time at which it says the frame was taken, or else `camera_time_s`.
    """
    status: FrameStatus = FrameStatus.OK

    @property
    def taken_at(self) -> datetime | None:
        """None for a file that keeps no date."""
        is_dated = self.host_time_s != self.camera_time_s
        return datetime.fromtimestamp(self.host_time_s, UTC) if is_dated else None


@dataclass(frozen=True, slots=True)
class CameraInfo:
    model: str
    serial: str
    width: int
    height: int
    bit_depth: int
    rate_hz: float | None
    live: bool
    """Frames come at the source's pace and are lost if not read. Otherwise they wait."""
    offset_x: int = 0
    offset_y: int = 0
    exposure_us: float | None = None
    settings: Mapping[str, str | float | bool] = field(default_factory=dict)
    """Whatever else shapes the counts, kept with recordings."""
    origin: Origin = Origin.FILE

    @property
    def shows_the_present(self) -> bool:
        """Whether its frames are of here and now. No others may open a door."""
        return self.live and self.origin is not Origin.FILE


class Camera(ABC):
    """An open source of frames, and a context manager that closes it. One thread reads."""

    def __init__(self, info: CameraInfo) -> None:
        self.info = info
        self._losses: Counter[Loss] = Counter()

    @property
    def losses(self) -> Counter[Loss]:
        """Frames lost since opening, by cause."""
        return self._losses

    @property
    def fault(self) -> str | None:
        """Why no frames come, if the driver knows."""
        return None

    @abstractmethod
    def read(self, timeout_s: float = 1.0) -> Frame | None:
        """The next whole frame, or None if none came in time.

        Raises EndOfStream after a finite source's last frame, and CameraError once closed.
        """

    @abstractmethod
    def close(self) -> None:
        """Release the source and put back what was changed. Closing twice is harmless."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


@runtime_checkable
class Shutter(Protocol):
    """A camera that renews its offset correction against an internal shutter."""

    def calibrate_shutter(self) -> None:
        """Close the shutter now. Frames are FROZEN, or absent, until the image is good again."""

    def hold_shutter(self) -> AbstractContextManager[None]:
        """Keep the camera from closing the shutter by itself, as during a take."""
