"""An ear as the later stages need it: its place, its crop and its quality."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from recognize.detection.checker import Ear
from recognize.detection.quality import Quality, assess
from recognize.detection.surround import Surround
from recognize.ears import cut_crop

_STILL_THERE = 0.5


@dataclass(frozen=True, slots=True, weakref_slot=True, eq=False)
class View:
    ear: Ear
    crop: NDArray[np.uint16]
    """Upright, as seen, in the frame's own counts."""
    quality: Quality
    surround: Surround | None = None

    def remains_in(self, counts: NDArray[np.uint16]) -> bool:
        """Whether a later frame still has a head where this one did, however it has turned."""
        return self.surround is not None and self.surround.overlap(counts) > _STILL_THERE

    @classmethod
    def of(cls, counts: NDArray[np.uint16], ear: Ear) -> Self:
        crop = cut_crop(counts, ear.box, ear.tilt_deg)
        return cls(ear, crop, assess(crop, ear, counts.shape), Surround.of(counts, ear.box))
