"""Trains a detector from nothing, on simulated people and whatever real images there are."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from acquire.datasets.manifest import read_dataset
from acquire.training.backdrops import clutter
from acquire.training.imaging import photograph
from acquire.training.photos import varied
from acquire.training.renders import FRAMES_A_PERSON, rendered_frames
from acquire.training.windows import two_eared_heads
from calibration.band import Band
from drivers.files.images import list_images, read_image
from drivers.simulator.people.mesh_model import load_mesh_model
from drivers.simulator.people.population import Population
from recognize.detection.checker import Ear
from recognize.detection.detector import Detector
from recognize.progress import Progress, unwatched
from recognize.samples import Role
from recognize.training.detector.boosting import train_cascade
from recognize.training.detector.descent import train_checker
from recognize.training.detector.frames import LabelledFrame


@dataclass(frozen=True)
class DetectorSources:
    datasets: Sequence[Path] = ()
    """Images in the detector's band, with every ear boxed."""
    photos: Path | None = None
    """Boxed visible-light portraits, to be made to look thermal."""
    heads: Path | None = None
    """A mesh model that gives a fifth of the simulated people."""
    scenes: Path | None = None
    """A folder of images with no ears."""
    people: int = 800
    """How many to simulate. The other sources are drawn in proportion."""


def train_detector(
    sources: DetectorSources, band: Band, steps: int, seed: int = 0, progress: Progress = unwatched
) -> Detector:
    rng = np.random.default_rng(seed)
    frames = gather_frames(sources, band, seed, progress)
    cascade = train_cascade(frames, band, rng, progress)
    return Detector(band, cascade, train_checker(frames, cascade, band, steps, rng, progress))


def gather_frames(
    sources: DetectorSources, band: Band, seed: int, progress: Progress
) -> list[LabelledFrame]:
    rng = np.random.default_rng([seed, 1])
    scenes = [read_image(file) for file in list_images(sources.scenes)] if sources.scenes else []
    real = [frame for dataset in sources.datasets for frame in boxed_frames(dataset)]
    photos = boxed_frames(sources.photos) if sources.photos else []
    scanned = load_mesh_model(sources.heads) if sources.heads else two_eared_heads

    frames: list[LabelledFrame] = []
    for person in progress(Population.DETECTOR.people(seed, sources.people), "Making frames"):
        frames += rendered_frames(person, two_eared_heads if person % 5 else scanned, band, scenes)
        frames += [LabelledFrame(photograph(clutter(scenes, rng), rng)) for _ in range(2)]
        for index in rng.choice(len(real), FRAMES_A_PERSON if real else 0):
            frames.append(varied(real[index], rng))
        for index in rng.choice(len(photos), 2 if photos else 0):
            frames.append(varied(photos[index], rng, scenes, as_thermal=True))
    return frames


def boxed_frames(dataset: Path, roles: Sequence[Role] = (Role.TRAIN,)) -> list[LabelledFrame]:
    """A dataset's images with their ears. Where rows have roles, only those in `roles`."""
    ears = defaultdict(list)
    for record in read_dataset(dataset):
        if record.role is None or record.role in roles:
            if record.box is None or record.side is None:
                raise ValueError(
                    f"{dataset} gives no box or no side for {record.file.name}. A detector learns "
                    "from whole frames with the columns side, x, y, width and height."
                )
            ears[record.file].append(Ear(record.side, record.box, hidden_share=0.0))
    if not ears:
        raise ValueError(f"{dataset} has no rows whose role is {' or '.join(roles)}.")
    return [LabelledFrame(read_image(file), boxed) for file, boxed in ears.items()]
