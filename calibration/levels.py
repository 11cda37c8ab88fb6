"""Maps a whole frame to 8 bits, for searching and showing, by the levels of room and skin."""

import cv2
import numpy as np
from numpy.typing import NDArray

from calibration.band import Band

_STEPS = 1024
_SPANS = np.linspace(-1, 4, _STEPS)
"""0 is the room's level and 1 the skin's."""
# Nearly straight from room to skin. Beyond them it bends and never clips, so that an ear stays
# visible even when something else was taken for skin.
_CURVE = np.interp(_SPANS, [-1, 0, 1.2, 2, 4], [0, 24, 208, 238, 255]).round().astype(np.uint8)
_LEAST_SPAN_IN_NOISE = 20


def normalise_frame(counts: NDArray[np.uint16], band: Band) -> NDArray[np.uint8]:
    """Unchanged by gain or drift, and by anything hot or cold that is smaller than the person."""
    stride = max(1, max(counts.shape) // 64)
    samples = np.sort(counts[::stride, ::stride], axis=None).astype(np.float32)
    if band is Band.VISIBLE:
        # The square root gives dark and light skin about the same contrast.
        black, white = samples[[0, int(0.99 * (len(samples) - 1))]].tolist()
        curve = (255 * np.sqrt(np.linspace(0, 1, _STEPS))).astype(np.uint8)
        return _look_up(counts, curve, black - 0.03 * (white - black) - 1, white)
    room = _densest(samples[: len(samples) // 2 + 1])
    steps = np.diff(counts[::stride].astype(np.float32)[:, :64], prepend=counts[::stride, :1])
    least_span = _LEAST_SPAN_IN_NOISE * max(float(np.median(np.abs(steps))), 0.5)
    span = max(_skin_above_room(samples[samples > room] - room), least_span)
    return _look_up(counts, _CURVE, room + _SPANS[0] * span, room + _SPANS[-1] * span)


def _densest(ordered: NDArray[np.float32]) -> float:
    """The middle of the narrowest range that holds a third of the values."""
    reach = len(ordered) // 3
    widths = ordered[reach:] - ordered[: len(ordered) - reach]
    return float(ordered[widths.argmin() + reach // 2])


def _skin_above_room(rises: NDArray[np.float32]) -> float:
    """Skin is the large, even, warm thing: a mug is smaller, and a wall cooler."""
    if not len(rises):
        return 0.0
    levels = rises[::8]
    starts, ends = np.searchsorted(rises, [0.9 * levels, 1.1 * levels])
    best = ((ends - starts) * levels**0.75).argmax()
    return float(rises[(starts[best] + ends[best]) // 2])


def _look_up(
    counts: NDArray[np.uint16], curve: NDArray[np.uint8], first: float, last: float
) -> NDArray[np.uint8]:
    gain = (len(curve) - 1) / (last - first)
    positions = np.asarray(cv2.addWeighted(counts, gain, counts, 0, -first * gain), np.uint16)
    return curve.take(positions, mode="clip")
