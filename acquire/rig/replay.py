"""Follows a stored take again, with the boxes that were drawn on it."""

from dataclasses import replace
from itertools import takewhile, tee

from acquire.pipeline.stages import Pipeline
from acquire.rig.filming import moments_among
from acquire.rig.follower import Follower, Moment, sweep_view
from acquire.rig.takes import Take
from drivers.camera import Counts, Frame
from drivers.files.recording import Recording
from recognize.detection.carrying import carry
from recognize.detection.checker import Ear
from recognize.ears import Box

_LEAST_BOX_PX = 8


def follow_again(recording: Recording, take: Take, pipeline: Pipeline) -> list[Moment]:
    """A drawn box takes its frame's place, and is carried on through frames with no found ear."""
    corrections, follower = take.corrections, Follower(pipeline)
    named = {*corrections.boxes, *corrections.rejected, *(crop.frame for crop in take.crops)}
    for frame in moments_among((each for each in recording if isinstance(each, Frame)), named):
        follower.look(frame)
        if follower.person_left:
            break
    moments = follower.moments
    positions = {moment.frame: index for index, moment in enumerate(moments)}
    if outside := {*corrections.boxes, *corrections.rejected} - positions.keys():
        raise ValueError(
            f"The sweep in {take.place} has no frame {min(outside)}. "
            f"It runs from frame {min(positions)} to {max(positions)}."
        )

    def counts_at(index: int) -> Counts:
        return pipeline.correct(recording.frame(moments[index].frame).counts)

    whole = Box(0, 0, recording.info.width, recording.info.height)
    marks = {}
    for number, drawn in corrections.boxes.items():
        box = drawn.box
        if min(box.width, box.height) < _LEAST_BOX_PX or not 0 < box.overlap(whole) < 0.9:
            raise ValueError(f"The box {tuple(box)} does not fit an ear in frame {number}.")
        index = positions[number]
        marks[index] = ear = Ear(drawn.side, box, drawn.tilt_deg, hidden_share=0.0)
        moments[index] = replace(moments[index], view=sweep_view(counts_at(index), ear))
    for start, mark in marks.items():
        for onward in (range(start + 1, len(moments)), range(start - 1, -1, -1)):
            run = [start, *takewhile(lambda index: moments[index].view is None, onward)]
            searched, cut = tee(map(counts_at, run))
            for index, ear, counts in zip(run, carry(searched, mark), cut, strict=False):
                moments[index] = replace(moments[index], view=sweep_view(counts, ear))
    return moments
