"""Draws decisions onto the frames that they rest on."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from acquire.live.checkpoint import Passage
from calibration import Band, normalise_frame
from recognize import Decision

_TILE, _COLUMNS = (320, 240), 5
_COLOURS = {Decision.IDENTIFIED: "#4ade80", Decision.UNKNOWN: "#fbbf24", Decision.RETRY: "#93c5fd"}


def contact_sheet(captioned: Sequence[tuple[Passage, str]], band: Band) -> NDArray[np.uint8]:
    """RGB: a tile a passage, with its box, its decision and a caption."""
    width, height = _TILE
    sheet = Image.new("RGB", (_COLUMNS * width, max(-(-len(captioned) // _COLUMNS), 1) * height))
    for index, (passage, caption) in enumerate(captioned):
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
