"""A stored take's pictures, for the operator who reviews it."""

from contextlib import closing
from pathlib import Path

from acquire.pipeline.finder import correction
from acquire.pipeline.picture import crop_png
from acquire.rig.dataset import RigDataset
from acquire.rig.takes import RECORDING_FILE, Take
from drivers.files.images import read_image
from drivers.files.recording import Recording
from thermear.service.video import grey_jpeg


def take_frame_jpeg(dataset: RigDataset, take: Take, frame: int, home: Path) -> bytes:
    with closing(Recording(dataset.path(take) / RECORDING_FILE)) as recording:
        correct = correction(home, dataset.band, recording.info)
        return grey_jpeg(correct(recording.frame(frame).counts), dataset.band)


def take_crop_png(dataset: RigDataset, take: Take, frame: int) -> bytes:
    for crop in take.crops:
        if crop.frame == frame:
            return crop_png(read_image(dataset.path(take) / crop.file), dataset.band)
    raise FileNotFoundError(f"Frame {frame} is none of this take's crops.")
