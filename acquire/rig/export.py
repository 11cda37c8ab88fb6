"""Writes crops out for publication, under pseudonyms and with only what may be known."""

import datetime
import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path

import cv2
import numpy as np

from acquire.datasets.manifest import MANIFEST_NAME
from acquire.operator import Operator
from acquire.pipeline.stages import correct
from acquire.rig.check import DatasetProblem, checked_images
from acquire.rig.datasheet import datasheet
from acquire.rig.manifest import NOTE_COLUMNS
from acquire.rig.takes import digest
from calibration.band import Band
from calibration.normalise import normalise_crop
from recognize.ears import Side, cut_crop, prepare_crop
from recognize.evaluation.protocols import Protocol
from recognize.evaluation.splits import split_samples
from recognize.samples import Record, Role, Samples
from storage.tables import write_table

_PUBLIC_COLUMNS = ["angle_source", "quality", *NOTE_COLUMNS, "camera", "source"]
_FIRST_DAY = datetime.date(2000, 1, 1)
_SPLITS = (Protocol.PAPER, Protocol.SUBJECT_DISJOINT)


def write_export(
    folder: Path,
    records: Sequence[Record],
    pseudonyms: dict[str, str],
    band: Band,
    seed: int,
    operator: Operator,
) -> list[str]:
    """Into an empty folder. Gives the names of the splits that there are subjects enough for."""
    sources, public = zip(*_disguised(records, pseudonyms), strict=True)
    images = checked_images(operator.progress(sources, "Writing crops"), band)
    prepared, sums = [], {}
    for depth, name in product(("16-bit", "8-bit"), pseudonyms.values()):
        (folder / depth / name).mkdir(parents=True)
    for image, source, record in zip(images, sources, public, strict=True):
        if isinstance(image, DatasetProblem):
            raise ValueError(f"{image.message} Nothing was exported.")
        counts = cut_crop(correct(image, band) if source.box else image, source.box)
        prepared.append(prepare_crop(counts, record.side or Side.LEFT, band))
        for depth, pixels in (("16-bit", counts), ("8-bit", normalise_crop(counts, band))):
            name, png = f"{depth}/{record.subject}/{record.file.name}", cv2.imencode(".png", pixels)
            (folder / name).write_bytes(png[1].data)
            sums[name] = hashlib.sha256(png[1].data).hexdigest()
    samples, splits = Samples(public, np.array(prepared)), {}
    for protocol in _SPLITS:
        try:
            splits[f"{protocol}.csv"] = _cast(samples, protocol, seed)
        except ValueError as error:
            operator.report(f"There is no {protocol} split. {error}")
    for name, listed in ({MANIFEST_NAME: public} | splits).items():
        _write_manifest(folder / name, listed, "16-bit", sums)
    _write_manifest(folder / "manifest-8-bit.csv", public, "8-bit", sums)
    (folder / "DATASHEET.md").write_text(datasheet(public, band, splits, seed), "utf-8")
    sums |= {file.name: digest(file) for file in folder.iterdir() if file.is_file()}
    lines = (f"{checksum}  {name}\n" for name, checksum in sorted(sums.items()))
    (folder / "SHA256SUMS").write_bytes("".join(lines).encode())
    return [*splits]


def _disguised(records: Sequence[Record], names: dict[str, str]) -> Iterator[tuple[Record, Record]]:
    """Each record with its public form. Neither their order nor a date tells who came when."""
    by_name = defaultdict(list)
    for record in records:
        by_name[names[record.subject]].append(record)
    for name, own in sorted(by_name.items()):
        first_day = min((record.date for record in own if record.date), default=_FIRST_DAY)
        sessions = sorted({r.session for r in own if r.session}, key=lambda s: (len(s), s))
        for number, record in enumerate(own, 1):
            public = Record(
                Path(name, f"{number:03d}-{record.side or 'ear'}.png"),
                name,
                record.side,
                session=str(sessions.index(record.session) + 1) if record.session else None,
                date=_FIRST_DAY + (record.date - first_day) if record.date else None,
                angle=record.angle,
                other={key: record.other[key] for key in _PUBLIC_COLUMNS if key in record.other},
            )
            yield record, public


def _cast(samples: Samples, protocol: Protocol, seed: int) -> list[Record]:
    split = split_samples(samples, protocol, seed)
    gallery, probes = (np.concatenate(rows) for rows in zip(*split.rounds, strict=True))
    parts = zip(Role, (split.train, gallery, probes), strict=True)
    roles = {row: role for role, rows in parts for row in rows.tolist()}
    return [replace(samples.records[row], role=roles[row]) for row in sorted(roles)]


def _write_manifest(
    path: Path, records: Sequence[Record], depth: str, sums: dict[str, str]
) -> None:
    rows = [
        {"file": (file := f"{depth}/{record.subject}/{record.file.name}")}
        | {key: getattr(record, key) for key in ("subject", "side", "role", "session", "date")}
        | {"angle": record.angle, **record.other, "sha256": sums[file]}
        for record in records
    ]
    write_table(path, [k for k in rows[0] if any(row[k] not in (None, "") for row in rows)], rows)
