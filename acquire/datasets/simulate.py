"""Makes a dataset shaped like LWIR MIDAS from simulated people on the swivel chair."""

from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path

import numpy as np

from acquire.datasets.manifest import MANIFEST_NAME
from acquire.tables import write_table
from calibration import despeckle
from drivers import Population, Room, Sensor, Sweep, write_image
from recognize import Box, Progress, cut_crop, unwatched

CROPS_AN_EAR = 15
_ANGLES_DEG = np.concatenate(
    [np.linspace(0, 60, CROPS_AN_EAR), np.linspace(120, 180, CROPS_AN_EAR)]
)
_COLUMNS = ["file", "subject", "side", "session", "date", "angle", "source"]
_FIRST_DAY = date(2025, 1, 6)
_BOX_ERROR = 0.025
"""In ear heights. MIDAS was cropped by hand, so the boxes here are not exact either."""


def simulate_dataset(
    folder: Path,
    subjects: int = 81,
    sessions: int = 1,
    days_apart: int = 30,
    seed: int = 0,
    progress: Progress = unwatched,
) -> int:
    """Write 16-bit crops and their manifest, and count the crops. Each seed has its own people."""
    if folder.exists() and any(folder.iterdir()):
        raise FileExistsError(f"{folder} is not empty. Name a new folder for the dataset.")
    sensor = Sensor(serial=seed, seed=seed)
    people = Population.DATASET.people(seed, subjects)
    rows = []
    for index in progress(range(subjects), "Simulating people"):
        subject = f"{index + 1:03d}"
        for session in range(1, sessions + 1):
            day = _FIRST_DAY + timedelta(days_apart * (session - 1))
            for side, angle_deg, crop in _sweep_crops(people[index], session, sensor):
                file = f"{subject}/s{session}_{side}_{angle_deg:03.0f}.png"
                write_image(folder / file, crop)
                cells = (file, subject, side, session, day, round(angle_deg, 1), "simulated")
                rows.append(dict(zip(_COLUMNS, cells, strict=True)))
    write_table(folder / MANIFEST_NAME, _COLUMNS, rows)
    return len(rows)


def _sweep_crops(
    person: int, visit: int, sensor: Sensor
) -> Iterator[tuple[str, float, np.typing.NDArray[np.uint16]]]:
    rng = np.random.default_rng([person, visit])
    sweep = Sweep(person, visit, Room(int(rng.integers(2**32))))
    for angle_deg in _ANGLES_DEG.tolist():
        time_s = sweep.time_at(angle_deg)
        ear = sweep.true_ears(time_s)[angle_deg > 90]
        box = Box(*ear.box)
        right, down, taller = rng.normal(0, _BOX_ERROR * box.height, 3)
        drawn = Box.around(
            box.centre[0] + right, box.centre[1] + down, box.width, box.height + taller
        )
        counts = despeckle(sensor.expose(sweep.radiance(time_s)))
        yield ear.side, angle_deg, cut_crop(counts, drawn)
