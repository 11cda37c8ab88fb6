"""Calibrates simulated sensors from their frames alone, then judges the result against the truth.

python -m benchmarks.calibration_accuracy [SENSORS]
"""

import sys
import tempfile
import timeit
from itertools import islice
from pathlib import Path

import numpy as np
from thermear.jobs.staging import simulate_step

from calibration.correction import Calibration
from calibration.procedures import Calibrator
from calibration.region import Region
from drivers.locator import open_camera
from drivers.simulator.options import open_simulator
from drivers.stream import FrameStream

FIT_CELSIUS = (21, 41)
TEST_CELSIUS = (20, 24, 28, 33, 37, 42)
FRAMES = 50
SHUTTER_PERIOD_S = 140


def averaged(calibration: Calibration, locator: str) -> tuple[np.ndarray, np.ndarray, float]:
    """The raw mean, the corrected mean, and the corrected temporal noise."""
    raw = [frame.counts for frame in islice(FrameStream(open_simulator(locator)), FRAMES)]
    corrected = np.array([calibration.correct(counts) for counts in raw])
    noise = float(corrected[:, ::8, ::8].std(axis=0, ddof=1).mean())
    return np.mean(raw, axis=0), corrected.mean(axis=0), noise


def judge(serial: int, home: Path) -> dict[str, float]:
    sensor = f"sim://?serial={serial}&live=0"
    calibration = Calibrator(home, lambda step: open_camera(simulate_step(sensor, step))).blackbody(
        FIT_CELSIUS
    )
    assert calibration.flat_field
    assert calibration.thermometer
    truth = open_simulator(f"{sensor}&scene=empty").sensor
    bad = np.concatenate([truth.dead, truth.stuck, truth.flickering])
    found = np.flatnonzero(calibration.flat_field.defects)

    before, after, errors, pixel_errors = [], [], [], []
    for celsius in TEST_CELSIUS:
        locator = f"{sensor}&scene=blackbody&celsius={celsius}&seed={celsius}"
        raw, corrected, noise = averaged(calibration, locator)
        before.append(np.delete(raw, bad).std() / noise)
        after.append(corrected.std() / noise)
        error = calibration.thermometer.celsius(corrected) - celsius
        errors.append(abs(error.mean()))
        pixel_errors.append(np.abs(error).max())

    patched = Calibrator(home, lambda _: open_camera(f"{sensor}&scene=empty&patch=30")).patch(
        Region(8, 8, 32, 32), 30
    )
    camera = open_simulator(f"{sensor}&scene=blackbody&celsius=36&patch=30&seed=99")
    drifting, steadied = [], []
    for frame in islice(FrameStream(camera), SHUTTER_PERIOD_S * 50):
        steady = patched.correct(frame.counts)
        if frame.id % 50 == 0:
            for drifts, counts in (
                (drifting, calibration.correct(frame.counts)),
                (steadied, steady),
            ):
                drifts.append(abs(calibration.thermometer.celsius(counts[64:, 64:].mean()) - 36))

    correct_s = min(timeit.repeat(lambda: patched.correct(frame.counts), number=20, repeat=20)) / 20
    return {
        "pattern / noise, raw": max(before),
        "pattern / noise, corrected": max(after),
        "bad pixels missed, %": 100 - 100 * np.isin(bad, found).mean(),
        "good pixels condemned": np.isin(found, bad, invert=True).sum(),
        "NETD, mK": 1000 * calibration.summary()["netd_k"],
        "error of the frame, K": max(errors),
        "error of the worst pixel, K": max(pixel_errors),
        f"error over {SHUTTER_PERIOD_S} s, no patch, K": max(drifting),
        f"error over {SHUTTER_PERIOD_S} s, patch, K": max(steadied),
        "correcting a frame, ms": 1000 * correct_s,
    }


def main(sensors: int = 3) -> None:
    with tempfile.TemporaryDirectory() as home:
        results = [judge(serial, Path(home)) for serial in range(101, 101 + sensors)]
    print(f"Worst of {sensors} simulated sensors. Fit at {FIT_CELSIUS}, read at {TEST_CELSIUS} °C.")
    for name in results[0]:
        print(f"{name:<34}{max(result[name] for result in results):8.3f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
