"""Cuts a take's crops from its recording, with the boxes drawn on it, and says what it lacks."""

import hashlib
from bisect import bisect_left
from contextlib import closing, suppress
from dataclasses import replace
from itertools import takewhile, tee
from pathlib import Path

import cv2
import numpy as np
from pydantic import ConfigDict, TypeAdapter

from acquire.pipeline.stages import Pipeline, PipelineFor
from acquire.rig.encoder import EncoderLog
from acquire.rig.takes import RECORDING_FILE, FindingKind, Take, TakeCrop, TakeFinding, digest
from acquire.rig.tracking import SweepTracker, with_ear
from drivers.camera import Counts, Frame
from drivers.files.recording import Recording
from recognize.detection.carrying import carry
from recognize.detection.checker import Ear
from recognize.detection.view import View
from recognize.ears import Box, Side
from recognize.sweep.choice import CropChoice
from recognize.sweep.sweep import SweepFrame, estimated_angles
from storage.atomic import replacing

_SWEEP_FILE = "sweep.json"
_SWEEP = TypeAdapter(list[SweepFrame], config=ConfigDict(ser_json_inf_nan="constants"))
_LEAST_BOX_PX = 8


def write_sweep(folder: Path, sweep: list[SweepFrame]) -> None:
    """Kept so that a correction need not follow the recording again."""
    with replacing(folder / _SWEEP_FILE) as file:
        file.write(_SWEEP.dump_json(sweep))


def read_sweep(folder: Path) -> list[SweepFrame]:
    with suppress(OSError, ValueError):
        return _SWEEP.validate_json((folder / _SWEEP_FILE).read_bytes())
    return []


def extract(
    folder: Path,
    take: Take,
    pipeline_for: PipelineFor,
    log: EncoderLog | None = None,
    follow_again: bool = False,
) -> tuple[Take, list[View]]:
    """The take with its crops, whose files are written, and a view of each crop that is new.

    A `log` replaces the one in use. Raises, with the take unharmed, if a log or a box does not fit.
    """
    found = [] if follow_again else read_sweep(folder)
    for name, expected in take.files.items():
        if not (folder / name).exists() or (not found and digest(folder / name) != expected):
            raise ValueError(
                f"{folder / name} is missing or altered, so the crops stay as they are. "
                "Restore it from a backup."
            )
    with closing(Recording(folder / RECORDING_FILE)) as recording:
        pipeline = pipeline_for(recording.info)
        if not found:
            write_sweep(folder, found := _followed(recording, pipeline))
        sweep, guides = _with_drawn_boxes(found, take, recording, pipeline)
        estimate = estimated_angles(guides)
        angles_deg, is_measured = estimate.angles_deg, np.zeros(len(sweep), bool)
        findings = [finding for finding in take.findings if finding.kind.group == "doubts"]

        def find(kind: FindingKind, *messages: str) -> None:
            findings.extend(TakeFinding(kind=kind, message=message) for message in messages)

        if used := log or (take.encoder and EncoderLog.read(folder / take.encoder)):
            measured_deg, warnings = used.measure(guides, angles_deg, bool(recording.info.rate_hz))
            is_measured = np.isfinite(measured_deg)
            angles_deg = np.where(is_measured, measured_deg, angles_deg)
            find(FindingKind.ANGLES, *warnings)
            take = used.copy_into(folder, take) if log else take

        cut = {} if follow_again else {(c.frame, c.box, c.tilt_deg): c.sha256 for c in take.crops}
        crops, views, boxes = [], [], take.corrections.boxes
        for side in Side:
            choice = CropChoice(side, sweep, angles_deg, boxes, take.corrections.rejected)
            find(FindingKind.GAP, *choice.faults())
            for slot, index in choice.chosen.items():
                frame, ear = sweep[index], sweep[index].ear
                assert ear is not None
                box, tilt_deg = Box(*(round(at, 2) for at in ear.box)), round(ear.tilt_deg, 2)
                crop = TakeCrop(
                    side=side,
                    slot=slot,
                    frame=frame.number,
                    box=box,
                    tilt_deg=tilt_deg,
                    angle_deg=round(angles_deg[index], 1) + 0,  # never -0.0
                    angle_source="measured" if is_measured[index] else "estimated",
                    quality=round(frame.quality.score, 2),
                    sha256=cut.get((frame.number, box, tilt_deg), "0" * 64),
                )
                if not (folder / crop.file).exists():
                    view = View.of(pipeline.correct(recording.frame(frame.number).counts), ear)
                    views.append(replace(view, ear=crop.ear, quality=frame.quality))
                    crop = _write_crop(folder, crop, view.crop)
                crops.append(crop)

    if any(crop.angle_source == "estimated" for crop in crops):
        find(FindingKind.ANGLES, *estimate.caveats())
    if take.frames_lost:
        lost = f"The recording lacks {take.frames_lost} frames. Run `thermear doctor`."
        find(FindingKind.FRAMES_LOST, lost)
    for number in sorted(boxes.keys() - {crop.frame for crop in crops}):
        find(
            FindingKind.UNUSED_BOX,
            f"The box drawn on frame {number} gives no crop: it lies outside the 60°, is unlike "
            "the ear's other boxes in size, or is within 2° of another drawn box.",
        )
    return take.changed(crops=crops, findings=findings), views


