"""Pictures for people to look at: an ear, a frame, and decisions on their frames."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from calibration.band import Band
from calibration.levels import normalise_frame
from calibration.normalise import normalise_crop
from recognize.decision.passages import Passage
from recognize.decision.verdict import Decision

_JPEG_QUALITY = 85
_TILE, _COLUMNS = (320, 240), 5
_COLOURS = {
    Decision.IDENTIFIED: "#4ade80",
    Decision.UNKNOWN: "#fbbf24",
    Decision.RETRY: "#93c5fd",
    Decision.SPOOF: "#f87171",
}


def crop_png(crop: NDArray[np.uint16], band: Band) -> bytes:
    return cv2.imencode(".png", normalise_crop(crop, band))[1].tobytes()


def grey_jpeg(counts: NDArray[np.uint16], band: Band) -> bytes:
    quality = [cv2.IMWRITE_JPEG_QUALITY, _JPEG_QUALITY]
    return cv2.imencode(".jpg", normalise_frame(counts, band), quality)[1].tobytes()


def contact_sheet(captioned: Sequence[tuple[Passage, str]], band: Band) -> NDArray[np.uint8]:
    """RGB: a tile a passage, with its box, its decision and a caption."""
    width, height = _TILE
    sheet = Image.new("RGB", (_COLUMNS * width, max(-(-len(captioned) // _COLUMNS), 1) * height))
    for index, (passage, caption) in enumerate(captioned):
        if passage.view is None or passage.counts is None:
            continue
        tile = Image.fromarray(normalise_frame(passage.counts, band)).convert("RGB")
        draw, colour = ImageDraw.Draw(tile), _COLOURS[passage.verdict.decision]
        box = passage.view.ear.box
        draw.rectangle((box.x, box.y, box.x + box.width, box.y + box.height), None, colour, 4)
        draw.rectangle((0, tile.height - 84, *tile.size), "black")
        answer = passage.verdict.person or passage.verdict.decision
        draw.text((14, tile.height - 80), answer, colour, ImageFont.load_default(38))
        draw.text((14, tile.height - 36), caption, "silver", ImageFont.load_default(24))
        sheet.paste(tile.resize(_TILE), (index % _COLUMNS * width, index // _COLUMNS * height))
    return np.asarray(sheet)
