import numpy as np
import pytest

from acquire.training.windows import EAR_HEIGHT_PX, WINDOW_SHAPE, ear_windows


def test_both_ears_are_centred_and_look_like_left_ones():
    windows = list(ear_windows(5, visits=2, views=3))
    assert {(window.ear, window.visit) for window in windows} == {(0, 0), (0, 1), (1, 0), (1, 1)}
    for window in windows:
        assert window.counts.shape == WINDOW_SHAPE
        assert window.box.height == pytest.approx(EAR_HEIGHT_PX, abs=0.1)
        assert window.box.centre == pytest.approx(np.divide(WINDOW_SHAPE[::-1], 2), abs=0.1)
    for ear in (0, 1):
        mean = np.mean([window.counts for window in windows if window.ear == ear], axis=0)
        concha, helix = mean[52:62, 34:42], mean[36:56, 54:60]
        assert concha.mean() > helix.mean() + 500