def _followed(recording: Recording, pipeline: Pipeline) -> list[SweepFrame]:
    tracker = SweepTracker(pipeline, recording.info)
    return [*tracker.follow(tracker.due(each for each in recording if isinstance(each, Frame)))]


def _with_drawn_boxes(
    found: list[SweepFrame], take: Take, recording: Recording, pipeline: Pipeline
) -> tuple[list[SweepFrame], list[SweepFrame]]:
    """The sweep with each drawn box carried on through frames with no found ear, and the sweep
    to estimate angles from. There a drawn ear counts only if none was found on its side."""
    boxes, first, last = take.corrections.boxes, found[0].number, found[-1].number + 1
    if outside := [at for at in (*boxes, *take.corrections.rejected) if not first <= at <= last]:
        raise ValueError(
            f"The sweep in {take.place} has no frame {min(outside)}. "
            f"It runs from frame {first} to {last - 1}."
        )
    found = found.copy()
    for number in sorted(boxes.keys() - {frame.number for frame in found}):
        before, frame = found[_position(found, number) - 1], recording.frame(number)
        times = frame.camera_time_s, frame.host_time_s
        added = SweepFrame(number, *times, before.travel_px, before.head_width_px)
        found.insert(_position(found, number), added)
    sweep, marks = found.copy(), {}

    def counts_at(index: int) -> Counts:
        return pipeline.correct(recording.frame(sweep[index].number).counts)

    whole = Box(0, 0, recording.info.width, recording.info.height)
    for number, drawn in sorted(boxes.items()):
        if min(drawn.box[2:]) < _LEAST_BOX_PX or not 0 < drawn.box.overlap(whole) < 0.9:
            raise ValueError(f"The box {tuple(drawn.box)} does not fit an ear in frame {number}.")
        index = _position(sweep, number)
        marks[index] = Ear(drawn.side, drawn.box, drawn.tilt_deg, hidden_share=0.0)
        sweep[index] = with_ear(sweep[index], counts_at(index), marks[index])
    for start, mark in marks.items():
        for onward in (range(start + 1, len(sweep)), range(start - 1, -1, -1)):
            run = [start, *takewhile(lambda index: sweep[index].ear is None, onward)]
            searched, kept = tee(map(counts_at, run if len(run) > 1 else []))
            for index, ear, counts in zip(run, carry(searched, mark), kept, strict=False):
                sweep[index] = with_ear(sweep[index], counts, ear)
    sides = {frame.ear.side for frame in found if frame.ear}
    pairs = zip(found, sweep, strict=True)
    return sweep, [new if new.ear and new.ear.side not in sides else old for old, new in pairs]


def _position(sweep: list[SweepFrame], number: int) -> int:
    return bisect_left(sweep, number, key=lambda frame: frame.number)


def _write_crop(folder: Path, crop: TakeCrop, counts: Counts) -> TakeCrop:
    png = cv2.imencode(".png", counts)[1].tobytes()
    crop = crop.changed(sha256=hashlib.sha256(png).hexdigest())
    with replacing(folder / crop.file) as file:
        file.write(png)
    return crop
