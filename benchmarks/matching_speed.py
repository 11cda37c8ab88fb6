"""The descriptors beside scikit-image's, and what the shipped matcher costs a probe.

python -m benchmarks.matching_speed
"""

import subprocess
import sys
import timeit
from collections.abc import Callable

import cv2
import numpy as np

from benchmarks.plain import plain_hog, plain_lbp, plain_lpq
from calibration.band import Band
from recognize.descriptors.hog import hog
from recognize.descriptors.lbp import uniform_lbp
from recognize.descriptors.lpq import lpq
from recognize.matching.model_file import shipped_matcher

FIRST_PROBE = (
    "import numpy; from recognize.matching.model_file import shipped_matcher;"
    "shipped_matcher('thermal').describe(numpy.ones((1, 80, 60), 'B'))"
)


def best_ms(job: Callable[[], object], repeats: int = 200) -> float:
    return 1000 * min(timeit.repeat(job, number=1, repeat=repeats))


def main() -> None:
    noise = np.random.default_rng(0).integers(256, size=(80, 60), dtype=np.uint8)
    crop = cv2.GaussianBlur(noise, (0, 0), 1.5)
    crops = crop[None]
    pairs = {
        "HOG": (lambda: hog(crops), lambda: plain_hog(crop)),
        "uLBP": (lambda: uniform_lbp(crops), lambda: plain_lbp(crop)),
        "LPQ": (lambda: lpq(crops), lambda: plain_lpq(crop)),
    }
    times = {name: np.array([best_ms(job) for job in jobs]) for name, jobs in pairs.items()}
    for name, (ours, plain) in (times | {"All three": sum(times.values())}).items():
        print(f"{name:<10}{ours:6.3f} ms against {plain:5.2f} ms: {plain / ours:4.1f}x faster")

    matcher = shipped_matcher(Band.THERMAL)
    probe, template = matcher.describe(crops), matcher.enrol(crops)
    gallery, many = np.tile(template, (10_000, 1)), crops.repeat(256, axis=0)
    jobs = {
        "Describe one crop": best_ms(lambda: matcher.describe(crops)),
        "Describe 256, each": best_ms(lambda: matcher.describe(many), 3) / len(many),
        "Compare with 10,000": best_ms(lambda: matcher.compare(probe, gallery), 50),
        "A new process's first probe": best_ms(
            lambda: subprocess.run([sys.executable, "-c", FIRST_PROBE], check=True), 3
        ),
    }
    for name, ms in jobs.items():
        print(f"{name:<28}{ms:7.2f} ms")
    print(f"A template takes {template.nbytes} bytes.")


if __name__ == "__main__":
    main()
