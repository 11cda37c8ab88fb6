"""Finds the ears in a dataset's file, which is a still or a film, as the checkpoint would."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from acquire.pipeline.finder import EarFinder
from acquire.pipeline.presence import collect_views
from acquire.pipeline.stages import PipelineFor
from drivers.camera import Camera
from drivers.locator import open_camera
from drivers.stream import FrameStream
from recognize.detection.view import View

_STILL_SUFFIXES = {".png", ".jpg", ".jpeg", ".bmp", ".pgm", ".ppm", ".webp"}


def is_film(file: Path) -> bool:
    """Whether it has a second frame. What cannot be read is left for its reader to report."""
    if file.suffix.lower() in _STILL_SUFFIXES:
        return False
    try:
        with open_camera(str(file)) as camera:
            frames = FrameStream(camera)
            return all(next(frames, None) for _ in range(2))
    except (OSError, ValueError):
        return False


def views_in_film(
    camera: Camera, pipeline_for: PipelineFor, stopped: Callable[[], bool] = lambda: False
) -> list[View]:
    """Those that enrolment would keep, which is none if it would be refused."""
    finder = EarFinder(pipeline_for(camera.info), camera.info)
    with suppress(ValueError):
        return collect_views(FrameStream(camera, stopped=stopped).good(), finder)
    return []
