"""Cuts a dataset's crops by the same stages that the live pipeline uses."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from acquire.pipeline.stages import correct
from calibration.band import Band
from drivers.files.images import read_image
from recognize.ears import CROP_SHAPE, Box, Side, cut_crop, prepare_crop
from recognize.progress import Progress
from recognize.samples import Record, Samples


def load_samples(
    records: Sequence[Record], band: Band, progress: Progress, note: Callable[[str], None]
) -> Samples:
    """A record that cannot be read is noted and left out, unless most cannot."""
    read = lru_cache(maxsize=1)(read_image)  # one frame may hold several ears
    crops = np.empty((len(records), *CROP_SHAPE), np.uint8)
    kept: list[Record] = []
    problems: list[str] = []
    for record in progress(records, "Reading images"):
        try:
            image = read(record.file, band is Band.THERMAL)
            if record.box and record.box.overlap(Box(0, 0, *image.shape[::-1])) == 0:
                raise ValueError(f"The box of {record.file} lies outside the image.")
        except (OSError, ValueError) as error:
            problems.append(str(error))
            if len(problems) > len(records) / 2:
                raise ValueError(
                    f"Most of the dataset's images cannot be used. The first: {problems[0]}"
                ) from error
            continue
        if record.box:  # an image with no box is a crop, and was corrected as part of its frame
            image = correct(image, band)
        crops[len(kept)] = prepare_crop(cut_crop(image, record.box), record.side or Side.LEFT, band)
        kept.append(record)
    for problem in problems:
        note(f"Left out: {problem}")
    return Samples(kept, crops[: len(kept)])
