"""Turns pixels of any type and colour into counts."""

import logging
import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from drivers.byte_order import smoother_when_swapped
from drivers.camera import Counts
from drivers.files.picture import Header, Picture
from drivers.files.radiometry import KELVIN_PER_COUNT, ZERO_CELSIUS_K, Unit

MAX_PIXELS = 64_000_000
FULL_SCALE = 65535
_KELVIN_PER_COUNT = (0.01, 0.02, 0.05, 0.1)
_LEAST_SPAN_COUNTS, _AMPLE_SPAN_COUNTS = 200, 1000
_NO_DATA = 1e30
"""Some programs mark a missing pixel by the largest float there is."""

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Conversion:
    """counts = gain * value + offset, for floats and for integers that 16 bits cannot hold."""

    thermal: bool
    gain: float = 1
    offset: float = 0
    kelvin_per_count: float | None = None
    """Set if the values are known to be temperatures."""

    @classmethod
    def of(cls, pictures: Iterator[Picture], thermal: bool) -> Self:
        """One for a whole stream. Values with no unit are all looked at, so none is clipped."""
        first = next(pictures)
        dtype, unit = first.pixels.dtype, first.header.unit
        if dtype.kind != "f" and dtype.itemsize <= 2 and not unit:
            return cls(thermal, offset=32768 * (dtype.kind == "i"))  # as ImageJ does
        if not (values := _known(first.pixels)).size:
            raise ValueError("none of its pixels is a number")
        if unit:
            step_k = _step_k(float(values.max()), unit)
            return cls(thermal, unit.kelvin_per_degree / step_k, unit.zero_k / step_k, step_k)
        low, typical, high, whole = math.inf, float(np.median(values)), -math.inf, True
        for known in chain([values], (_known(picture.pixels) for picture in pictures)):
            if known.size:
                low, high = min(low, float(known.min())), max(high, float(known.max()))
                whole = whole and np.array_equal(known, known.round())
        if usual := _usual_scale(low, typical, high, whole):
            return cls(thermal, *usual)
        gain = 2.0 ** math.floor(math.log2((FULL_SCALE - 1) / (high - low or 1)))
        if whole or high - low > _AMPLE_SPAN_COUNTS:
            gain = min(gain, 1)
        offset = -math.floor(gain * low)
        message = "The values in %s run from %g to %g, so they become counts as %g * value + %d."
        log.warning(message, first.source, low, high, gain, offset)
        return cls(thermal, gain, offset)

    @property
    def settings(self) -> dict[str, float]:
        return {KELVIN_PER_COUNT: self.kelvin_per_count} if self.kelvin_per_count else {}

    def counts(self, picture: Picture) -> Counts:
        """From rows by columns, with or without a last axis of grey or RGB and then alpha."""
        pixels, source = picture.pixels, picture.source
        if pixels.ndim == 3:
            pixels = _grey(pixels, self.thermal) if pixels.shape[2] >= 3 else pixels[..., 0]
        if (self.gain, self.offset) == (1, 0) and np.can_cast(pixels.dtype, np.uint16):
            return np.array(pixels, np.uint16, order="C")
        values = pixels.astype(float)
        if (holes := ~(np.abs(values) < _NO_DATA)).any():
            if holes.all():
                raise ValueError("none of its pixels is a number")
            log.warning("%d pixels of %s have no value, and get the median.", holes.sum(), source)
            values[holes] = np.median(values[~holes])
        values = (self.gain * values + self.offset).round()
        if beyond := np.count_nonzero((values < 0) | (values > FULL_SCALE)):
            log.warning("%d pixels of %s lie beyond 16 bits, and are clipped.", beyond, source)
        return np.array(values.clip(0, FULL_SCALE), np.uint16, order="C")


def require_sane_size(width: int, height: int, max_pixels: int = MAX_PIXELS) -> None:
    """To be called on a header's word, before anything is decoded."""
    if not 0 < width * height <= max_pixels:
        raise ValueError(
            f"it claims {width}x{height} pixels, and an image may have 1 to {max_pixels:,}"
        )


def to_counts(
    pixels: NDArray[Any], thermal: bool, unit: Unit | None = None, source: Path = Path("an array")
) -> Counts:
    """A lone image's counts. A `thermal` one is refused in false colour, or with swapped bytes."""
    picture = Picture(source, pixels, Header(unit=unit))
    counts = Conversion.of(iter([picture]), thermal).counts(picture)
    if thermal:
        require_right_byte_order(counts)
    return counts


def require_right_byte_order(counts: Counts) -> None:
    if ratio := smoother_when_swapped(counts):
        raise ValueError(
            f"its byte order is wrong: it is {ratio:.0f} times smoother with its bytes swapped. "
            "Save it in the other byte order, or open it as --camera 'FILE?swap_bytes=true'"
        )


def _known(pixels: NDArray[Any]) -> NDArray[Any]:
    return np.asarray(pixels[np.abs(pixels, dtype=float) < _NO_DATA])


def _step_k(highest: float, unit: Unit) -> float:
    """The finest step that holds a scene this hot."""
    for step_k in _KELVIN_PER_COUNT:
        if unit.zero_k + unit.kelvin_per_degree * highest < step_k * FULL_SCALE:
            return step_k
    raise ValueError(f"it reaches {highest:g}, which is no temperature in {unit.name.title()}")


def _usual_scale(
    low: float, typical: float, high: float, whole: bool
) -> tuple[float, float] | None:
    """The gain and offset for what the values most likely are, if that keeps all their detail."""
    if low >= 0 and high <= 1:
        return (FULL_SCALE, 0) if high - low > 0.1 or high == low else None
    if (whole and low >= 0) or typical > FULL_SCALE / 100:
        gain, offset = 1.0, 0.0
    else:  # Kelvin or °C, as centikelvins.
        gain, offset = 100.0, 0.0 if typical > 200 else 100 * ZERO_CELSIUS_K
    is_fine = whole or high == low or gain * (high - low) >= _LEAST_SPAN_COUNTS
    fits = gain * low + offset >= 0 and gain * high + offset <= FULL_SCALE
    return (gain, offset) if is_fine and fits else None


def _grey(pixels: NDArray[Any], thermal: bool) -> NDArray[Any]:
    if thermal and _is_false_colour(pixels):
        raise ValueError(
            "it is in colour, and a palette's brightness is not heat. Export the thermogram in "
            "white-hot grey or as 16-bit counts, or pass --band visible for a photograph"
        )
    if pixels.dtype not in (np.uint8, np.uint16):
        return np.asarray(pixels[..., :3] @ np.array([0.299, 0.587, 0.114]))
    import cv2  # grey files need not wait for it

    return cv2.cvtColor(np.ascontiguousarray(pixels[..., :3]), cv2.COLOR_RGB2GRAY)


def _is_false_colour(pixels: NDArray[Any]) -> bool:
    """A logo, a scale bar or a drawn box colours a few pixels; a palette colours the scene."""
    step = max(1, min(pixels.shape[:2]) // 64)
    red, green, blue = np.moveaxis(pixels[::step, ::step, :3].astype(np.float32), 2, 0)
    brightest = np.maximum(np.maximum(red, green), blue)
    chroma = brightest - np.minimum(np.minimum(red, green), blue)
    coloured = np.mean(chroma > 0.1 * brightest.max())
    # Many palettes begin in black, so a person in a cold room colours only what is lit.
    lit = np.mean(brightest > 0.15 * brightest.max())
    return bool(coloured > min(0.2, lit / 2))
