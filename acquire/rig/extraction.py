"""Turns a followed sweep into a take's crops, verdict and contact sheet."""

import hashlib
import io
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image

from acquire.rig.choice import Choice
from acquire.rig.encoder import EncoderLog
from acquire.rig.follower import Moment, estimated_angles
from acquire.rig.sheet import draw_sheet
from acquire.rig.takes import SHEET_FILE, Crop, Take
from calibration.band import Band
from drivers.camera import Counts
from recognize.detection.view import View
from recognize.ears import Box, Side


@dataclass(frozen=True)
class Extraction:
    take: Take
    pixels: dict[Crop, Counts]
    views: Sequence[View] = ()
    """Of fresh crops, with the surroundings that a stored crop lacks."""

    def files(self, band: Band) -> dict[str, bytes]:
        """By name within the take's folder."""
        crops = {crop.file: _png(Image.fromarray(counts)) for crop, counts in self.pixels.items()}
        return crops | self.sheet(band)

    def sheet(self, band: Band) -> dict[str, bytes]:
        return {SHEET_FILE: _png(draw_sheet(self.take, self.pixels, band))}


def extract(
    take: Take, moments: list[Moment], log: EncoderLog | None, steady: bool = False
) -> Extraction:
    """`steady` prefers the frames that the take has now. Raises if the log does not fit."""
    estimated_deg = estimated_angles(moments)
    measured_deg, warnings = np.full(len(moments), np.nan), list[str]()
    if log:
        measured_deg, warnings = log.measure(moments, estimated_deg)
    is_measured = np.isfinite(measured_deg)
    angles_deg = np.where(is_measured, measured_deg, estimated_deg)
    if take.frames_lost:
        warnings.append(f"The recording lacks {take.frames_lost} frames. Run `thermear doctor`.")

    pixels, views, faults = {}, [], []
    familiar = {crop.frame for crop in take.crops if steady}
    for side in Side:
        choice = Choice(side, moments, angles_deg, take.corrections, familiar)
        faults += choice.faults()
        for slot, index, view in choice.chosen:
            crop = Crop(
                side=side,
                slot=slot,
                frame=moments[index].frame,
                box=Box(*(round(value, 2) for value in view.ear.box)),
                tilt_deg=round(view.ear.tilt_deg, 2),
                angle_deg=round(angles_deg[index], 1) + 0,  # never -0.0
                angle_source="measured" if is_measured[index] else "estimated",
                quality=round(view.quality.score, 2),
                sha256=hashlib.sha256(_png(Image.fromarray(view.crop))).hexdigest(),
            )
            pixels[crop] = view.crop
            views.append(view)
    take = take.changed(crops=[*pixels], faults=faults, warnings=warnings)
    return Extraction(take, pixels, views)


def _png(image: Image.Image) -> bytes:
    image.save(file := io.BytesIO(), "PNG", compress_level=3)
    return file.getvalue()
