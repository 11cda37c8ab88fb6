import cv2
import numpy as np
import pytest

from recognize.fingerprints import find_copies, fingerprint
from tests.recognize.patterns import pattern_samples

CROPS = pattern_samples(40, 1).crops
CHANGES = {
    "mirrored": np.fliplr,
    "compressed": lambda crop: cv2.imdecode(cv2.imencode(".jpg", crop)[1], 0),
    "resized": lambda crop: cv2.resize(cv2.resize(crop, (224, 224)), (60, 80)),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_changed_copy_is_found_and_other_ears_are_not(change):
    changed = fingerprint(np.array([CHANGES[change](crop) for crop in CROPS]))
    assert find_copies(changed, fingerprint(CROPS[:20])).tolist() == [*range(20)] + [-1] * 20


def test_another_crop_of_the_same_image_is_found():
    these = fingerprint(CROPS[:2], np.array([7, 8], np.uint64))
    known = fingerprint(CROPS[2:4], np.array([9, 7], np.uint64))
    assert find_copies(these, known).tolist() == [1, -1]
    assert find_copies(these, known[:0]).tolist() == [-1, -1]
