"""The live stages, applied to single images."""

from pathlib import Path

from acquire.pipeline.finder import uncalibrated
from drivers.files.images import list_images, read_image
from drivers.files.pixels import MAX_PIXELS
from recognize.detection.detector import Detector
from recognize.detection.view import View


def image_files(paths: list[Path]) -> list[Path]:
    """Files as named, and each folder's images in its place."""
    files: list[Path] = []
    for path in paths:
        found = list_images(path) if path.is_dir() else [path]
        if not found:
            raise ValueError(f"The folder {path} holds no images.")
        files += found
    return files


def views_in(file: Path, detector: Detector, max_pixels: int = MAX_PIXELS) -> list[View]:
    """Every ear in an image, best first."""
    counts = uncalibrated(detector.band)(read_image(file, detector.band == "thermal", max_pixels))
    return [View.of(counts, ear) for ear in detector.find(counts)]


def subject_in(file: Path, detector: Detector, max_pixels: int = MAX_PIXELS) -> list[View]:
    """The ear of the person nearest the camera, if the image shows any."""
    views = views_in(file, detector, max_pixels)
    return sorted(views, key=lambda view: (view.quality.usable, view.ear.box.height))[-1:]


def view_to_enrol(file: Path, detector: Detector, max_pixels: int = MAX_PIXELS) -> View:
    """Refuses an image that leaves doubt about whose ear is meant."""
    views = views_in(file, detector, max_pixels)
    usable = [view for view in views if view.quality.usable]
    if len(usable) > 1:
        raise ValueError(f"{file} shows {len(usable)} ears. Crop it to the one person.")
    if not usable:
        kind = "white-hot thermal" if detector.band == "thermal" else detector.band
        reason = views[0].quality.advice if views else f"is it a {kind} image (--band)?"
        raise ValueError(f"{file} shows no usable ear: {reason}")
    return usable[0]
