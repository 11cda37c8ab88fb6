"""Whether blood warms an ear, judged from one thermal frame with no temperature calibration.

Living ears differ a great deal at the rim, which winter chills almost to the air's temperature.
But the hollow by the canal always stays about as warm as the face, and warmer than the rim.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import cv2
import numpy as np
from numpy.typing import NDArray

from recognize.decision.verdict import Liveness
from recognize.detection.surround import Surround
from recognize.detection.view import View


class Warmth(NamedTuple):
    """The signs of life. The span is from the room's level up to the face's."""

    span_in_noise: float
    """A warmed picture shows a head, but with a small part of its contrast."""
    head_in_span: float
    """The contrast close to the head. A picture's background is nearly as warm as its skin."""
    hollow_in_span: float
    """Unwarmed silicone stays far below the face."""
    relief_in_span: float
    """From most of the ear up to its hollow. Evenly warmed silicone has almost none."""
    slope_in_span: float
    """The ear's median gradient, a crop pixel. Even a flushed ear is mottled, and a cast is not."""


_LEAST_ALIVE = Warmth(40, 0.25, 0.6, 0.05, 0.0045)
_WIDEST_SPAN_IN_NOISE = 500
"""About 25 K. A clear sky behind the head is far colder than the air, and chills no ear."""
_DOWN, _ACROSS = np.ogrid[-39.5:40, -29.5:30]
_measured: WeakKeyDictionary[View, Warmth] = WeakKeyDictionary()


def judge_liveness(views: Sequence[View]) -> Liveness:
    """Of thermal views of one ear. Each sign counts by its median, so no lucky frame decides."""
    if not (signs := measure_warmth(views)):
        return Liveness.NOT_JUDGED
    return Liveness.LIVE if (np.median(signs, axis=0) >= _LEAST_ALIVE).all() else Liveness.SPOOF


def measure_warmth(views: Sequence[View]) -> list[Warmth]:
    """Of the views that have a surround. Each is measured only once."""
    for view in views:
        if view.surround and view not in _measured:
            _measured[view] = _warmth(view, view.surround)
    return [_measured[view] for view in views if view.surround]


def _warmth(view: View, surround: Surround) -> Warmth:
    room, face = _levels(surround.head, 0.005, 0.95)
    span = max(face - room, 1.0)
    # Second differences both ways cancel the ear and the column stripes, and leave 6 deviations.
    grain = np.diff(np.diff(surround.grain.astype(np.int32), 2, axis=0), 2, axis=1)
    noise = max(_levels(np.abs(grain), 0.5)[0] / (6 * 0.6745), 0.3)

    crop = cv2.GaussianBlur(view.crop.astype(np.float32), (5, 5), 1)
    box = view.ear.box
    across = (_ACROSS * view.ear.glance.facing + 0.25 * _DOWN) / (26 * box.width / box.height)
    outward = np.hypot(across, _DOWN / 30)
    [hollow], [most] = _levels(crop[outward < 0.5], 0.9), _levels(crop[outward < 0.8], 0.25)
    smooth = cv2.GaussianBlur(crop, (0, 0), 1.5)
    slopes = (
        cv2.magnitude(*(cv2.Sobel(smooth, -1, *axis, ksize=1) for axis in ((1, 0), (0, 1)))) / 2
    )
    [slope] = _levels(slopes[outward < 0.8], 0.5)
    margin = surround.head.shape[1] // 4
    [coolest] = _levels(surround.head[:, margin : -margin or None], 0.01)
    air = min(span, _WIDEST_SPAN_IN_NOISE * noise)
    return Warmth(
        span / noise,
        (face - coolest) / air,
        (hollow - room) / span,
        (hollow - most) / air,
        slope / air,
    )


def _levels(values: NDArray[Any], *shares: float) -> list[float]:
    ordered = np.sort(values, axis=None)
    return [float(ordered[int(share * (len(ordered) - 1))]) for share in shares]
