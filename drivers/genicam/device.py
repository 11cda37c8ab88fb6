"""What a transport must offer. Everything above this is shared by both transports."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Protocol, Self

from drivers.camera import CameraError, Counts, Loss
from drivers.genicam.pixels import PixelLayout

Value = str | float | bool


class LinkDown(CameraError):
    def __init__(self, cause: Exception) -> None:
        super().__init__(f"The link to the camera failed: {cause}")


class CameraHeld(CameraError):
    def __init__(self, locator: str) -> None:
        super().__init__(
            f"Another program holds the camera at {locator}. Close it (Xeneth, a viewer or "
            "another thermear), here or on another computer, and try again."
        )


class CameraReplaced(CameraError):
    def __init__(self, other: str) -> None:
        super().__init__(
            f"Another camera ({other}) has taken its address. Put the first one back, or start "
            "again to use this one."
        )


@dataclass(frozen=True)
class FoundCamera:
    locator: str
    vendor: str
    model: str
    identifier: str
    """The MAC address over `gige://`, the serial number over `gentl://`."""
    problem: str = ""
    """What keeps it out of reach, if anything is known to."""


class Kind(StrEnum):
    INTEGER = "integer"
    FLOAT = "float"
    BOOLEAN = "boolean"
    ENUMERATION = "enumeration"
    STRING = "string"
    COMMAND = "command"


@dataclass(frozen=True)
class Feature:
    name: str
    kind: Kind
    value: Value | None
    """None if it cannot be read."""
    writable: bool
    limits: tuple[float, float] | None = None
    choices: tuple[str, ...] = ()
    unit: str = ""


class Block(NamedTuple):
    """A whole image, as the camera numbered and timed it."""

    counts: Counts
    id: int
    time_s: float | None


class Device(Protocol):
    """One connection to a camera.

    One thread may call `receive` and `losses` while another calls the rest. A failed link raises
    LinkDown, and a camera's refusal ValueError.
    """

    found: FoundCamera
    gige_address: str | None
    """Set if the camera speaks GigE Vision, and so has that standard's registers."""

    def connect_again(self) -> Self:
        """A new connection to the same camera, after this one is closed."""

    def feature_names(self) -> list[str]: ...

    def feature(self, name: str) -> Feature | None:
        """None if the camera lacks it, or does not offer it now."""

    def write(self, name: str, value: Value) -> None: ...

    def execute(self, name: str) -> None: ...

    def read_register(self, address: int) -> int: ...

    def write_register(self, address: int, value: int) -> None: ...

    def check(self) -> None:
        """Raise CameraError if the transport can tell that the camera is gone."""

    def start(self, layout: PixelLayout) -> None: ...

    def receive(self, timeout_s: float) -> Block | None:
        """None if nothing came in time, or what came was torn."""

    def losses(self) -> Counter[Loss]:
        """Blocks that the transport saw and could not deliver, since `start`."""

    def stop(self) -> None: ...

    def close(self) -> None:
        """Give the camera up. Never raises."""
