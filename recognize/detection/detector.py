"""Both stages together, and their files."""

import io
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

import cv2
import numpy as np
from numpy.typing import NDArray

from calibration.band import Band
from calibration.levels import normalise_frame
from recognize.detection.cascade import Cascade
from recognize.detection.checker import CERTAIN, Ear, Glance, check
from recognize.detection.network import Network
from recognize.detection.pyramid import EAR_ROWS, SCALE_STEP, pyramid
from storage.archives import reading_arrays

FORMAT_VERSION = 1
CASCADE_FILE, CHECKER_FILE = "cascade.xml", "checker.npz"
SMALLEST_EAR_PX = 30
EAR_SCORE = 0.9
"""What a box must score to be reported."""
_WORTH_ANOTHER_LOOK = (0.015, 0.05, 0.3, 0.7)


class Sizes(NamedTuple):
    """Which ears a search looks for, in multiples of the smallest."""

    least: float
    most: float
    proposals: int
    """The most that are checked."""


ALL_SIZES = Sizes(1, math.inf, 12)
SIZE_BANDS = (
    Sizes(SCALE_STEP**6, math.inf, 3),
    Sizes(SCALE_STEP**4, SCALE_STEP**5.5, 3),
    Sizes(SCALE_STEP**2, SCALE_STEP**3.5, 3),
    Sizes(SCALE_STEP, SCALE_STEP**1.5, 2),
    Sizes(1, SCALE_STEP**0.5, 2),
)
"""Together, all sizes. Each costs about the same, and fits between two frames."""


@dataclass(frozen=True)
class Detector:
    band: Band
    cascade: Cascade
    checker: Network

    def find(
        self, counts: NDArray[np.uint16], sizes: Sizes = ALL_SIZES, known: Sequence[Ear] = ()
    ) -> list[Ear]:
        """Search the whole frame for ears that lie on none of the `known`. The best comes first."""
        # In a large photograph, an ear of a few dozen pixels is not the subject.
        smallest_px = max(SMALLEST_EAR_PX, max(counts.shape) / 32)
        # A level finds ears half a step smaller than its own, and half a step larger.
        least_px, most_px = (size * smallest_px * SCALE_STEP**0.5 for size in sizes[:2])
        if min(counts.shape) < least_px / 2:
            return []
        # Even the finest level is under half the frame's size, so shrink before all else.
        shrink = 2 ** int(math.log2(least_px / EAR_ROWS))
        small = np.asarray(
            cv2.resize(counts, None, fx=1 / shrink, fy=1 / shrink, interpolation=cv2.INTER_AREA),
            np.uint16,
        )
        levels = pyramid(normalise_frame(small, self.band), least_px / shrink, most_px / shrink)
        places = self.cascade.propose(levels, sizes.proposals) * (shrink, shrink, shrink, 1)
        glances = [Glance(*place) for place in places.tolist()]
        ears = self._look_closer(counts, [g for g in glances if not any(map(g.lies_on, known))])
        large = [ear for ear in ears if ear.box.height > 0.8 * smallest_px]
        return distinct(large, known)

    def _look_closer(self, counts: NDArray[np.uint16], glances: list[Glance]) -> list[Ear]:
        """Each look starts better centred than the last. A doubtful ear gets more of them."""
        sure: list[Ear] = []
        ears = check(self.checker, counts, glances)
        for least_score in _WORTH_ANOTHER_LOOK:
            promising = _best(ears, least_score)
            sure = distinct([*sure, *_best(promising, CERTAIN)])
            doubtful = [ear for ear in promising if not any(map(ear.lies_on, sure))]
            ears = check(self.checker, counts, [ear.glance for ear in doubtful])
        for _ in range(4):  # to place them exactly
            sure = check(self.checker, counts, [ear.glance for ear in sure])
        return _best([*sure, *ears], EAR_SCORE)

    def files(self) -> dict[str, bytes]:
        """The contents of a detector's folder."""
        arrays = {f"kernel_{n}": kernel for n, kernel in enumerate(self.checker.kernels)}
        arrays |= {f"bias_{n}": bias for n, bias in enumerate(self.checker.biases)}
        header = {"version": FORMAT_VERSION, "band": self.band, "strides": self.checker.strides}
        np.savez(checker := io.BytesIO(), allow_pickle=False, **header, **arrays)  # type: ignore[arg-type]
        return {CASCADE_FILE: self.cascade.xml.encode(), CHECKER_FILE: checker.getvalue()}

    @classmethod
    def load(cls, folder: Path) -> Self:
        remedy = f"Train it again, or delete it and {CASCADE_FILE} to use the shipped detector."
        with reading_arrays(folder / CHECKER_FILE, "detector", remedy) as saved:
            if saved["version"] != FORMAT_VERSION:
                raise ValueError(f"its format, {saved['version']}, needs a newer Thermear")
            strides = saved["strides"].tolist()
            kernels, biases = (
                [saved[f"{name}_{n}"] for n in range(len(strides))] for name in ("kernel", "bias")
            )
            band = Band(str(saved["band"]))
            cascade = Cascade((folder / CASCADE_FILE).read_text("utf-8"))
        return cls(band, cascade, Network(kernels, biases, strides))


def distinct(ears: Sequence[Ear], known: Sequence[Ear] = ()) -> list[Ear]:
    """Drop each ear that lies on, or on the head of, a known one or one listed before it."""
    kept = [*known]
    for ear in ears:
        if not any(ear.lies_on(other) or ear.is_on_head_of(other) for other in kept):
            kept.append(ear)
    return kept[len(known) :]


def _best(ears: Sequence[Ear], least_score: float) -> list[Ear]:
    return sorted((ear for ear in ears if ear.score >= least_score), key=lambda ear: -ear.score)
