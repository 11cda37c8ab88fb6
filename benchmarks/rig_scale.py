"""How a dataset's commands grow with its size, on copies of one simulated take.

python -m benchmarks.rig_scale [SUBJECTS...]

Each subject's crops get a pattern of their own, so that most count as different people; enrolment
turns the rest away. The copies have no recordings, which `dataset check` would also read.
"""

import hashlib
import shutil
import sys
import tempfile
import time
from pathlib import Path

import cv2
import numpy as np

from acquire.operator import Operator
from acquire.rig.check import check_dataset
from acquire.rig.dataset import RigDataset
from acquire.rig.identity import dataset_gallery
from acquire.rig.takes import TAKE_FILE, Consent
from drivers.files.images import read_image
from recognize.ears import CROP_SHAPE, Side
from tests.peers.chair import Seated, Turn
from thermear.jobs.capture import capture
from thermear.jobs.datasets import enrol_dataset
from thermear.jobs.export import export_dataset
from thermear.jobs.takes import keep_take, reject_frames
from thermear.settings import load_settings
from thermear.site.home import Home


def replicate(source: RigDataset, folder: Path, count: int) -> RigDataset:
    [take], rng = source.takes(), np.random.default_rng(0)
    pixels = {crop: read_image(source.path(take) / crop.file) for crop in take.crops}
    dataset = RigDataset.open_or_create(folder, source.band)
    for number in range(count - 1):
        copy, crops = take.changed(subject=f"{number:04d}", files={}), []
        (dataset.path(copy) / "crops").mkdir(parents=True)
        patterns = {side: cv2.resize(rng.normal(size=(12, 9)), CROP_SHAPE[::-1]) for side in Side}
        for crop, counts in pixels.items():
            own = counts + 4 * counts.std() * patterns[crop.side]
            png = cv2.imencode(".png", own.clip(0, 65535).astype(np.uint16))[1].tobytes()
            crops.append(crop.changed(sha256=hashlib.sha256(png).hexdigest()))
            (dataset.path(copy) / crops[-1].file).write_bytes(png)
        copy.changed(crops=crops).write(dataset.path(copy) / TAKE_FILE)
    shutil.copytree(source.path(take).parent, dataset.path(take).parent)
    dataset.record_consent(dataset.subjects(), Consent(publish=True))
    return dataset


def measure(dataset: RigDataset, home: Home, out: Path) -> None:
    take, count = dataset.take("first"), len(dataset.subjects())

    def start() -> None:
        dataset_gallery(dataset, home.models().matcher())

    def enrol() -> None:
        enrolled = enrol_dataset(home, dataset.folder, Operator())
        print(f"Enrolled {len(enrolled)} of {count}.", file=sys.stderr)

    for name, job in {
        "start of capture, with a new matcher": start,
        "start of capture": start,
        "keeping a take": lambda: keep_take(home, dataset, take),
        "a correction": lambda: reject_frames(home, dataset, take, [take.crops[5].frame]),
        "check": lambda: check_dataset(dataset.folder),
        "export": lambda: export_dataset(home, dataset.folder, out, Operator()),
        "enroll": enrol,
    }.items():
        start_s, start_cpu_s = time.perf_counter(), time.process_time()
        job()
        spent = f"{time.perf_counter() - start_s:8.2f} s{time.process_time() - start_cpu_s:8.2f} s"
        print(f"{count:5} subjects  {name:<38}{spent} of CPU", flush=True)


def main(*counts: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        source, camera = Path(scratch, "source"), Turn.of(7, [(0, 0.2), (180, 0.2)]).camera(50)
        with Home(load_settings(Path(scratch, "home"))) as home, camera:
            capture(home, Seated(camera), source, "first", Operator())
        for count in counts or (81, 810):
            dataset = replicate(RigDataset(source), Path(scratch, f"dataset-{count}"), count)
            with Home(load_settings(Path(scratch, f"home-{count}"))) as home:
                measure(dataset, home, Path(scratch, f"export-{count}"))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
