"""What adapting the shipped thermal matcher does for people whom it has not seen.

python -m benchmarks.adaptation [MANIFEST]

With a manifest, each half of its people adapts and the other half is tested. Without one, 20
simulated people adapt and 60 others are tested, through four cameras.
"""

import sys
import time
from pathlib import Path

import cv2
import numpy as np

from acquire.datasets.crops import load_samples
from acquire.datasets.manifest import read_dataset
from acquire.training.ear_bank import simulated_bank
from acquire.training.windows import EAR_HEIGHT_PX, WINDOW_SHAPE
from calibration.band import Band
from drivers.simulator.people.population import Population
from recognize.ears import Box, Side, cut_crop, prepare_crop
from recognize.matching.model_file import shipped_matcher
from recognize.progress import unwatched
from recognize.samples import Record, Samples
from recognize.training.adaptation import adapt_matcher
from recognize.training.comparison import compare_matchers

CAMERAS = {
    "like the Gobi": lambda counts: counts,
    "soft": lambda counts: cv2.GaussianBlur(counts, (0, 0), 2.5),
    "edges enhanced": lambda counts: counts - 0.9 * cv2.GaussianBlur(counts, (0, 0), 2),
    "black is hot": lambda counts: -counts,
}
NOISE_COUNTS = 33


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
    bank = simulated_bank(Population.BENCHMARK.people(0, 40), Band.THERMAL, unwatched)
    records = [
        Record(Path(), str(ear), Side.LEFT, session=str(visit))
        for ear, visit in zip(bank.ears, bank.visits, strict=True)
    ]
    noise = np.random.default_rng(0).normal(0, NOISE_COUNTS, bank.windows.shape)
    seen = [cv2.GaussianBlur(window.astype("f"), (0, 0), 0.8) for window in bank.windows] + noise
    rows, columns = WINDOW_SHAPE
    box = Box.around(columns / 2, rows / 2, 1, EAR_HEIGHT_PX)
    for name, camera in CAMERAS.items():
        crops = [prepare_crop(cut_crop(camera(own), box), Side.LEFT, Band.THERMAL) for own in seen]
        report(name, Samples(records, np.array(crops)), bank.ears < 20)


if __name__ == "__main__":
    main(*sys.argv[1:])
