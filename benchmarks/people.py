"""The people whom benchmarks measure on. No shipped model was trained on them."""

import os
from pathlib import Path

from acquire.datasets.manifest import read_dataset
from recognize.samples import Role

DATA = Path(os.environ.get("THERMEAR_DATA", Path(__file__).parents[2] / "shared" / "data"))


def london_test_records():
    """All eight frames of each of London's 34 people outside its training half."""
    protocol = read_dataset(DATA / "london/protocol.csv")
    trained = {record.subject for record in protocol if record.role is Role.TRAIN}
    return [r for r in read_dataset(DATA / "london/ears.csv") if r.subject not in trained]
