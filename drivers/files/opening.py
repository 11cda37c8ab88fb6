"""Chooses the driver for a path."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from drivers.camera import Camera
from drivers.files.formats import pictures_in, reporting_damage
from drivers.files.images import list_images
from drivers.files.options import FileOptions
from drivers.files.picture import Picture, Pictures
from drivers.files.pixels import MAX_PIXELS
from drivers.files.playback import play
from drivers.files.recording import PART_NAME, is_recording, open_recording
from drivers.files.xvi import xvi_pictures

VIDEO_SUFFIXES = (
    *(".asf", ".avi", ".flv", ".h264", ".m2ts", ".m4v", ".mkv", ".mov", ".mp4", ".mpeg", ".mpg"),
    *(".mts", ".mxf", ".nut", ".ts", ".webm", ".wmv", ".y4m"),
)


def open_file(locator: str, thermal: bool = False) -> Camera:
    """A recording, image, stack, sequence, video or folder of images, as a camera."""
    path, options = FileOptions.split_from(locator)
    if not path.exists():
        raise FileNotFoundError(
            f"There is no file or folder {path}. For a camera, use sim://, gige:// or gentl://."
        )
    files = list_images(path) if path.is_dir() else [path]
    if not files:
        raise ValueError(f"{path} holds no images. Name the folder that does, or a file.")
    if is_recording(files[0]):
        if options != FileOptions():
            raise ValueError(f"{files[0]} is a recording, which describes itself. Give no options.")
        return open_recording(_only_recording(path, files))
    read = partial(_folder_pictures, files) if len(files) > 1 else partial(_pictures, files[0])
    return play(read, thermal, options)


def _pictures(path: Path) -> Pictures:
    if path.suffix.lower() == ".xvi":
        return reporting_damage(path, xvi_pictures(path, MAX_PIXELS))
    if path.suffix.lower() in VIDEO_SUFFIXES:
        from drivers.files.video import video_pictures  # the others need not wait for FFmpeg

        return reporting_damage(path, video_pictures(path, MAX_PIXELS))
    return pictures_in(path)


def _folder_pictures(files: Iterable[Path]) -> Pictures:
    """Each file's clock is its own, so a folder keeps no time."""
    for file in files:
        for picture in pictures_in(file):
            if isinstance(picture, Picture):
                header = picture.header._replace(model="image folder", rate_hz=None)
                picture = picture._replace(header=header, time_s=None)
            yield picture


def _only_recording(place: Path, files: list[Path]) -> Path:
    takes = [path for path in files if not PART_NAME.search(path.stem) and is_recording(path)]
    if len(takes) > 1:
        raise ValueError(f"{place} holds {len(takes)} recordings. Name one, such as {takes[-1]}.")
    return (takes or files)[0]
