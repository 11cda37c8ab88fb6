"""A stored take's pictures, for the operator who reviews it."""

from contextlib import closing

from acquire.pipeline.picture import crop_png, grey_jpeg
from acquire.pipeline.stages import PipelineFor
from acquire.rig.dataset import RigDataset
from acquire.rig.takes import RECORDING_FILE, Take
from drivers.files.images import read_image
from drivers.files.recording import Recording


def take_frame_jpeg(
    dataset: RigDataset, take: Take, frame: int, pipeline_for: PipelineFor
) -> bytes:
    with closing(Recording(dataset.path(take) / RECORDING_FILE)) as recording:
        correct = pipeline_for(recording.info).correct
        return grey_jpeg(correct(recording.frame(frame).counts), dataset.band)


def take_crop_png(dataset: RigDataset, take: Take, frame: int) -> bytes:
    for crop in take.crops:
        if crop.frame == frame:
            return crop_png(read_image(dataset.path(take) / crop.file), dataset.band)
    raise FileNotFoundError(f"Frame {frame} is none of this take's crops.")
