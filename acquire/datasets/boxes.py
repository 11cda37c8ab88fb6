"""Reads boxes from a manifest's columns, in the forms that labelling tools give them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from drivers.files.images import read_image
from recognize.ears import Box
from recognize.samples import Record
from storage.tables import Row, Table

FORMS_HELP = (
    "Name the columns by their form: x, y, width, height in pixels from the top left; VOC's xmin, "
    "ymin, xmax, ymax; YOLO's x_center, y_center, width, height; or Label Studio's x_percent, "
    "y_percent, width, height."
)


class BoxForm(NamedTuple):
    columns: tuple[str, ...]
    anchor: Literal["corner", "corners", "centre"] = "corner"
    whole: float | None = None
    """What stands for the image's width and height, where the unit is not the pixel."""

    def box(self, numbers: Sequence[float], image: Path) -> Box:
        x, y, width, height = numbers
        # YOLO's columns are also used for pixels, and no ear is a pixel tall.
        if self.whole and not (self.anchor == "centre" and height > 1):
            with suppress(OSError, ValueError):  # it is left out, with its cause, when it is loaded
                rows, columns = (size / self.whole for size in read_image(image).shape)
                x, y, width, height = x * columns, y * rows, width * columns, height * rows
        if self.anchor == "corners":
            return Box(x, y, width - x, height - y)
        return (Box.around if self.anchor == "centre" else Box)(x, y, width, height)

    def read(self, row: Row, image: Path) -> Box | None:
        # Width and height alone are the image's size, as some tools list it.
        if not any(row[column] for column in self.columns[:2]):
            return None
        if missing := [column for column in self.columns if not row[column]]:
            raise ValueError(f"{row.place}: the box has no {missing[0]}. {FORMS_HELP}")
        if len(self.columns) > 1:
            numbers = [*map(row.number, self.columns)]
        elif len(numbers := [*map(float, re.findall(r"-?\d+\.?\d*", row["bbox"]))]) != 4:
            raise ValueError(f"{row.place}: bbox {row['bbox']!r} is not [x, y, width, height].")
        box = self.box(numbers, image)
        if min(box.width, box.height) <= 0:
            raise ValueError(f"{row.place}: the box's width and height must be above zero.")
        return box


PIXELS = BoxForm(Box._fields)
VOC = BoxForm(("xmin", "ymin", "xmax", "ymax"), "corners")
YOLO = BoxForm(("x_center", "y_center", "width", "height"), "centre", 1)
PERCENT = BoxForm(("x_percent", "y_percent", "width", "height"), "corner", 100)
_FORMS = [
    *(PIXELS, VOC, YOLO, PERCENT, BoxForm(("bbox",)), BoxForm(("x", "y", "w", "h"))),
    BoxForm(("left", "top", "width", "height")),
    BoxForm(("bbox_x", "bbox_y", "bbox_width", "bbox_height")),
    VOC._replace(columns=("x_min", "y_min", "x_max", "y_max")),
    VOC._replace(columns=("x1", "y1", "x2", "y2")),
    YOLO._replace(columns=("cx", "cy", "w", "h")),
]


def box_form(table: Table) -> BoxForm:
    present = set(table.columns)
    if {"original_width", *Box._fields} <= present:  # as Label Studio exports them
        return PERCENT._replace(columns=Box._fields)
    whole = (form for form in _FORMS if present.issuperset(form.columns))
    begun = (form for form in _FORMS if present.issuperset(form.columns[:2]))
    return next(whole, None) or next(begun, PIXELS)


def refuse_other_units(manifest: Path, records: Sequence[Record]) -> None:
    """YOLO's fractions and Label Studio's percentages also come as x, y, width and height."""
    boxes = [record.box for record in records if record.box]
    if boxes and all(box.height <= 1 for box in boxes):
        raise ValueError(f"The boxes of {manifest} are fractions, as YOLO's are. {FORMS_HELP}")
    within_100 = all(max(box.x + box.width, box.y + box.height) <= 100 for box in boxes)
    if len(boxes) > 3 and within_100 and any(value % 1 for box in boxes for value in box):
        with suppress(OSError):
            if min(read_image(records[0].file).shape) > 100:
                raise ValueError(
                    f"The boxes of {manifest} look like percentages. {FORMS_HELP} If they are "
                    "pixels, call the first two left and top."
                )
