"""Real turns, in visible light: the Pointing'04 head poses, imported as sweeps of 13 frames.

python -m benchmarks.rig_real [odd]

The odometer was tuned on the odd-numbered people, so the even-numbered ones are measured. No
shipped model was trained on any. Pans are where people were told to look, and their heads turned
less, so one scale for all is fitted before the error is taken.
"""

import sys
import tempfile
from collections import Counter
from itertools import product
from pathlib import Path

import numpy as np

from acquire.operator import Operator
from acquire.rig.dataset import RigDataset
from acquire.rig.extraction import read_sweep
from calibration.band import Band
from recognize.sweep.sweep import estimated_angles
from tests.prerequisites import shared_data
from thermear.jobs.cameras import NamedCamera
from thermear.jobs.capture import capture
from thermear.settings import load_settings
from thermear.site.home import Home

ANGLES_DEG = np.arange(0, 181, 15)
EARS_IN_RANGE = 10
UNDER_HAIR = (2, 8)


def import_turn(home: Home, scratch: Path, person: int, series: int, tilt: int):
    (frames := scratch / f"{person}-{series}-{tilt}").mkdir()
    for number, angle in enumerate(ANGLES_DEG, 1):
        name = f"{person:02d}/s{series}_tilt{tilt:+d}_pan{90 - angle:+d}.jpg"
        (frames / f"{number}.jpg").write_bytes((shared_data("pointing04") / name).read_bytes())
    rows = "".join(f"{number},{angle}\n" for number, angle in enumerate(ANGLES_DEG, 1))
    (log := scratch / "pans.csv").write_text(f"frame,angle\n{rows}", "utf-8")
    source, folder = NamedCamera(str(frames), band=Band.VISIBLE), scratch / "dataset"
    take = capture(home, source, folder, f"{person:02d}", Operator(), encoder=log, keep=None)
    return take, estimated_angles(read_sweep(RigDataset(folder).path(take)))


def main(which: str = "even") -> None:
    people = [p for p in range(1 + (which == "even"), 16, 2) if p not in UNDER_HAIR]
    with tempfile.TemporaryDirectory() as scratch:
        home = Home(load_settings(Path(scratch, "home"), band=Band.VISIBLE))
        turns = [*product(people, (1, 2), (0, -15, 15))]
        results = [import_turn(home, Path(scratch), *turn) for turn in turns]
    takes, estimates = zip(*results, strict=True)
    estimated = np.array([each.angles_deg for each in estimates]) - 90
    estimated = estimated[np.isfinite(estimated).all(axis=1)]
    scale = (estimated * (ANGLES_DEG - 90)).sum() / (estimated**2).sum()
    errors = [np.median(np.abs(90 + k * estimated - ANGLES_DEG)) for k in (1, scale)]
    print(f"{len(turns)} turns of people {people}; an ear is found in {len(estimated)} of them.")
    print(f"In order: {(np.diff(estimated) > 0).all(axis=1).sum()} of {len(estimated)}")
    print(f"Median error: {errors[0]:.1f}°, and {errors[1]:.1f}° after a scale of {scale:.2f}")
    print(f"Said to be uncertain: {sum(any(each.caveats()) for each in estimates)}")
    for person in [*people, None]:
        own = [take for take in takes if person in (None, int(take.subject))]
        crops, ears = sum(len(take.crops) for take in own), EARS_IN_RANGE * len(own)
        print(f"With the pans, person {person or 'any'}: {crops} crops of {ears} ears in range")
    doubts = Counter(f.kind.value for t in takes for f in t.findings if f.kind.group == "doubts")
    print(f"Honest takes doubted: {sum(take.doubted for take in takes)}, as {dict(doubts)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
