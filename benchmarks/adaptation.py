"""What adapting the shipped thermal matcher does for people whom it has not seen.

python -m benchmarks.adaptation [MANIFEST]

With a manifest, each half of its people adapts and the other half is tested. Without one, 20
simulated people adapt and 60 others are tested, through cameras that training never showed.
"""

import sys
import time
from pathlib import Path

import cv2
import numpy as np

from acquire.datasets.crops import load_samples
from acquire.datasets.manifest import read_dataset
from acquire.training.simulated_samples import simulated_samples
from calibration.band import Band
from calibration.normalise import normalise_crop
from recognize.matching.model_file import shipped_matcher
from recognize.progress import unwatched
from recognize.samples import Samples
from recognize.training.adaptation import adapt_matcher
from recognize.training.comparison import compare_matchers

CAMERAS = {
    "usual cameras": lambda crop: crop,
    "edges enhanced": lambda crop: crop - 0.9 * cv2.GaussianBlur(crop, (0, 0), 2),
    "black is hot": lambda crop: -crop,
}


def report(name: str, samples: Samples, adapting: np.ndarray) -> None:
    shipped, start_s = shipped_matcher(Band.THERMAL), time.process_time()
    adapted = adapt_matcher(shipped, samples.take(np.flatnonzero(adapting)))
    cpu_s = time.process_time() - start_s
    figures = compare_matchers(shipped, adapted, samples.take(np.flatnonzero(~adapting))).figures()
    line = "{name:<16}missed {missed_before} of {probes}, then {missed_after} ({cpu_s:.0f} s)"
    print(line.format(name=name, cpu_s=cpu_s, **figures))


def main(manifest: str | None = None) -> None:
    if manifest:
        samples = load_samples(read_dataset(Path(manifest)), Band.THERMAL, unwatched, print)
        for half in (0, 1):
            report(f"half {half + 1} adapts", samples, samples.people % 2 == half)
        return
    samples = simulated_samples(40, Band.THERMAL, 1, unwatched)
    for name, camera in CAMERAS.items():
        crops = [normalise_crop(camera(crop.astype("f")), Band.THERMAL) for crop in samples.crops]
        report(name, Samples(samples.records, np.array(crops)), samples.people < 20)


if __name__ == "__main__":
    main(*sys.argv[1:])
