"""Adapts the present detector to a site, from a few of its sweeps."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from acquire.pipeline.stages import PipelineFor
from acquire.training.marks import marked_sweeps
from acquire.training.photos import varied
from acquire.training.train import DetectorSources, gather_frames
from recognize.detection.detector import Detector
from recognize.progress import Progress, unwatched
from recognize.training.detector.boosting import train_cascade
from recognize.training.detector.descent import train_checker
from recognize.training.detector.frames import DetectionScore, score_detector

_SIMULATED_PEOPLE = 100
"""They keep the detector from forgetting ears unlike the site's few."""
_SITE_FRAMES = 1500
_STEPS = 2500


@dataclass(frozen=True)
class Adaptation:
    detector: Detector
    held_out: list[Path]
    before: DetectionScore
    after: DetectionScore

    @property
    def improved(self) -> bool:
        return self.after.errors < self.before.errors


def adapt_detector(
    present: Detector,
    pipeline_for: PipelineFor,
    marks: Path,
    sources: DetectorSources,
    seed: int = 0,
    progress: Progress = unwatched,
) -> Adaptation:
    """Learn from two thirds of the marked sweeps, and try both detectors on the rest."""
    rng = np.random.default_rng(seed)
    band = present.band
    sweeps = marked_sweeps(marks, band, pipeline_for)
    if len(sweeps) < 2:
        raise ValueError(f"{marks} marks one sweep. Mark at least two: one is held out as a test.")
    held_out = [*sweeps][::-3]
    test = [frame for sweep in held_out for frame in sweeps.pop(sweep)]
    site = [frame for frames in sweeps.values() for frame in frames]

    sources = replace(sources, people=min(sources.people, _SIMULATED_PEOPLE))
    frames = gather_frames(sources, band, seed, progress) + site
    frames += [varied(site[index], rng) for index in rng.choice(len(site), _SITE_FRAMES)]
    cascade = train_cascade(frames, band, rng, progress)
    checker = train_checker(frames, cascade, band, _STEPS, rng, progress, present.checker)
    adapted = Detector(band, cascade, checker)
    return Adaptation(
        adapted, held_out, score_detector(present, test), score_detector(adapted, test)
    )
