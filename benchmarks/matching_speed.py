"""The descriptors beside scikit-image's, and what the shipped matcher costs a probe.

python -m benchmarks.matching_speed
"""

import subprocess
import sys
import timeit
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np
from scipy.ndimage import correlate1d
from skimage import feature

import recognize
from recognize.descriptors.hog import hog
from recognize.descriptors.lbp import uniform_lbp
from recognize.descriptors.lpq import lpq

MODEL = Path(recognize.__file__).parent / "models" / "thermal" / "matcher.npz"
FIRST_PROBE = (
    "import sys, pathlib, numpy, recognize;"
    "recognize.load_matcher(pathlib.Path(sys.argv[1])).describe(numpy.ones((1, 80, 60), 'B'))"
)


def plain_histograms(codes: np.ndarray, bins: int) -> list[np.ndarray]:
    cells = (cell for row in np.array_split(codes, 4) for cell in np.array_split(row, 3, axis=1))
    return [np.bincount(cell.ravel(), minlength=bins) / cell.size for cell in cells]


def plain_lbp(crop: np.ndarray) -> list[np.ndarray]:
    return plain_histograms(feature.local_binary_pattern(crop, 8, 2, "nri_uniform").astype(int), 59)


def plain_lpq(crop: np.ndarray) -> list[np.ndarray]:
    """On SciPy, as scikit-image has no LPQ."""
    flat, wave = np.ones(3), np.exp(2j * np.pi * np.arange(-1, 2) / 3)
    responses = [
        correlate1d(correlate1d(crop.astype(float), across, 1), down, 0)[1:-1, 1:-1]
        for down, across in ((flat, wave), (wave, flat), (wave, wave), (wave.conj(), wave))
    ]
    signs = [part > 0 for response in responses for part in (response.real, response.imag)]
    return plain_histograms(sum(sign << bit for bit, sign in enumerate(signs)), 256)


def best_ms(job: Callable[[], object], repeats: int = 200) -> float:
    return 1000 * min(timeit.repeat(job, number=1, repeat=repeats))


def main() -> None:
    noise = np.random.default_rng(0).integers(256, size=(80, 60), dtype=np.uint8)
    crop = cv2.GaussianBlur(noise, (0, 0), 1.5)
    crops = crop[None]
    pairs = {
        "HOG": (lambda: hog(crops), lambda: feature.hog(crop, 18, (10, 10), (2, 2))),
        "uLBP": (lambda: uniform_lbp(crops), lambda: plain_lbp(crop)),
        "LPQ": (lambda: lpq(crops), lambda: plain_lpq(crop)),
    }
    times = {name: np.array([best_ms(job) for job in jobs]) for name, jobs in pairs.items()}
    for name, (ours, plain) in (times | {"All three": sum(times.values())}).items():
        print(f"{name:<10}{ours:6.3f} ms against {plain:5.2f} ms: {plain / ours:4.1f}x faster")

    matcher = recognize.load_matcher(MODEL)
    probe, template = matcher.describe(crops), matcher.enrol(crops)
    gallery, many = np.tile(template, (10_000, 1)), crops.repeat(256, axis=0)
    jobs = {
        "Describe one crop": best_ms(lambda: matcher.describe(crops)),
        "Describe 256, each": best_ms(lambda: matcher.describe(many), 3) / len(many),
        "Compare with 10,000": best_ms(lambda: matcher.compare(probe, gallery), 50),
        "A new process's first probe": best_ms(
            lambda: subprocess.run([sys.executable, "-c", FIRST_PROBE, MODEL], check=True), 3
        ),
    }
    for name, ms in jobs.items():
        print(f"{name:<28}{ms:7.2f} ms")
    print(f"A template takes {template.nbytes} bytes.")


if __name__ == "__main__":
    main()
