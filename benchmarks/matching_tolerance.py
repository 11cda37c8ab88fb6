"""Rank 1 when every probe's box is tilted, moved or resized, and the gallery's is not.

python -m benchmarks.matching_tolerance MANIFEST BAND

The manifest needs roles and boxes.
"""

import sys
from pathlib import Path

import numpy as np

from acquire.datasets.crops import load_samples
from acquire.datasets.manifest import read_dataset
from calibration.band import Band
from drivers.files.images import read_image
from recognize.ears import Box, cut_crop, prepare_crop
from recognize.evaluation.matching import Scoring
from recognize.evaluation.scorers import plain_scorer
from recognize.evaluation.splits import split_samples
from recognize.matching.methods import find_methods
from recognize.progress import unwatched
from recognize.samples import Role, Samples
from recognize.training.matcher import Trainer

ERRORS = {
    "none": (0, 0, 0),
    "tilt 10°": (10, 0, 0),
    "tilt 20°": (20, 0, 0),
    "tilt 30°": (30, 0, 0),
    "shift 5%": (0, 0.05, 0),
    "shift 10%": (0, 0.1, 0),
    "size 10%": (0, 0, 0.1),
    "10°, 5%, 10%": (10, 0.05, 0.1),
}
"""Degrees, and shares of the ear's height. Each probe draws its own directions."""


def disturbed(samples: Samples, band: Band, tilt_deg: float, shift: float, size: float) -> Samples:
    rng, crops = np.random.default_rng(0), samples.crops.copy()
    for row, record in enumerate(samples.records):
        if record.role is Role.PROBE:
            box, signs = record.box, rng.choice([-1, 1], 2)
            centre = complex(*box.centre) + shift * box.height * np.exp(2j * np.pi * rng.random())
            wrong = Box.around(centre.real, centre.imag, 1, box.height * (1 + signs[0] * size))
            image = read_image(record.file, band is Band.THERMAL)
            crop = cut_crop(image, wrong, signs[1] * tilt_deg)
            crops[row] = prepare_crop(crop, record.side, band)
    return Samples(samples.records, crops)


def main(manifest: Path, band: Band) -> None:
    samples = load_samples(read_dataset(manifest), band, unwatched, print)
    split = split_samples(samples)
    trainer = Trainer(samples.take(split.train), band)
    matchers = [trainer.train(method) for method in find_methods(["paper", "default"])]
    for name, error in ERRORS.items():
        probed, rates = disturbed(samples, band, *error), {}
        for matcher in matchers:
            (scoring := Scoring(probed)).add(plain_scorer(matcher, probed, False), split, name)
            rates[matcher.method] = np.mean(scoring.trial().ranks == 1)
        print(f"{name:<14}", *(f"{method} {rate:6.1%}" for method, rate in rates.items()), sep="  ")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Band(sys.argv[2]))
