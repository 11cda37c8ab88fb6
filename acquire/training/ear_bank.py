"""Windows around many ears, simulated and real, from which training draws its crops."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from acquire.training.windows import (
    BLOOD_COUNTS,
    EAR_HEIGHT_PX,
    ROOM_COUNTS,
    WINDOW_SHAPE,
    ear_windows,
)
from calibration.band import Band
from drivers.files.images import read_image
from recognize.arrays import Labels
from recognize.ears import Side, cut_window
from recognize.progress import Progress
from recognize.samples import Record, number
from storage.archives import reading_arrays
from storage.atomic import replacing

_VISITS, _VIEWS = 4, 4
_PEOPLE_A_FILE = 100


class EarBank(NamedTuple):
    """A row a window. Each shows a left ear in its centre, `EAR_HEIGHT_PX` tall."""

    windows: NDArray[np.uint16]
    ears: Labels
    """Counted from 0."""
    visits: Labels
    tilts_deg: NDArray[np.float64]
    aspects: NDArray[np.float64]
    """The ear's box's width over its height."""

    @classmethod
    def join(cls, banks: Sequence[Self]) -> Self:
        firsts = np.cumsum([0, *(bank.ears.max() + 1 for bank in banks)])
        renumbered = (
            bank._replace(ears=bank.ears + first)
            for bank, first in zip(banks, firsts[:-1], strict=True)
        )
        return cls(*map(np.concatenate, zip(*renumbered, strict=True)))

    @classmethod
    def of_rows(cls, rows: Sequence[tuple[Any, ...]]) -> Self:
        return cls(*map(np.array, zip(*rows, strict=True)))


def simulated_bank(people: range, band: Band, progress: Progress) -> EarBank:
    """Each person gives two unrelated ears."""
    rows = [
        (w.counts, 2 * index + w.ear, w.visit, w.tilt_deg, w.box.width / w.box.height)
        for index, person in enumerate(progress(people, "Simulating people"))
        for w in ear_windows(person, band=band, visits=_VISITS, views=_VIEWS)
    ]
    return EarBank.of_rows(rows)


def kept_simulated_bank(people: range, band: Band, folder: Path, progress: Progress) -> EarBank:
    """As `simulated_bank`, drawing only those whom `folder` does not hold yet."""
    banks = []
    for first in progress(range(0, len(people), _PEOPLE_A_FILE), "Simulating people"):
        some = people[first : first + _PEOPLE_A_FILE]
        path = folder / f"{band}-{some.start}-{len(some)}.npz"
        if not path.exists():
            with replacing(path) as file:
                np.savez(file, *simulated_bank(some, band, lambda items, label: items))
        with reading_arrays(path, "file of windows", "Delete it.") as arrays:
            banks.append(EarBank(*arrays.values()))
    return EarBank.join(banks)


def real_bank(records: Sequence[Record], band: Band, progress: Progress) -> EarBank:
    """From whole frames with boxes. The heads are taken to be upright."""
    rows = []
    ears = number((record.dataset, record.subject, record.side) for record in records)
    for record, ear in zip(progress(records, "Reading images"), ears, strict=True):
        if (box := record.box) is None:
            raise ValueError(f"Networks learn from boxed frames, and {record.file} has no box.")
        image = read_image(record.file, band is Band.THERMAL)
        height_px = box.height * WINDOW_SHAPE[0] / EAR_HEIGHT_PX
        window = cut_window(image, box.centre, height_px, WINDOW_SHAPE)
        if record.side is Side.RIGHT:
            window = window[:, ::-1]
        counts = np.interp(window, (image.min(), window.max()), (ROOM_COUNTS, BLOOD_COUNTS))
        rows.append((counts.astype(np.uint16), ear, 0, 0.0, box.width / box.height))
    return EarBank.of_rows(rows)
