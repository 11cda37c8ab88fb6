"""An ear as the later stages need it: its place, its crop and its quality."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from recognize.detection.checker import Ear
from recognize.detection.quality import Quality, assess
from recognize.ears import cut_crop


@dataclass(frozen=True, slots=True, eq=False)
class View:
    ear: Ear
    crop: NDArray[np.uint16]
    """Upright, as seen, in the frame's own counts."""
    quality: Quality

    @classmethod
    def of(cls, counts: NDArray[np.uint16], ear: Ear) -> Self:
        crop = cut_crop(counts, ear.box, ear.tilt_deg)
        return cls(ear, crop, assess(crop, ear, counts.shape))
