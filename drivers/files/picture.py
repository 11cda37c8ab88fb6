"""What every reader of a file format gives, and how it reports damage."""

import warnings
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from numpy.typing import NDArray

from drivers.files.radiometry import FlirScale, Unit


class Header(NamedTuple):
    """What a file says of all its pictures."""

    model: str = "image"
    serial: str = ""
    rate_hz: float | None = None
    bit_depth: int | None = None
    """Where it is less than the pixels' type holds."""
    unit: Unit | None = None
    """Set if the pixels are temperatures."""
    flir_scale: FlirScale | None = None


class Picture(NamedTuple):
    source: Path
    pixels: NDArray[Any]
    """Upright, in the file's own type and values: rows by columns, and perhaps by channels."""
    header: Header = Header()
    time_s: float | None = None
    """On the file's own clock."""
    unix_time_s: float | None = None
    missed: int = 0
    """Frames that the camera made just before this one, and that were never stored."""


class Damage(NamedTuple):
    """Stands in a stream for frames that cannot be read."""

    message: str
    frames: int = 1


Pictures = Generator[Picture | Damage, None, None]


@contextmanager
def decoding(path: Path) -> Iterator[None]:
    """Turns whatever a decoder raises into one ValueError that names the file."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except FileNotFoundError:
        raise FileNotFoundError(f"There is no file {path}.") from None
    except (ValueError, OSError) as error:
        cause = getattr(error, "strerror", None) or str(error).rstrip(".")
        raise ValueError(f"Cannot read {path}: {cause}.") from error
    except Exception as error:  # on damaged files, decoders raise every type there is
        raise ValueError(f"Cannot read {path}: it is damaged or truncated ({error}).") from error


def picture_or_damage(path: Path, decode: Callable[..., Picture], *args: Any) -> Picture | Damage:
    """For a frame whose damage leaves the others readable."""
    try:
        with decoding(path):
            return decode(*args)
    except ValueError as error:
        return Damage(str(error))


def upright(pixels: NDArray[Any], orientation: int) -> NDArray[Any]:
    """Apply the orientation tag that TIFF and EXIF share."""
    if orientation in (5, 6, 7, 8):
        pixels = pixels.swapaxes(0, 1)
    rows = -1 if orientation in (3, 4, 7, 8) else 1
    columns = -1 if orientation in (2, 3, 6, 7) else 1
    return pixels[::rows, ::columns]
