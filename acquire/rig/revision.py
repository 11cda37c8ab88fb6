"""Changes a stored take. Its crops are cut again from the recording, with all corrections."""

import math
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from acquire.pipeline.stages import PipelineFor
from acquire.rig.dataset import RigDataset
from acquire.rig.encoder import EncoderLog
from acquire.rig.extraction import Extraction, extract
from acquire.rig.replay import follow_again
from acquire.rig.takes import (
    RECORDING_FILE,
    Corrections,
    DrawnBox,
    Notes,
    Take,
    digest,
)
from drivers.files.images import read_image
from drivers.files.recording import Recording
from recognize.ears import Box, Side


class Reviser:
    """Each method stores the take as it now is, and returns it."""

    def __init__(self, dataset: RigDataset, pipeline_for: PipelineFor) -> None:
        self._dataset, self._pipeline_for = dataset, pipeline_for

    def extract(self, take: Take, encoder: Path | None = None) -> Take:
        """With the home's present detector, and with this encoder log from now on."""
        log = EncoderLog.read(encoder) if encoder else None
        cut = self._cut(take, log)
        after, copy = log.attach(cut.take) if log else (cut.take, {})
        self._dataset.revise(take, after, cut.files(self._dataset.band) | copy)
        return after

    def correct(self, take: Take, frame: int, box: Box, side: Side | None = None) -> Take:
        """Draw the ear's box on a frame. `side` is needed only if the frame is no crop yet."""
        crop = next((crop for crop in take.crops if crop.frame == frame), None)
        if (side := side or (crop.side if crop else None)) is None:
            raise ValueError(
                f"Frame {frame} is none of {take.place}'s crops. Say which side it is."
            )
        if not all(map(math.isfinite, box)):
            raise ValueError(f"The box {tuple(box)} does not fit an ear in frame {frame}.")
        drawn = DrawnBox(side=side, box=box, tilt_deg=crop.tilt_deg if crop else 0.0)
        old = take.corrections
        return self._amend(take, old.boxes | {frame: drawn}, old.rejected - {frame})

    def reject(self, take: Take, frames: Iterable[int]) -> Take:
        """Never use these frames. Others take their place if the sweep has distinct ones."""
        rejected = take.corrections.rejected.union(frames)
        boxes = {at: box for at, box in take.corrections.boxes.items() if at not in rejected}
        return self._amend(take, boxes, rejected)

    def restore(self, take: Take, frames: Iterable[int]) -> Take:
        """Forget these frames' drawn boxes and rejections."""
        old, forgotten = take.corrections, set(frames)
        if unknown := forgotten - old.boxes.keys() - old.rejected:
            raise ValueError(f"Frame {min(unknown)} of {take.place} has no correction to undo.")
        boxes = {at: box for at, box in old.boxes.items() if at not in forgotten}
        return self._amend(take, boxes, old.rejected - forgotten)

    def annotate(
        self, take: Take, notes: Notes, publish: bool | None = None, sure: bool = False
    ) -> Take:
        """Notes that are given replace the old. `sure` ends the doubts about who this is."""
        after = take.changed(
            notes=take.notes.changed(**notes.model_dump(exclude_defaults=True)),
            consent=take.consent if publish is None else take.consent.changed(publish=publish),
            doubts=[] if sure else take.doubts,
        )
        pixels = {crop: read_image(self._dataset.path(take) / crop.file) for crop in take.crops}
        self._dataset.revise(take, after, Extraction(after, pixels).sheet(self._dataset.band))
        return after

    def _amend(self, take: Take, boxes: dict[int, DrawnBox], rejected: frozenset[int]) -> Take:
        amended = take.changed(corrections=Corrections(boxes=boxes, rejected=rejected))
        cut = self._cut(amended, None, steady=True)
        self._dataset.revise(take, cut.take, cut.files(self._dataset.band))
        return cut.take

    def _cut(self, take: Take, log: EncoderLog | None, steady: bool = False) -> Extraction:
        folder = self._dataset.path(take)
        for name, expected in take.files.items():
            if not (folder / name).exists() or digest(folder / name) != expected:
                raise ValueError(
                    f"{folder / name} is missing or altered, so the crops stay as they are. "
                    "Restore it from a backup."
                )
        if log is None and take.encoder:
            log = EncoderLog.read(folder / take.encoder)
        with closing(Recording(folder / RECORDING_FILE)) as recording:
            moments = follow_again(recording, take, self._pipeline_for(recording.info))
        cut = extract(take, moments, log, steady)
        unused = take.corrections.boxes.keys() - {crop.frame for crop in cut.take.crops}
        warnings = [
            f"The box drawn on frame {frame} gives no crop: it lies outside the 60°, is unlike the "
            "ear's other boxes in size, or is within 2° of another drawn box."
            for frame in sorted(unused)
        ]
        return Extraction(cut.take.changed(warnings=cut.take.warnings + warnings), cut.pixels)
