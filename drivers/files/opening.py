"""Chooses the driver for a path."""

from pathlib import Path

from drivers.camera import Camera
from drivers.files.images import FORMATS, is_tiff, list_images
from drivers.files.recording import PART_NAME, is_recording, open_recording
from drivers.files.replay import play
from drivers.files.stills import stack_rate_hz, still_pictures
from drivers.files.xvi import open_xvi

VIDEO_SUFFIXES = (".avi", ".m4v", ".mkv", ".mov", ".mp4", ".mpeg", ".mpg", ".webm", ".wmv")


def open_file(path: Path, thermal: bool = False) -> Camera:
    """A recording, image, TIFF stack, video, `.xvi` file or folder of images, as a camera."""
    suffix = path.suffix.lower()
    if path.is_dir():
        return _open_folder(path, thermal)
    if not path.is_file():
        raise FileNotFoundError(
            f"There is no file or folder {path}. For a camera, use sim://, gige:// or gentl://."
        )
    if suffix == ".xvi":
        return open_xvi(path)
    if suffix in VIDEO_SUFFIXES:
        from drivers.files.video import open_video  # the others need not wait for OpenCV

        return open_video(path, thermal)
    if is_recording(path):
        return open_recording(path)
    if is_tiff(path):
        return play(still_pictures([path]), thermal, "TIFF stack", stack_rate_hz(path))
    if suffix in FORMATS:
        return play(still_pictures([path]), thermal, "image")
    known = ", ".join([*FORMATS, *VIDEO_SUFFIXES, ".xvi"])
    raise ValueError(f"Cannot play {path}. The known kinds of file are {known}.")


def _open_folder(folder: Path, thermal: bool) -> Camera:
    images = list_images(folder)
    if not images:
        raise ValueError(f"{folder} holds no images. Name the folder that does, or a file.")
    if not is_recording(images[0]):
        return play(still_pictures(images), thermal, "image folder")
    takes = [path for path in images if not PART_NAME.search(path.stem) and is_recording(path)]
    if len(takes) > 1:
        raise ValueError(f"{folder} holds {len(takes)} recordings. Name one, such as {takes[-1]}.")
    return open_recording((takes or images)[0])
