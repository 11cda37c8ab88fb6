"""Writes a manifest for a folder of images, with the boxes and sides that the detector finds."""

import os
from dataclasses import dataclass
from pathlib import Path

from acquire.datasets.crops import SampleReader
from acquire.datasets.manifest import read_dataset
from acquire.operator import Operator
from recognize.ears import Box
from recognize.samples import Record
from storage.tables import write_table
from thermear.site.home import Home

_LABELS = ("subject", "side", "role", "session", "date", "angle")


@dataclass(frozen=True)
class Manifest:
    path: Path
    subjects: int
    rows: int
    ears_not_found: int
    """Their rows have no box, so that an evaluation still counts them."""
    images_left_out: int


def write_manifest(
    home: Home, dataset: Path, out: Path, operator: Operator, pattern: str | None = None
) -> Manifest:
    if out.exists():
        raise FileExistsError(f"{out} exists, and may hold corrections. Name a new file.")
    misfits: list[str] = []
    records, reader = (
        read_dataset(dataset, pattern, None, misfits.append),
        SampleReader(home.band, home.pipeline),
    )
    found = [*reader.read(records, operator.progress).records, *reader.without_ear]
    for problem in misfits + reader.problems():
        operator.report(problem)
    places = {record.file: place for place, record in enumerate(records)}
    rows = [_row(record, out.parent) for record in sorted(found, key=lambda own: places[own.file])]
    columns = dict.fromkeys(["file", *_LABELS, *Box._fields, *records[0].other])
    write_table(out, [name for name in columns if any(name in row for row in rows)], rows)
    subjects, left_out = {record.subject for record in found}, misfits + reader.unreadable
    return Manifest(out, len(subjects), len(rows), len(reader.without_ear), len(left_out))


def _row(record: Record, folder: Path) -> dict[str, object]:
    cells: dict[str, object] = {
        **record.other,
        "file": Path(os.path.relpath(record.file.resolve(), folder.resolve())).as_posix(),
        **{name: getattr(record, name) for name in _LABELS},
        **dict(zip(Box._fields, map(round, record.box or ()), strict=False)),
    }
    return {name: cell for name, cell in cells.items() if cell is not None}
