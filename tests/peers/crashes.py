"""Kills a process that works on a rig's dataset, and inspects what it leaves."""

import os
import signal
import sys
from itertools import count
from pathlib import Path

from acquire.rig.check import check_dataset
from acquire.rig.takes import digest
from storage.tables import read_table


def die_at_step(step):
    """From now on, kill this process just before its `step`th change of a name on the disk."""
    steps = count(1)

    def watch(event, _):
        if event in ("os.rename", "os.remove", "os.mkdir", "os.rmdir") and next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(watch)


def require_whole(folder):
    """The manifest is sound as the crash left it, and the dataset passes its check afterwards."""
    if (manifest := Path(folder, "manifest.csv")).exists():
        for row in read_table(manifest, ["file", "sha256"]):
            assert digest(Path(folder, row["file"])) == row["sha256"], row["file"]
    checked = check_dataset(folder)
    assert not checked.damaged, checked.problems
    return checked
