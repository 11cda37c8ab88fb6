"""Reads a dataset: a manifest CSV, or folders whose names say who is shown."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from acquire.datasets.annotations import read_annotations
from acquire.datasets.boxes import PIXELS, box_form, refuse_other_units
from acquire.datasets.dates import read_dates
from acquire.datasets.folders import read_folders
from recognize.ears import Box, Side
from recognize.samples import Record, Role
from storage.tables import Row, Table, read_table

MANIFEST_NAME = "manifest.csv"
_OPTIONAL_COLUMNS = {"side", "role", "session", "date", "angle", *Box._fields}
KNOWN_COLUMNS = {"file", "subject", *_OPTIONAL_COLUMNS}
_NO_VALUE = {"na", "n/a", "nan"}
"""As R, MATLAB and people fill an empty cell."""

Choice = TypeVar("Choice", Side, Role)


def read_dataset(
    path: Path | str,
    pattern: str | None = None,
    boxes: Path | None = None,
    leave_out: Callable[[str], None] = lambda _: None,
) -> list[Record]:
    """A dataset's records, in its own order. `leave_out` is told of each image without a place.

    A `pattern` reads a folder's names, and `boxes` are another tool's annotations.
    """
    path = Path(path)
    if not path.exists():
        raise FileNotFoundError(f"There is no dataset {path}. Name a folder or a manifest CSV.")
    if path.is_dir() and not pattern:
        path = next((file for file in path.iterdir() if file.name.lower() == MANIFEST_NAME), path)
    if path.is_dir():
        records = _records(read_folders(path, pattern, leave_out), path)
    elif pattern or path.suffix.lower() in (".json", ".xml"):
        raise ValueError(
            f"{path} is no folder of images. Name that, with --pattern to say who is who, and with "
            "--boxes for COCO, Label Studio, VOC or YOLO annotations."
        )
    else:
        records = _records(read_table(path, ["file", "subject"]), path.parent)
    if not records:
        hints = "".join(f" Did you mean {table}?" for table in sorted(path.glob("*.csv"))[:3])
        raise ValueError(
            f"{path} lists no images. A dataset is a CSV with the columns file and subject, or a "
            f"folder that holds {MANIFEST_NAME} or a folder of images for each subject.{hints}"
        )
    if boxes:
        found = read_annotations(boxes, [record.file for record in records])
        return [replace(own, box=box or own.box) for own, box in zip(records, found, strict=True)]
    return records


def _records(table: Table, folder: Path) -> list[Record]:
    form = box_form(table)
    optional = _OPTIONAL_COLUMNS.union(form.columns).intersection(table.columns)
    for row in table:
        row.cells.update({column: "" for column in optional if row[column].lower() in _NO_VALUE})
    others = [name for name in table.columns if name not in KNOWN_COLUMNS | optional]
    dates, dataset = read_dates(table, "date"), folder.resolve()
    records = [
        Record(
            file=(file := read_file(row, folder)),
            subject=unicodedata.normalize("NFC", _required(row, "subject")),
            side=read_choice(row, "side", Side),
            role=read_choice(row, "role", Role),
            session=re.sub(r"^(\d+)[.,]0+$", r"\1", row["session"]) or None,
            date=dates.get(row["date"]),
            angle=row.number("angle") if row["angle"] else None,
            box=form.read(row, file),
            other={name: row[name] for name in others},
            dataset=dataset,
        )
        for row in table
    ]
    if form.columns == Box._fields:
        refuse_other_units(table.path, [record for record in records if record.box])
    return records


def read_file(row: Row, folder: Path) -> Path:
    return folder / _required(row, "file").replace("\\", "/")


def _required(row: Row, column: str) -> str:
    if not row[column]:
        raise ValueError(f"{row.place}: {column} is empty. Fill it in, or delete the row.")
    return row[column]


def read_choice(row: Row, column: str, choices: type[Choice]) -> Choice | None:
    """A choice in any letter case, whole or by its initial."""
    text = row[column].lower()
    for choice in choices:
        if text in (choice, choice[0]):
            return choice
    if text:
        raise ValueError(f"{row.place}: {column} {row[column]!r} is not {' or '.join(choices)}.")
    return None


def read_box(row: Row) -> Box | None:
    """From x, y, width and height in pixels."""
    return PIXELS.read(row, row.table.path)
