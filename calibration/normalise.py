"""Maps counts to 8 bits, anchored on the skin. Needs no temperature calibration."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from calibration.band import Band


def normalise_crop(crop: NDArray[Any], band: Band) -> NDArray[np.uint8]:
    """Stretch an ear's crop by the skin at its centre, so nothing else in the frame matters."""
    rows, columns = crop.shape
    skin = np.sort(crop[rows // 5 : -rows // 5, columns // 4 : -columns // 4], axis=None)
    low, high = (float(skin[int(share * (skin.size - 1))]) for share in (0.05, 0.95))
    spread = (crop.astype(np.float32) - (low + high) / 2) / max(high - low, 1.0)
    # Hair and background lie far outside the skin's range: compress them rather than clip.
    return np.asarray(128 + 127 * spread / np.sqrt(1 + spread * spread), np.uint8)
