"""How a dataset's commands grow with its size, on copies of one simulated take.

python -m benchmarks.rig_scale [SUBJECTS...]

Each subject's crops get a pattern of their own, so that most count as different people; enrolment
turns the rest away. The copies have no recordings, which `dataset check` would also read.
"""

import hashlib
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import cv2
import numpy as np

from acquire.rig.check import check_dataset
from acquire.rig.dataset import RigDataset
from acquire.rig.export import export_dataset
from acquire.rig.sitting import Sitting
from acquire.rig.takes import Consent, Notes, write_take
from calibration.band import Band
from drivers.camera import CameraInfo
from drivers.files.images import read_image
from drivers.stream import FrameStream
from recognize.ears import CROP_SHAPE, Side
from tests.peers.chair import Turn
from thermear.jobs.datasets import enrol_dataset
from thermear.site.models import Models
from thermear.site.store.database import open_database
from thermear.site.store.people import People


def replicate(source: RigDataset, folder: Path, count: int) -> RigDataset:
    [take], rng = source.takes(), np.random.default_rng(0)
    pixels = {crop: read_image(source.path(take) / crop.file) for crop in take.crops}
    dataset = RigDataset.open_or_create(folder, Band.THERMAL)
    for number in range(count):
        copy, crops = take.changed(subject=f"{number:04d}", files={}), []
        (dataset.path(copy) / "crops").mkdir(parents=True)
        patterns = {side: cv2.resize(rng.normal(size=(12, 9)), CROP_SHAPE[::-1]) for side in Side}
        for crop, counts in pixels.items():
            own = counts + 4 * counts.std() * patterns[crop.side]
            png = cv2.imencode(".png", own.clip(0, 65535).astype(np.uint16))[1].tobytes()
            crops.append(crop.changed(sha256=hashlib.sha256(png).hexdigest()))
            (dataset.path(copy) / crops[-1].file).write_bytes(png)
        write_take(dataset.path(copy), copy.changed(crops=crops))
    dataset.rewrite_manifest()
    return dataset


def measure(dataset: RigDataset, home: Path, info: CameraInfo) -> dict[str, float]:
    def start() -> None:
        Sitting(RigDataset(dataset.folder), home, info, "new")

    def enrol() -> None:
        with open_database(home) as engine:
            matcher = Models(home, Band.THERMAL).matcher()
            enrolled = [*enrol_dataset(dataset.folder, People(engine), matcher)]
        print(f"Enrolled {len(enrolled)} of {len(dataset.subjects())}.", file=sys.stderr)

    seconds = {}
    for name, job in {
        "start of capture, with a new matcher": start,
        "start of capture": start,
        "keeping a take": lambda: dataset.keep(dataset.take("0000")),
        "check": lambda: check_dataset(dataset.folder),
        "export": lambda: export_dataset(dataset.folder, home / "export"),
        "enroll": enrol,
    }.items():
        start_s = time.perf_counter()
        job()
        seconds[name] = time.perf_counter() - start_s
    return seconds


def main(*counts: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        source = RigDataset.open_or_create(Path(scratch, "source"), Band.THERMAL)
        with closing(Turn.of(7, [(0, 0.2), (180, 0.2)], speed=1.6).camera()) as camera:
            sitting = Sitting(source, Path(scratch), camera.info, "007")
            source.keep(sitting.capture(FrameStream(camera), Consent(), Notes()))
        for count in counts or (81, 810):
            dataset = replicate(source, Path(scratch, f"dataset-{count}"), count)
            for name, seconds in measure(dataset, Path(scratch, str(count)), camera.info).items():
                print(f"{count:5} subjects  {name:<38}{seconds:8.2f} s", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
