"""The folder for what operators record. Callers name things in it, and never give a path."""

import json
import time
from dataclasses import dataclass
from pathlib import Path

import tifffile

from acquire.rig.dataset import RigDataset
from acquire.rig.subjects import LONGEST_ID, clean_subject
from calibration.library import CalibrationLibrary
from drivers.files.recording import PART_NAME, is_recording, recording_parts


@dataclass(frozen=True)
class SavedFile:
    name: str
    bytes: int
    saved_s: float
    """Unix time."""


@dataclass(frozen=True)
class SavedRecording(SavedFile):
    """Its `bytes` are those of all its parts."""

    parts: int
    calibration: str | None


class Workspace:
    """It lies outside the home, where nothing may outlive a person's erasure."""

    def __init__(self, folder: Path, home: Path) -> None:
        self.folder = folder.expanduser().resolve()
        if self.folder.is_relative_to(home.resolve()):
            raise ValueError(
                f"The workspace must lie outside {home}, where nothing may outlive a person's "
                "erasure. Name another --workspace."
            )

    def shelf(self, name: str) -> Path:
        """One of its folders, to write in. What is made here is for its owner alone."""
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (self.folder / name).mkdir(mode=0o700, exist_ok=True)
        return self.folder / name

    def files(self) -> list[SavedFile]:
        """Every part of every recording and snapshot. The newest first."""
        stats = {file.name: file.stat() for file in self.folder.glob("recordings/*.tif")}
        files = [SavedFile(name, stat.st_size, stat.st_mtime) for name, stat in stats.items()]
        return sorted(files, key=lambda file: -file.saved_s)

    def file(self, name: str) -> Path:
        if name not in (file.name for file in self.files()):
            raise FileNotFoundError(f"The workspace has no recording {name!r}.")
        return self.folder / "recordings" / name

    def recordings(self) -> list[SavedRecording]:
        """The newest first."""
        recordings = []
        for file in self.files():
            if not PART_NAME.search((path := self.folder / "recordings" / file.name).stem):
                parts, calibration = recording_parts(path), _calibration_id(path)
                size = sum(part.stat().st_size for part in parts)
                recordings.append(
                    SavedRecording(file.name, size, file.saved_s, len(parts), calibration)
                )
        return recordings

    def bundle(self, name: str) -> list[Path]:
        """All that a recording needs to play elsewhere: its parts, and its calibration."""
        path = self.file(name)
        named = _calibration_id(path)
        return recording_parts(path) + (
            [CalibrationLibrary(path.parent).file(named)] if named else []
        )

    def delete_recording(self, name: str) -> None:
        """Its calibration stays, since others may share it."""
        for part in reversed(recording_parts(self.file(name))):
            part.unlink()

    def datasets(self) -> list[str]:
        return sorted(f.name for f in self.folder.glob("datasets/*") if RigDataset.is_at(f))

    def dataset(self, name: str) -> RigDataset:
        if not RigDataset.is_at(folder := self.folder / "datasets" / _folder_name(name)):
            raise FileNotFoundError(f"The workspace has no dataset {name!r}.")
        return RigDataset(folder)

    def dataset_folder(self, name: str) -> Path:
        """Where a dataset of that name is, or may be made."""
        return self.shelf("datasets") / _folder_name(name)

    def export_folder(self, dataset: RigDataset, *labels: str) -> Path:
        stamp = time.strftime("%Y-%m-%dT%H%M%SZ", time.gmtime())
        return self.shelf("exports") / "-".join([dataset.folder.name, *labels, stamp])


def _calibration_id(path: Path) -> str | None:
    if not is_recording(path):  # it may have no frame yet
        return None
    with tifffile.TiffFile(path) as stack:
        named: str | None = json.loads(stack.pages.first.description)["calibration"]
    return named


def _folder_name(name: str) -> str:
    try:
        return clean_subject(name)
    except ValueError:
        raise ValueError(
            f"{name[:LONGEST_ID]!r} cannot be a dataset's name. Use 1 to {LONGEST_ID} letters and "
            "digits, with spaces, '.', '_' or '-' between them."
        ) from None
