"""Exports a dataset for publication: only those who consented, and only takes beyond doubt."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from acquire.operator import Operator
from acquire.rig.dataset import RigDataset
from acquire.rig.export import write_export
from acquire.rig.pseudonyms import Pseudonyms
from acquire.rig.records import TrustedRecords, located
from recognize.samples import Record
from storage.atomic import rename
from thermear.site.home import Home
from thermear.site.store.events import Kind


@dataclass(frozen=True)
class Exported:
    path: Path
    subjects: int
    crops: int
    splits: list[str]
    withheld: list[str]
    """Subjects who have not consented to publication."""
    doubted: list[str]
    """Takes that were left out until their doubts are settled."""


def publishable(home: Home, path: Path) -> tuple[list[Record], TrustedRecords]:
    """The rows that an export would hold, and all that was read. Raises if there are none."""
    trusted = TrustedRecords.read(path, home.band)
    if records := [record for record in trusted.records if record.subject not in trusted.private]:
        return records, trusted
    if not trusted.records:
        raise ValueError("Every kept take is doubted. Settle whom each shows, and then export.")
    raise ValueError(
        "Nobody with a kept take has consented to publication. Record the consent of those who "
        "gave it, and then export."
    )


def export_dataset(
    home: Home, path: Path, out: Path, operator: Operator, seed: int = 0
) -> Exported:
    """`out` is a new or empty folder, which appears whole or not at all."""
    if out.exists() and (out.is_file() or any(out.iterdir())):
        raise FileExistsError(f"{out} is not empty. Name a new folder for the export.")
    records, trusted = publishable(home, path)
    for take in trusted.doubted:
        doubt = take.messages("doubts")[0]
        operator.report(f"Left out take {take.number} of subject {take.subject}. {doubt}")
    records = located(records, home.pipeline(band=trusted.band), operator)
    folder, events = records[0].dataset, home.events
    names = (key := Pseudonyms(folder)).draw({record.subject for record in records})
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".export-", dir=out.parent) as scratch:
        draft = Path(scratch, "export")
        splits = write_export(draft, records, names, trusted.band, seed, operator)
        operator.raise_if_stopped()
        if RigDataset.is_at(folder):
            _require_consent(RigDataset(folder), {*names})
        key.record(names, out)
        events.log(Kind.EXPORT, operator.name, detail="dataset")
        if out.exists():
            out.rmdir()
        rename(draft, out)
    doubted = [str(take.place) for take in trusted.doubted]
    return Exported(out, len(names), len(records), splits, sorted(trusted.private), doubted)


def _require_consent(dataset: RigDataset, subjects: set[str]) -> None:
    for subject in subjects:
        if not dataset.consent(subject).publish:
            raise ValueError(f"Subject {subject} has just refused publication. Export again.")
