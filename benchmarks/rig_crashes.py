"""`kill -9` on `thermear capture` at random moments, with a check of the dataset after each.

python -m benchmarks.rig_crashes [KILLS]

Half of the kills fall anywhere in a take. The others fall after its first crop is written, in the
short while when the dataset changes.
"""

import math
import random
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

from acquire.operator import Operator
from acquire.recording import record_take
from acquire.rig.dataset import RigDataset
from tests.peers.chair import Turn
from tests.peers.crashes import require_whole


def main(kills: int = 20) -> None:
    rng = random.Random(0)
    with tempfile.TemporaryDirectory() as scratch:
        dataset, film = Path(scratch, "dataset"), Path(scratch, "sweep.tif")
        with closing(Turn.of(7, [(0, 0.7), (180, 0.3)], speed=1.3).camera()) as camera:
            record_take(camera, film, math.inf, None, Operator())

        def start() -> subprocess.Popen:
            command = [Path(sys.executable).with_name("thermear"), "capture", "--yes"]
            command += ["--camera", film, "--subject", "007", "--dataset", dataset]
            command += ["--home", f"{scratch}/home"]
            return subprocess.Popen(command, stdout=subprocess.DEVNULL)

        def await_crops(process: subprocess.Popen) -> None:
            stale = set(dataset.glob(".drafts/*/crops"))
            while process.poll() is None and not {*dataset.glob(".drafts/*/crops")} - stale:
                time.sleep(0.001)

        began_s = time.time()
        await_crops(process := start())
        cropped_s = time.time()
        assert process.wait() == 0
        whole_s = time.time() - began_s
        changing_s = (dataset / "manifest.csv").stat().st_mtime - cropped_s

        killed = survivors = 0
        while killed < kills:
            before = RigDataset(dataset).takes()
            process = start()
            if late := killed % 2:
                await_crops(process)
            with suppress(subprocess.TimeoutExpired):
                process.wait(rng.uniform(0, 1.2 * changing_s if late else whole_s))
            process.kill()
            killed += process.wait() != 0
            require_whole(dataset)
            after = RigDataset(dataset).takes()
            assert [take.crops for take in after[: len(before)]] == [t.crops for t in before]
            survivors += process.returncode != 0 and len(after) > len(before)
        assert start().wait() == 0
        assert not [*dataset.glob(".drafts/*")]
        print(f"{killed} kills, no damage; {survivors} came after their take was stored.")
        print(f"Then one more take: {require_whole(dataset).crops} crops in the manifest.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
