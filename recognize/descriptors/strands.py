"""Takes stray hairs off an ear."""

import cv2
import numpy as np

from recognize.arrays import Crops

_WIDER_THAN_A_STRAND = np.ones((5, 5), np.uint8)


def without_strands(crops: Crops) -> Crops:
    """Fill in every thin dark line. Creases go too, so this suits some channels and not all."""
    return np.array(
        [cv2.morphologyEx(crop, cv2.MORPH_CLOSE, _WIDER_THAN_A_STRAND) for crop in crops]
    )
