"""Recording and replaying, beside tifffile and a bare write of the same simulated frames.

python -m benchmarks.recording_speed [FRAMES]
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import islice
from pathlib import Path

import tifffile

from acquire.recorder import Recorder
from drivers.camera import Frame
from drivers.locator import open_camera
from drivers.stream import FrameStream


def main(count: int = 1000) -> None:
    camera = open_camera("sim://?scene=empty&live=0")
    images = [frame.counts for frame in islice(FrameStream(camera), 50)]
    frames = [Frame(images[id_ % 50], id_, id_ / 50, 0) for id_ in range(count)]

    def write_bare(path: Path) -> None:
        with path.open("wb") as file:
            file.writelines(frame.counts.data for frame in frames)
            os.fsync(file.fileno())

    def write_with_tifffile(path: Path) -> None:
        with path.open("wb") as file, tifffile.TiffWriter(file) as tiff:
            for frame in frames:
                tiff.write(frame.counts, metadata={"id": frame.id})
            os.fsync(file.fileno())

    def record(path: Path) -> None:
        with Recorder(path, camera.info) as recorder:
            for frame in frames:
                recorder.put(frame)

    def replay(path: Path) -> None:
        with open_camera(str(path)) as recording:
            assert sum(1 for _ in FrameStream(recording)) == count

    def cpu_ms(job: Callable[[Path], None], path: Path) -> float:
        if job is not replay:
            for earlier in path.parent.iterdir():
                earlier.unlink()
        start_s = time.process_time()
        job(path)
        return 1000 * (time.process_time() - start_s) / count

    jobs = (write_bare, write_with_tifffile, record, replay)
    with tempfile.TemporaryDirectory() as folder:
        rounds = [[cpu_ms(job, Path(folder, "a.tif")) for job in jobs] for _ in range(3)]
    best = [min(times) for times in zip(*rounds, strict=True)]
    for job, ms in zip(jobs, best, strict=True):
        print(f"{job.__name__:<22}{ms:6.2f} ms of CPU a frame, {ms / best[0]:4.1f}x the bare write")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
