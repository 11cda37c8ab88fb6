"""A live simulated take, as a process of its own: crops, frames lost, and the wait at its end.

python -m benchmarks.rig_live [RUNS]
"""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from drivers.files.recording import Recording
from drivers.simulator.scenes.moving import Sweep
from drivers.simulator.scenes.still import Room


def main(runs: int = 3) -> None:
    turned_s = Sweep(7, 0, Room(0)).time_at(180)
    for _ in range(runs):
        with tempfile.TemporaryDirectory() as scratch:
            command = [Path(sys.executable).with_name("thermear"), "capture", "--yes", "--json"]
            command += ["--camera", "sim://?person=7", "--subject", "007"]
            command += ["--dataset", f"{scratch}/dataset", "--home", f"{scratch}/home"]
            take = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
            exited_s = time.time()
            with closing(Recording(Path(take["path"], "recording.tif"))) as recording:
                camera_zero_s = min(each.host_time_s - each.camera_time_s for each in recording)
            print(
                f"{take['left']} + {take['right']} crops, {take['frames_lost']} frames lost, "
                f"exit {exited_s - camera_zero_s - turned_s:.1f} s after the chair reached 180°"
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
