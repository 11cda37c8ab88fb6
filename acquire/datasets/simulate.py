"""Makes a dataset shaped like LWIR MIDAS from simulated people on the swivel chair."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

import numpy as np

from acquire.datasets.manifest import MANIFEST_NAME
from calibration.speckle import despeckle
from drivers.camera import Counts
from drivers.files.images import write_image
from drivers.simulator.people.head import HeadSource, generate_head
from drivers.simulator.people.mesh_model import load_mesh_model
from drivers.simulator.people.population import Population
from drivers.simulator.portrait import TrueEar
from drivers.simulator.scenes.moving import GateWalk, Sweep
from drivers.simulator.scenes.still import Room
from drivers.simulator.sensor import SHAPE, Sensor
from recognize.ears import Box, cut_crop
from recognize.progress import Progress, unwatched
from storage.tables import write_table

_COLUMNS = ["file", "subject", "side", "session", "date", "angle", "source"]
_FIRST_DAY = date(2025, 1, 6)
_BOX_ERROR = 0.025
"""In ear heights. MIDAS was cropped by hand, so the boxes here are not exact either."""
_WALK_STEP_S = 0.1


@dataclass(frozen=True)
class Study:
    """Who comes, and how often. The defaults are MIDAS's."""

    subjects: int = 81
    sessions: int = 1
    walks: int = 0
    """Visits after the sessions, on which the person walks through a gate and shows one ear."""
    crops: int = 15
    """Of each ear on each visit. A walk may be over before it has given so many."""
    days_apart: int = 30
    heads: Path | None = None
    """A mesh model to draw heads from, in place of the simulator's own."""


def simulate_dataset(
    folder: Path, study: Study, seed: int = 0, progress: Progress = unwatched
) -> int:
    """Write 16-bit crops and their manifest, and count the crops. Each seed has its own people."""
    if folder.exists() and any(folder.iterdir()):
        raise FileExistsError(f"{folder} is not empty. Name a new folder for the dataset.")
    heads = load_mesh_model(study.heads) if study.heads else generate_head
    sensor = Sensor(serial=seed, seed=seed)
    people = Population.DATASET.people(seed, study.subjects)
    rows = []
    for index in progress(range(study.subjects), "Simulating people"):
        subject = f"{index + 1:03d}"
        for visit in range(1, study.sessions + study.walks + 1):
            day = _FIRST_DAY + timedelta(study.days_apart * (visit - 1))
            crops = _visit_crops(people[index], visit, study, heads, sensor)
            for number, (side, angle_deg, crop) in enumerate(crops, 1):
                file = f"{subject}/s{visit}_{number:02d}_{side}.png"
                write_image(folder / file, crop)
                cells = (file, subject, side, visit, day, round(angle_deg, 1), "simulated")
                rows.append(dict(zip(_COLUMNS, cells, strict=True)))
    write_table(folder / MANIFEST_NAME, _COLUMNS, rows)
    return len(rows)


def _visit_crops(
    person: int, visit: int, study: Study, heads: HeadSource, sensor: Sensor
) -> Iterator[tuple[str, float, Counts]]:
    rng = np.random.default_rng([person, visit])
    room = Room(int(rng.integers(2**32)))
    scene = (Sweep if visit <= study.sessions else GateWalk)(person, visit, room, heads)
    for time_s in _moments_s(scene, study.crops):
        ear = _facing_ear(scene, time_s)
        box = Box(*ear.box)
        right, down, taller = rng.normal(0, _BOX_ERROR * box.height, 3)
        drawn = Box.around(
            box.centre[0] + right, box.centre[1] + down, box.width, box.height + taller
        )
        counts = despeckle(sensor.expose(scene.radiance(time_s)))
        yield ear.side, scene.pose(time_s).angle_deg, cut_crop(counts, drawn)


def _moments_s(scene: Sweep | GateWalk, count: int) -> list[float]:
    """Evenly over 0-60° and 120-180° of a sweep, or over the part of a walk that shows the ear."""
    if isinstance(scene, Sweep):
        angles_deg = np.linspace(0, 60, count)
        return [scene.time_at(angle) for angle in (*angles_deg, *(180 - angles_deg[::-1]))]
    in_view = []
    for time_s in np.arange(0, scene.duration_s, _WALK_STEP_S).tolist():
        if scene.true_ears(time_s):
            x, _, width, _ = _facing_ear(scene, time_s).box
            if 0 < x < SHAPE[1] - width:
                in_view.append(time_s)
    stretches = np.array_split(in_view, min(count, len(in_view)))
    return [float(stretch.mean()) for stretch in stretches]


def _facing_ear(scene: Sweep | GateWalk, time_s: float) -> TrueEar:
    return scene.true_ears(time_s)[scene.pose(time_s).angle_deg > 90]
