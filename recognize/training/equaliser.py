"""Finds a filter that makes a camera's crops look to a matcher like those that it learnt from.

Cameras soften, sharpen, flatten shading, or show hot as black. To first order each of these is a
convolution, which another can undo.
"""

from dataclasses import replace

import cv2
import numpy as np
from scipy.signal import convolve2d

from recognize.arrays import Vectors
from recognize.matching.matcher import Matcher
from recognize.progress import Progress
from recognize.samples import Samples, groups
from recognize.training.comparison import compare_matchers

_SIZE_PX, _ROUNDS = 21, 5
_MOST_EARS, _CROPS_AN_EAR = 30, 8


def _blur(deviation_px: float) -> Vectors:
    line = cv2.getGaussianKernel(_SIZE_PX, deviation_px)
    return np.asarray(line @ line.T, np.float32)


_SAME = _blur(0.01)
_STEPS = {
    "invert": -_SAME,
    "soften": _blur(1),
    "sharpen": 2.5 * _SAME - 1.5 * _blur(1.5),
    "restore shading": (_SAME + 2 * _blur(3)) / 3,
}


def equalise(matcher: Matcher, samples: Samples, progress: Progress) -> Matcher:
    """Adds the best of a few steps to the filter, for as long as matching gets clearly better."""
    ears = groups(samples.ears)[:_MOST_EARS]
    samples = samples.take(np.concatenate([own[:: -(-len(own) // _CROPS_AN_EAR)] for own in ears]))
    for _ in progress(range(_ROUNDS), "Equalising the camera"):
        so_far = _SAME if matcher.equaliser is None else matcher.equaliser
        gains = {}
        for step in _STEPS.values():
            trial = replace(matcher, equaliser=convolve2d(so_far, step, "same").astype(np.float32))
            if (found := compare_matchers(matcher, trial, samples)) and found.is_better:
                gains[trial] = float(np.mean(found.after - found.before))
        if not gains:
            break
        matcher = max(gains, key=gains.__getitem__)
    return matcher
