"""The error of the estimated chair angle on simulated sweeps, and on London's real people.

python -m benchmarks.rig_angles [PEOPLE [SEED]]
"""

import os
import sys
import tempfile
from pathlib import Path

import numpy as np

from acquire.datasets.manifest import read_dataset
from acquire.pipeline.stages import Pipeline
from acquire.rig.tracking import SweepTracker
from calibration.band import Band
from drivers.files.images import read_image
from drivers.simulator.people.population import Population
from drivers.stream import FrameStream
from recognize.sweep.angles import off_profile_deg, seen_angle_deg
from recognize.sweep.sweep import estimated_angles
from tests.peers.chair import Turn
from thermear.site.models import Models

LONDON = Path(os.environ.get("THERMEAR_DATA", "../shared/data"), "london")
TURNS = {
    "forward": [(0, 0.3), (180, 0.3)],
    "backward, two pauses": [(180, 0.3), (140, 1), (50, 1), (0, 0.3)],
    "turning back once": [(0, 0.3), (45, 0), (25, 0), (180, 0.3)],
    "starting 25° late": [(25, 0.3), (180, 0.3)],
    "10° short at both ends": [(10, 0.3), (170, 0.3)],
    "15° short at both ends": [(15, 0.3), (165, 0.3)],
}


def simulated(home: Path, count: int, seed: int) -> None:
    """Over the frames within the 60° of either ear. Each kind of turn has its own people."""
    detector = Models(home, Band.THERMAL).detector()
    people = iter(Population.BENCHMARK.people(seed, count * len(TURNS)))
    print(f"{'Simulated':<26}{'median':>8}{'95%':>8}{'one image, median':>20}  warned")
    for name, stops in TURNS.items():
        errors, single, warned = [], [], 0
        for _ in range(count):
            camera = (turn := Turn.of(next(people), stops)).camera()
            sweep = [*SweepTracker(Pipeline(detector), camera.info).follow(FrameStream(camera))]
            warned += any((estimate := estimated_angles(sweep)).caveats())
            for frame, angle_deg in zip(sweep, estimate.angles_deg, strict=True):
                if abs((true_deg := turn.angle_deg(frame.camera_time_s)) - 90) >= 30:
                    errors.append(abs(angle_deg - true_deg))
                    if frame.ear:
                        single.append(abs(seen_angle_deg(frame.ear) - true_deg))
        median, worst = np.quantile(errors, (0.5, 0.95))
        figures = f"{median:7.1f}°{worst:7.1f}°{np.median(single):19.1f}°  {warned} of {count}"
        print(f"{name:<26}{figures}", flush=True)


def london(home: Path) -> None:
    """The dividing angle is set on the training people. A missed ear counts as wrong."""
    detector = Models(home, Band.VISIBLE).detector()
    roles = read_dataset(LONDON / "protocol.csv")
    trained = {record.subject for record in roles if record.role == "train"}
    rows = []
    for record in read_dataset(LONDON / "ears.csv"):
        views = Pipeline(detector).views(read_image(record.file))
        angle_deg = seen_angle_deg(views[0].ear) if views else np.nan
        turned_deg = off_profile_deg(angle_deg, record.side)
        rows.append((turned_deg, record.other["view"] == "profile", record.subject in trained))
    turned, profile, trains = (np.array(column) for column in zip(*rows, strict=True))
    medians = [np.nanmedian(turned[trains & (profile == kind)]) for kind in (True, False)]
    for name, divide_deg in (("between the training medians", np.mean(medians)), ("fixed", 22.5)):
        right = np.where(profile, turned < divide_deg, turned >= divide_deg)[~trains]
        print(
            f"London, divided at {divide_deg:.1f}° ({name}): "
            f"{right.sum()} of {right.size} right, {right.mean():.1%}"
        )
    tested = [np.nanmedian(turned[~trains & (profile == kind)]) for kind in (True, False)]
    print("London's median: profile {:.0f}°, three-quarter {:.0f}°".format(*tested))


def main(count: int = 6, seed: int = 6) -> None:
    with tempfile.TemporaryDirectory() as home:
        simulated(Path(home), count, seed)
        if LONDON.exists():
            london(Path(home))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
