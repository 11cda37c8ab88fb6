"""The rows of any dataset that can be trusted to show their subject, and who may be published."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self
from unicodedata import normalize

from acquire.datasets.manifest import read_dataset
from acquire.rig.dataset import RigDataset
from acquire.rig.takes import Take, TakeState
from calibration.band import Band
from recognize.samples import Record


@dataclass(frozen=True)
class TrustedRecords:
    """In a rig's folder its takes and consent decide, whatever a CSV there says."""

    band: Band
    records: list[Record]
    """Without the crops of doubted takes."""
    doubted: list[Take]
    private: set[str]
    """The subjects who have not consented to publication."""

    @classmethod
    def read(cls, path: Path, band: Band) -> Self:
        """`band` is for a dataset that does not state its own."""
        if not RigDataset.is_at(folder := path.parent if path.is_file() else path):
            records = read_dataset(path)
            private = {r.subject for r in records if r.other.get("publish", "yes").lower() != "yes"}
            return cls(band, records, [], private)
        dataset = RigDataset(folder)
        with dataset.lock:
            dataset.settle()
            takes = {take.place.parts[1:]: take for take in dataset.takes()}
            if not any(take.state is TakeState.KEPT and take.crops for take in takes.values()):
                raise ValueError(f"{folder.resolve().name} has no kept crops. Keep a take first.")
            public = {subject for subject, _ in takes if dataset.consent(subject).publish}
            records, doubted, private = [], {}, set()
            for record in read_dataset(path):
                take = takes.get(tuple(normalize("NFC", at) for at in record.file.parts[-4:-2]))
                if take and take.doubted:
                    doubted[take.subject, take.number] = take
                    continue
                records.append(record)
                private |= set() if take and take.subject in public else {record.subject}
        return cls(dataset.band, records, [*doubted.values()], private)
