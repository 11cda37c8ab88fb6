"""The rows of any dataset that can be trusted to show their subject, and who may be published."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self
from unicodedata import normalize

from acquire.datasets.crops import SampleReader
from acquire.datasets.manifest import read_dataset
from acquire.datasets.sources import is_film
from acquire.operator import Operator
from acquire.pipeline.stages import Pipeline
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


def located(records: list[Record], pipeline: Pipeline, operator: Operator) -> list[Record]:
    """With the ear's box in each whole frame, and its side where the detector can tell."""
    if all(record.side and (record.box or "sha256" in record.other) for record in records):
        return records  # only crops are listed with checksums
    if film := next((r.file for r in records if not r.box and is_film(r.file)), None):
        raise ValueError(f"{film} is a film. Make crops of it with `thermear dataset import`.")
    reader = SampleReader(pipeline.band, lambda _: pipeline)
    found = reader.read(records, operator.progress).records
    for problem in reader.problems():
        operator.report(f"Left out: {problem}")
    return [*found]
