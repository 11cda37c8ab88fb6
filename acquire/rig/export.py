"""Writes a dataset out for publication, under pseudonyms and with only what may be known."""

import datetime
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from PIL import Image

from acquire.datasets.crops import load_samples
from acquire.datasets.manifest import MANIFEST_NAME
from acquire.rig.check import check_images
from acquire.rig.dataset import doubted_takes, settled_records
from acquire.rig.datasheet import datasheet
from acquire.rig.manifest import NOTE_COLUMNS, Cells
from acquire.rig.pseudonyms import Pseudonyms
from acquire.rig.takes import digest
from calibration.band import Band
from calibration.normalise import normalise_crop
from drivers.files.images import read_image
from recognize.ears import cut_crop
from recognize.evaluation.protocols import Protocol
from recognize.evaluation.splits import split_samples
from recognize.progress import Progress, unwatched
from recognize.samples import Record, Role, Samples
from storage.tables import write_table

_PUBLIC_COLUMNS = ["angle_source", "quality", *NOTE_COLUMNS, "camera", "source"]
_FIRST_DAY = datetime.date(2000, 1, 1)
_SPLITS = (Protocol.PAPER, Protocol.SUBJECT_DISJOINT)


@dataclass(frozen=True)
class Exported:
    path: Path
    subjects: int
    crops: int
    splits: list[str]
    withheld: list[str]
    """Subjects who did not consent to publication."""


def export_dataset(
    path: Path,
    out: Path,
    band: Band = Band.THERMAL,
    seed: int = 0,
    progress: Progress = unwatched,
    note: Callable[[str], None] = lambda _: None,
) -> Exported:
    """`out` appears whole or not at all. `band` is for a dataset that does not state its own."""
    if out.exists() and (out.is_file() or any(out.iterdir())):
        raise FileExistsError(f"{out} is not empty. Name a new folder for the export.")
    records, band = settled_records(path, band)
    withheld = {r.subject for r in records if r.other.get("publish", "yes").lower() != "yes"}
    if not (records := [record for record in records if record.subject not in withheld]):
        raise ValueError(f"Nobody in {path} has consented to publication.")
    if problem := next(check_images(records, progress), None):
        raise ValueError(f"{problem.message} Nothing was exported. See `thermear dataset check`.")
    for take in doubted_takes(records[0].dataset):
        if take.subject not in withheld:
            note(f"Settle this before you publish {take.place}: {take.doubts[0]}")
    names = Pseudonyms(records[0].dataset).assign({record.subject for record in records}, out)

    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".export-", dir=out.parent) as scratch:
        draft, public = Path(scratch, "export"), []
        for source, record in progress(list(_disguised(records, names)), "Writing crops"):
            counts = cut_crop(read_image(source.file, band is Band.THERMAL), source.box)
            for depth, pixels in (("16-bit", counts), ("8-bit", normalise_crop(counts, band))):
                (draft / depth / record.file.parent).mkdir(parents=True, exist_ok=True)
                Image.fromarray(pixels).save(draft / depth / record.file)
            public.append(record)
        _write_manifest(draft, MANIFEST_NAME, public, "16-bit")
        _write_manifest(draft, "manifest-8-bit.csv", public, "8-bit")
        in_draft = [replace(record, file=draft / "16-bit" / record.file) for record in public]
        samples, splits = load_samples(in_draft, band, progress, note), {}
        for protocol in _SPLITS:
            try:
                splits[f"{protocol}.csv"] = cast = _cast(samples, public, protocol, seed)
            except ValueError as error:
                note(f"There is no {protocol} split. {error}")
            else:
                _write_manifest(draft, f"{protocol}.csv", cast, "16-bit")
        (draft / "DATASHEET.md").write_text(datasheet(public, band, splits, seed), "utf-8")
        files = sorted(file for file in draft.rglob("*") if file.is_file())
        sums = "".join(f"{digest(f)}  {f.relative_to(draft).as_posix()}\n" for f in files)
        (draft / "SHA256SUMS").write_bytes(sums.encode())
        if out.exists():
            out.rmdir()
        draft.rename(out)
    return Exported(out, len(names), len(public), list(splits), sorted(withheld))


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


def _cast(samples: Samples, records: list[Record], protocol: Protocol, seed: int) -> list[Record]:
    split = split_samples(samples, protocol, seed)
    gallery, probes = (np.concatenate(rows) for rows in zip(*split.rounds, strict=True))
    parts = zip(Role, (split.train, gallery, probes), strict=True)
    roles = {row: role for role, rows in parts for row in rows.tolist()}
    return [replace(records[row], role=roles[row]) for row in sorted(roles)]


def _write_manifest(folder: Path, name: str, records: Sequence[Record], depth: str) -> None:
    rows: list[Cells] = [
        {"file": Path(depth, record.file).as_posix()}
        | {key: getattr(record, key) for key in ("subject", "side", "role", "session", "date")}
        | {"angle": record.angle, **record.other, "sha256": digest(folder / depth / record.file)}
        for record in records
    ]
    columns = [key for key in rows[0] if any(row[key] not in (None, "") for row in rows)]
    write_table(folder / name, columns, rows)
