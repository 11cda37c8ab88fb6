"""Reads a dataset: a manifest CSV, or a folder of `subject/image` files."""

import re
import unicodedata
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TypeVar

from acquire.datasets.dates import read_dates
from drivers.files.images import list_images
from recognize.ears import Box, Side
from recognize.samples import Record, Role
from storage.tables import Row, read_table

MANIFEST_NAME = "manifest.csv"
_OPTIONAL_COLUMNS = {"side", "role", "session", "date", "angle", *Box._fields}
KNOWN_COLUMNS = {"file", "subject", *_OPTIONAL_COLUMNS}
_NO_VALUE = {"na", "n/a", "nan"}
"""As R, MATLAB and people fill an empty cell."""

Choice = TypeVar("Choice", Side, Role)


def read_dataset(path: Path | str) -> list[Record]:
    """A dataset's records, in its own order. No image is opened."""
    path = Path(path)
    if not path.exists():
        raise FileNotFoundError(f"There is no dataset {path}. Name a folder or a manifest CSV.")
    if path.is_dir():
        path = next((file for file in path.iterdir() if file.name.lower() == MANIFEST_NAME), path)
    records = list(_read_folders(path)) if path.is_dir() else _read_manifest(path)
    if not records:
        hints = "".join(f" Did you mean {table}?" for table in sorted(path.glob("*.csv"))[:3])
        raise ValueError(
            f"{path} lists no images. A dataset is a CSV with the columns file and subject, or a "
            f"folder that holds {MANIFEST_NAME} or a folder of images for each subject.{hints}"
        )
    return records


def _read_folders(root: Path) -> Iterator[Record]:
    """A subject's images may also be sorted into `left` and `right` folders."""
    folders = [folder for folder in _subfolders(root) if not folder.name.startswith((".", "__"))]
    if len(folders) == 1 and any(root.glob("*.csv")):
        return  # the images of a manifest with another name, not a dataset of one subject
    record = partial(Record, dataset=root.resolve())
    for folder in folders:
        subject = unicodedata.normalize("NFC", folder.name)
        yield from (record(file, subject) for file in list_images(folder))
        for inner in _subfolders(folder):
            if (name := inner.name.lower()) in list(Side):
                yield from (record(file, subject, Side(name)) for file in list_images(inner))


def _subfolders(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if path.is_dir())


def _read_manifest(path: Path) -> list[Record]:
    table = read_table(path, ["file", "subject"])
    optional = _OPTIONAL_COLUMNS.intersection(table.columns)
    for row in table:
        row.cells.update({column: "" for column in optional if row[column].lower() in _NO_VALUE})
    dates, folder = read_dates(table, "date"), path.parent.resolve()
    return [
        Record(
            file=read_file(row, path.parent),
            subject=unicodedata.normalize("NFC", _required(row, "subject")),
            side=read_choice(row, "side", Side),
            role=read_choice(row, "role", Role),
            session=re.sub(r"^(\d+)[.,]0+$", r"\1", row["session"]) or None,
            date=dates.get(row["date"]),
            angle=row.number("angle") if row["angle"] else None,
            box=read_box(row),
            other={name: text for name, text in row.cells.items() if name not in KNOWN_COLUMNS},
            dataset=folder,
        )
        for row in table
    ]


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
    # Width and height alone are the image's size, as some tools list it.
    if not (row["x"] or row["y"]):
        return None
    if missing := [column for column in Box._fields if not row[column]]:
        raise ValueError(f"{row.place}: the box has no {missing[0]}. Give x, y, width and height.")
    box = Box(*map(row.number, Box._fields))
    if min(box.width, box.height) <= 0:
        raise ValueError(f"{row.place}: the box's width and height must be above zero.")
    return box
