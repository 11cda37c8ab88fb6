"""Checks that counts mean what they should. They need no particular scene."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from drivers.byte_order import smoother_when_swapped
from drivers.camera import Origin
from drivers.genicam.diagnosis.findings import Finding, Verdict
from drivers.genicam.diagnosis.sample import Sample
from drivers.genicam.vocabulary import automatic_gains

MOST_NOISE = 0.01
"""Of full scale. A microbolometer's is a few hundred times less."""
MOST_CLIPPED = 0.05
MOST_GAIN_CHANGE = 0.02


def check_byte_order(sample: Sample) -> Finding | None:
    if sample.info.bit_depth <= 8:
        return None
    if not (ratio := smoother_when_swapped(sample.images[0])):
        return Finding("byte order", Verdict.OK, "Nothing suggests that the bytes are swapped.")
    detail = f"The image is {ratio:.0f} times smoother with its bytes swapped."
    other = "little" if sample.info.settings.get("byte_order") == "big" else "big"
    advice = f"Open the camera with byte_order={other}, as in gige://?byte_order={other}."
    if sample.info.origin is Origin.FILE:
        advice = "Open it as 'FILE?swap_bytes=true', or save it in the other byte order."
    return Finding("byte order", Verdict.PROBLEM, detail, advice)


def check_automatic_gain(sample: Sample) -> Finding:
    settings = sample.info.settings
    why = "The same temperature then gives different counts, and no calibration holds."
    if wrong := automatic_gains(settings):
        detail = " ".join(f"{name} is {settings[name]}." for name in wrong)
        advice = f"{why} Set {', '.join(f'{name} to {fixed}' for name, fixed in wrong.items())}."
        return Finding("automatic gain", Verdict.PROBLEM, detail, advice)
    low, high = np.percentile(sample.images[0], (0.5, 99.5)) / (2**sample.info.bit_depth - 1)
    if (change := _gain_change(np.array(sample.thumbnails))) > MOST_GAIN_CHANGE:
        detail = f"The whole image's contrast changed by {change:.0%}."
    elif low < 0.02 and high > 0.98:
        detail = "The image spans the whole range, as if stretched."
    else:
        return Finding("automatic gain", Verdict.OK, "The contrast is steady, and not stretched.")
    advice = f"If this is automatic gain, switch it off in the camera. {why}"
    return Finding("automatic gain", Verdict.WARNING, detail, advice)


def check_noise(sample: Sample) -> Finding | None:
    if len(sample.images) < 2:
        return None
    noise = float(np.median([_noise(*pair) for pair in pairwise(sample.images)]))
    detail = f"Temporal noise is {noise:.1f} counts."
    if noise == 0:
        advice = "A sensor is never this quiet: the image is a test pattern, or is filtered."
    elif noise > MOST_NOISE * 2**sample.info.bit_depth:
        advice = "Hold the scene still and run this again. Check the byte order and the gain."
    else:
        return Finding("noise", Verdict.OK, detail)
    return Finding("noise", Verdict.WARNING, detail, advice)


def check_clipping(sample: Sample) -> Finding:
    image = sample.images[0]
    clipped = np.mean((image == 0) | (image >= 2**sample.info.bit_depth - 1))
    detail = f"Counts run from {image.min()} to {image.max()}; {clipped:.1%} are clipped."
    if clipped <= MOST_CLIPPED:
        return Finding("clipping", Verdict.OK, detail)
    advice = "Lower the exposure or the gain, or move the offset."
    return Finding("clipping", Verdict.WARNING, detail, advice)


def _noise(earlier: NDArray[np.uint16], later: NDArray[np.uint16]) -> float:
    """One frame's standard deviation, leaving out the pixels where the scene moved."""
    change = later[::2, ::2].astype(np.float32) - earlier[::2, ::2]
    deviation = np.abs(change - np.median(change))
    still = deviation <= 6 * max(float(np.median(deviation)), 0.5)
    return float(change[still].std() / np.sqrt(2))


def _gain_change(thumbnails: NDArray[np.float64]) -> float:
    """The largest change of contrast that every tile shares. Movement is shared by only some."""
    centred = thumbnails - thumbnails.mean(axis=1, keepdims=True)
    pattern, changes = centred[0], centred - centred[0]
    if not (energy := pattern @ pattern):
        return 0.0
    gains = changes @ pattern / energy
    shared = gains**2 * energy > 0.95 * np.sum(changes**2, axis=1)
    return float(np.abs(gains[shared]).max(initial=0))
