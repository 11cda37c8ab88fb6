"""Turns a box on one frame of a sweep into labelled frames of the whole turn of that ear."""

from collections import defaultdict, deque
from itertools import chain, islice, tee
from pathlib import Path

from acquire.datasets.manifest import read_box, read_choice, read_file
from acquire.pipeline.stages import PipelineFor
from calibration.band import Band
from drivers.camera import Counts
from drivers.locator import open_camera
from drivers.stream import FrameStream
from recognize.detection.carrying import carry
from recognize.detection.checker import Ear
from recognize.ears import Box, Side
from recognize.training.detector.frames import LabelledFrame
from storage.tables import Row, read_table

_REACH_FRAMES = 300
"""On either side of the mark."""
_FRAMES_A_MARK = 40


def marked_sweeps(
    marks: Path, band: Band, pipeline_for: PipelineFor
) -> dict[Path, list[LabelledFrame]]:
    """Frames count from 1, as Fiji shows them."""
    sweeps: dict[Path, list[LabelledFrame]] = defaultdict(list)
    for row in read_table(marks, ["file", "frame", "side", *Box._fields]):
        sweep = read_file(row, marks.parent).resolve()
        sweeps[sweep] += _follow(sweep, row, band, pipeline_for)
    if not sweeps:
        raise ValueError(f"{marks} has no marks under its header.")
    return sweeps


def _follow(sweep: Path, row: Row, band: Band, pipeline_for: PipelineFor) -> list[LabelledFrame]:
    number, side, box = row.number("frame"), read_choice(row, "side", Side), read_box(row)
    if side is None or box is None:
        raise ValueError(f"{row.place}: a mark needs a side and a box.")
    if number < 1 or not number.is_integer():
        raise ValueError(f"{row.place}: frame {row['frame']!r} is none of 1, 2, 3 and so on.")
    mark = Ear(side, box, hidden_share=0.0)
    with open_camera(str(sweep), thermal=band is Band.THERMAL) as camera:
        whole = Box(0, 0, camera.info.width, camera.info.height)
        if min(box.width, box.height) < 8 or not 0 < box.overlap(whole) < 0.9:
            raise ValueError(f"{row.place}: the box does not fit an ear in {sweep.name}.")
        correct, stream = pipeline_for(camera.info).correct, FrameStream(camera)
        frames = stream.good()
        earlier: deque[Counts] = deque(maxlen=_REACH_FRAMES)
        for frame in frames:
            earlier.appendleft(frame.counts)
            if stream.frames >= number:
                break
        else:
            raise ValueError(f"{row.place}: {sweep.name} has only {stream.frames} frames.")
        later = chain([earlier[0]], (frame.counts for frame in islice(frames, _REACH_FRAMES)))
        labelled = []
        for run in (earlier, later):
            searched, kept = tee(map(correct, run))
            ears = carry(searched, mark)
            labelled += [
                LabelledFrame(counts, [ear]) for ear, counts in zip(ears, kept, strict=False)
            ]
    return labelled[:: -(-len(labelled) // _FRAMES_A_MARK)]
