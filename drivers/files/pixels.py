"""Turns pixels of any type and colour into counts."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from drivers.camera import Counts

MAX_PIXELS = 64_000_000
FULL_SCALE = 65535


def require_sane_size(width: int, height: int, max_pixels: int = MAX_PIXELS) -> None:
    """To be called on a header's word, before anything is decoded."""
    if not 0 < width * height <= max_pixels:
        raise ValueError(
            f"it claims {width}x{height} pixels, and an image may have 1 to {max_pixels:,}"
        )


class FloatScale(NamedTuple):
    """counts = gain * value + offset."""

    gain: float = 1
    offset: float = 0


def to_counts(pixels: NDArray[Any], thermal: bool, scale: FloatScale | None = None) -> Counts:
    """From rows by columns, with or without a last axis of grey or RGB and then alpha.

    Frames of floats share the `scale` of their first; a lone image finds its own.
    """
    if pixels.ndim == 3:
        pixels = _grey(pixels, thermal) if pixels.shape[2] >= 3 else pixels[..., 0]
    if pixels.dtype.kind == "f":
        gain, offset = scale or float_scale(pixels)
        if (holes := np.isnan(pixels)).any():
            pixels = np.where(holes, np.median(_finite(pixels)), pixels)
        pixels = (gain * pixels.astype(float) + offset).clip(0, FULL_SCALE).round()
    elif pixels.dtype == np.int16:
        pixels = pixels.astype(np.int32) + 32768  # as ImageJ does
    elif not np.can_cast(pixels.dtype, np.uint16):
        _require_16_bits(pixels.min(), pixels.max())
    return np.array(pixels, np.uint16, order="C")


def float_scale(pixels: NDArray[np.floating[Any]]) -> FloatScale:
    """Floats carry no unit, so their range tells it. Temperatures become centikelvins."""
    known = _finite(pixels)
    low, typical, high = float(known.min()), float(np.median(known)), float(known.max())
    if low >= 0 and high <= 1:
        return FloatScale(FULL_SCALE)
    if typical > FULL_SCALE / 100 or (low >= 0 and np.array_equal(known, known.round())):
        _require_16_bits(low, high)
        return FloatScale()
    return FloatScale(100, 0 if typical > 200 else 27315)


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


def _finite(pixels: NDArray[np.floating[Any]]) -> NDArray[np.floating[Any]]:
    known = pixels[np.isfinite(pixels)]
    if known.size == 0:
        raise ValueError("none of its pixels is a number")
    return np.asarray(known)


def _require_16_bits(low: float, high: float) -> None:
    if low < 0 or high > FULL_SCALE:
        raise ValueError(f"its values run from {low:g} to {high:g}, which 16 bits cannot hold")
