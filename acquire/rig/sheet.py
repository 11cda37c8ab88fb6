"""The contact sheet: a row of crops for each ear, with gaps left empty, and the verdict."""

import textwrap
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from acquire.rig.takes import SHEET_FILE, Take
from calibration.band import Band
from calibration.normalise import normalise_crop
from recognize.ears import CROP_SHAPE, Side
from recognize.sweep.selection import CROPS_AN_EAR
from storage.atomic import replacing

_WIDTH, _HEIGHT = CROP_SHAPE[1] * 3 // 2, CROP_SHAPE[0] * 3 // 2
_GUTTER, _LINE, _LETTERS_A_LINE = 6, 22, 170
_ROW = _HEIGHT + 3 * _LINE
_GOOD, _BAD, _DOUBTFUL = "#4ade80", "#f87171", "#fbbf24"


def write_sheet(folder: Path, take: Take, band: Band) -> None:
    pixels = take.pixels(folder)
    remarks = [(f"Doubted. {doubt}", _DOUBTFUL) for doubt in take.messages("doubts")]
    remarks += [(f"Retake. {fault}", _BAD) for fault in take.messages("faults")]
    remarks = remarks or [("Good.", _GOOD)]
    remarks += [(warning, _DOUBTFUL) for warning in take.messages("warnings")]
    lines = [(line, hue) for text, hue in remarks for line in textwrap.wrap(text, _LETTERS_A_LINE)]
    size = (CROPS_AN_EAR * (_WIDTH + _GUTTER) + _GUTTER, 2 * _ROW + len(lines) * _LINE + 12)
    sheet = Image.new("RGB", size, "#111827")
    draw, large, small = ImageDraw.Draw(sheet), *map(ImageFont.load_default, (16, 13))
    for row, side in enumerate(Side):
        top = row * _ROW + _LINE + _GUTTER
        by_slot = {crop.slot: crop for crop in pixels if crop.side is side}
        draw.text((_GUTTER, top - _LINE), f"{side.title()} ear: {len(by_slot)}", "white", large)
        for slot in range(CROPS_AN_EAR):
            left = _GUTTER + slot * (_WIDTH + _GUTTER)
            if (crop := by_slot.get(slot)) is None:
                draw.rectangle((left, top, left + _WIDTH - 1, top + _HEIGHT - 1), None, _BAD)
                continue
            tile = Image.fromarray(normalise_crop(pixels[crop], band))
            sheet.paste(tile.resize((_WIDTH, _HEIGHT), Image.Resampling.BICUBIC), (left, top))
            about = "~" if crop.angle_source == "estimated" else ""
            caption = f"{about}{round(crop.angle_deg)}°  q {crop.quality:.2f}\nframe {crop.frame}"
            draw.text((left, top + _HEIGHT + 2), caption, "silver", small, spacing=1)
    for index, (line, hue) in enumerate(lines):
        draw.text((_GUTTER, 2 * _ROW + _GUTTER + index * _LINE), line, hue, large)
    with replacing(folder / SHEET_FILE) as file:
        sheet.save(file, "PNG", compress_level=1)
