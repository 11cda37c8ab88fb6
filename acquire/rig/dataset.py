"""A rig's dataset on the disk, which no crash and no second process can leave half changed.

A take is made in a draft folder and enters by one rename. Every other file is replaced whole. A
marker stands while takes and manifest may disagree, and whoever finds it finishes the change.
A seal shows that nobody else has touched them since, so a change need read only its own subject.
"""

import hashlib
import json
import secrets
import shutil
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from acquire.datasets.manifest import MANIFEST_NAME, read_dataset
from acquire.rig.manifest import manifest_edits, replace_subject, write_manifest
from acquire.rig.subjects import as_spreadsheets_see, clean_subject
from acquire.rig.takes import (
    CROPS_FOLDER,
    SHEET_FILE,
    SUBJECTS_FOLDER,
    TAKE_FILE,
    State,
    Take,
    read_take,
    take_name,
    write_take,
)
from calibration.band import Band
from recognize.samples import Record
from storage.atomic import replacing

FORMAT_VERSION = 1
_HEADER_FILE, _VERSION_KEY = "dataset.json", "thermear_dataset"


class RigDataset:
    """Any thread or process may call any method."""

    def __init__(self, folder: Path) -> None:
        folder = rig_folder(folder)
        if not self.is_at(folder):
            raise ValueError(f"{folder} is no dataset that `thermear capture` made.")
        path = folder / _HEADER_FILE
        try:
            header = json.loads(path.read_bytes())
            if header[_VERSION_KEY] != FORMAT_VERSION:
                raise ValueError(f"its format, {header[_VERSION_KEY]}, needs a newer Thermear")
            self.band = Band(header["band"])
        except (ValueError, KeyError, TypeError) as error:
            raise ValueError(f"Cannot read {path}: {error}.") from error
        self.folder, self.manifest = folder, folder / MANIFEST_NAME
        self._drafts, self._marker = folder / ".drafts", folder / ".changing"
        self._lock, self._seal = FileLock(folder / ".lock"), folder / ".seal"
        if self._marker.exists() or not self.manifest.exists():
            self.rewrite_manifest()

    @staticmethod
    def is_at(folder: Path) -> bool:
        return (folder / _HEADER_FILE).is_file()

    @classmethod
    def open_or_create(cls, folder: Path, band: Band) -> Self:
        if any((folder / name).exists() for name in (MANIFEST_NAME, SUBJECTS_FOLDER)):
            if not cls.is_at(folder):
                raise ValueError(f"{folder} holds another kind of dataset. Name a new folder.")
        elif not cls.is_at(folder):
            folder.mkdir(0o700, parents=True, exist_ok=True)  # it will hold faces and names
            with replacing(folder / _HEADER_FILE) as file:
                file.write(json.dumps({_VERSION_KEY: FORMAT_VERSION, "band": band}).encode())
        dataset = cls(folder)
        if dataset.band is not band:
            raise ValueError(f"{folder} holds {dataset.band} images. Pass --band {dataset.band}.")
        return dataset

    def takes(self, subject: str | None = None) -> list[Take]:
        """Everyone's or one subject's, in any state, by subject and number."""
        with self._lock:
            return self._read(
                self._take_folders("*" if subject is None else clean_subject(subject))
            )

    def take(self, subject: str, number: int | None = None) -> Take:
        """With no number, the latest that is not set aside, or else the latest."""
        if not (takes := self.takes(clean_subject(subject))):
            raise ValueError(f"{self.folder} has no subject {subject!r}.")
        if number is None:
            return max(takes, key=lambda take: (take.state is not State.SET_ASIDE, take.number))
        for take in takes:
            if take.number == number:
                return take
        raise ValueError(f"Subject {subject} has no take {number}. The last is {takes[-1].number}.")

    def may_publish(self, subject: str) -> bool:
        """False once a subject's latest take refuses it, so that no default overrules them."""
        return all(take.consent.publish for take in self.takes(subject)[-1:])

    def path(self, take: Take) -> Path:
        return self.folder / take.place

    def sheet(self, take: Take) -> Path:
        """Its contact sheet, a PNG."""
        return self.path(take) / SHEET_FILE

    def admit(self, subject: str) -> str:
        """The clean id, once nothing stands in the way of keeping a take under it."""
        subject = clean_subject(subject)
        for other in self.subjects().keys() - {subject}:
            if as_spreadsheets_see(other) == as_spreadsheets_see(subject):
                raise ValueError(
                    f"The id {subject!r} is too like {other!r}, who is recorded already. "
                    "Use that id if it is the same person, and a different one if not."
                )
        self.settle()
        return subject

    @contextmanager
    def draft(self) -> Iterator[Path]:
        """A folder in which to make a take. It is removed unless it is stored."""
        folder = self._drafts / secrets.token_hex(8)
        alive = FileLock(folder.with_suffix(".lock"), thread_local=False)
        with self._lock:
            folder.mkdir(parents=True)
            alive.acquire()
        try:
            yield folder
        finally:
            with self._lock:
                alive.release()
                self._remove_dead_drafts()

    def store(self, draft: Path, take: Take) -> Take:
        """Number the take and move it in. With no session, it joins its day's or begins one."""
        with self._lock:
            earlier = self.takes(take.subject)
            same_day = [other.session for other in earlier if other.date == take.date]
            following = max((other.session for other in earlier), default=0) + 1
            take = take.changed(
                number=max((other.number for other in earlier), default=0) + 1,
                session=take.session or max(same_day, default=following),
            )
            write_take(draft, take)
            unlisted_and_sealed = take.state is not State.KEPT and self._is_sealed()
            self.path(take).parent.mkdir(parents=True, exist_ok=True)
            draft.rename(self.path(take))
            if unlisted_and_sealed:
                self._seal.write_bytes(self._fingerprint())
        return take

    def keep(self, take: Take, instead: bool = False) -> Take:
        """List its crops in the manifest, and set aside the takes that it makes needless.

        Those are the session's faulty takes, or with `instead` all its takes, unless they have
        more crops or this one's identity is in doubt; and any with the very same crops.
        """
        with self._changing(take.subject):
            take = self._put(take, State.KEPT)
            images = {crop.sha256 for crop in take.crops}
            for other in self.takes(take.subject):
                outdone = other.session == take.session and len(other.crops) <= len(take.crops)
                repeated = any(crop.sha256 in images for crop in other.crops)
                replaced = outdone and not take.doubts and (instead or not other.good)
                if other != take and (repeated or replaced):
                    self._put(other, State.SET_ASIDE)
        return take

    def set_aside(self, take: Take) -> Take:
        """Leave it out of the manifest. Its files stay, and it can be kept after all."""
        with self._changing(take.subject):
            return self._put(take, State.SET_ASIDE)

    def revise(self, before: Take, after: Take, files: Mapping[str, bytes]) -> None:
        """Store a take's new state, with any new files by name."""
        with self._changing(before.subject):
            if self.take(before.subject, before.number) != before:
                raise ValueError(f"{before.place} was changed meanwhile. Try again.")
            write_files(self.path(after), files)
            write_take(self.path(after), after)

    def subjects(self) -> dict[str, Path]:
        """Each one's folder, by id."""
        folders = (take.parent for take in self._take_folders())
        return {unicodedata.normalize("NFC", folder.name): folder for folder in folders}

    def delete(self, subject: str, number: int | None = None) -> int:
        """Delete one take for good, or else all of a subject's, and count them. Even if damaged."""
        with self._lock:
            if (folder := self.subjects().get(clean_subject(subject))) is None:
                raise ValueError(f"{self.folder} has no subject {subject!r}.")
            theirs = sorted(folder.glob("take-*"))
            doomed = theirs if number is None else [folder / take_name(number)]
            if not {*doomed} <= {*theirs}:
                raise ValueError(f"Subject {subject} has no take {number}.")
            others = self._read(set(self._take_folders()) - {*doomed})
            gone = [each.relative_to(self.folder).as_posix() + "/" for each in doomed]
            with self._changing(takes=others, ignoring=tuple(gone)):
                # The rows go first, so that the manifest never names a file that is gone.
                write_manifest(self.manifest, others)
                self._drafts.mkdir(exist_ok=True)
                whole = folder if doomed == theirs else doomed[0]
                whole.rename(self._drafts / secrets.token_hex(8))
        return len(doomed)

    def edits(self, takes: list[Take] | None = None, ignoring: tuple[str, ...] = ()) -> list[str]:
        """How the manifest was changed by hand, beyond added columns and the folders ignored."""
        with self._lock:
            if self._marker.exists() or not self.manifest.exists():
                return []
            takes = self.takes() if takes is None else takes
            return list(manifest_edits(self.manifest, takes, ignoring))

    def rewrite_manifest(self) -> None:
        """Make it agree with the takes, which undoes any edits, and clear away what is unused."""
        with self._lock:
            takes = self.takes()
            write_manifest(self.manifest, takes)
            self._finish(takes)

    def settle(self) -> None:
        """Undo a spreadsheet's respellings, such as 7 for 007. Refuses to undo real edits."""
        with self._lock:
            if not self._is_sealed():
                with self._changing():
                    pass

    @contextmanager
    def _changing(
        self,
        subject: str | None = None,
        takes: list[Take] | None = None,
        ignoring: tuple[str, ...] = (),
    ) -> Iterator[None]:
        """With a `subject`, only theirs may change."""
        with self._lock:
            is_sealed = self._is_sealed()
            if not is_sealed and (edits := self.edits(takes, ignoring)):
                raise ValueError(
                    f"{edits[0]} The manifest is made from the takes, so edits to it would be "
                    "lost. Undo them with `thermear dataset check --repair`, and make them with "
                    "`thermear dataset correct`, `reject`, `note` or `withdraw`."
                )
            self._marker.touch()
            try:
                yield
            finally:
                own = self.takes(subject) if subject and is_sealed else None
                if subject and own and replace_subject(self.manifest, subject, own):
                    self._finish(own)
                else:
                    self.rewrite_manifest()

    def _finish(self, changed: list[Take]) -> None:
        self._remove_dead_drafts()
        for take in changed:
            folder = self.path(take)
            cut = {*(folder / CROPS_FOLDER).glob("*-*-????????.png")}
            for unused in cut - {folder / crop.file for crop in take.crops}:
                unused.unlink()
        self._seal.write_bytes(self._fingerprint())
        if self._marker.exists():
            for unfinished in self.folder.glob(".*.part"):
                unfinished.unlink()
            self._marker.unlink()

    def _is_sealed(self) -> bool:
        with suppress(FileNotFoundError):
            return not self._marker.exists() and self._seal.read_bytes() == self._fingerprint()
        return False

    def _fingerprint(self) -> bytes:
        total = hashlib.sha256(self.manifest.read_bytes())
        for folder in sorted(self._take_folders()):
            total.update(bytes(Path(*folder.parts[-2:])) + (folder / TAKE_FILE).read_bytes())
        return total.digest()

    def _take_folders(self, subjects: str = "*") -> Iterator[Path]:
        return self.folder.glob(f"{SUBJECTS_FOLDER}/{subjects}/take-*")

    @staticmethod
    def _read(folders: Iterable[Path]) -> list[Take]:
        return sorted(map(read_take, folders), key=lambda take: (take.subject, take.number))

    def _put(self, take: Take, state: State) -> Take:
        take = self.take(take.subject, take.number).changed(state=state)
        write_take(self.path(take), take)
        return take

    def _remove_dead_drafts(self) -> None:
        """A draft is alive while its maker holds its lock, which the system frees on any exit."""
        for name in {path.stem for path in self._drafts.glob("*")}:
            lock = self._drafts / f"{name}.lock"
            with suppress(Timeout):
                with FileLock(lock, timeout=0), suppress(FileNotFoundError):
                    shutil.rmtree(self._drafts / name)
                lock.unlink(missing_ok=True)


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        with replacing(folder / name) as file:
            file.write(content)


def settled_records(path: Path, band: Band) -> tuple[list[Record], Band]:
    """The records of any dataset, and its band: a rig's own, or else the one given."""
    if RigDataset.is_at(folder := rig_folder(path)):
        dataset = RigDataset(folder)
        dataset.settle()
        band = dataset.band
    return read_dataset(path), band


def doubted_takes(folder: Path) -> list[Take]:
    """The kept takes that may show somebody else. Only a rig's dataset has any."""
    takes = RigDataset(folder).takes() if RigDataset.is_at(folder) else []
    return [take for take in takes if take.doubts and take.state is State.KEPT]


def rig_folder(path: Path) -> Path:
    """A dataset may be named by its folder or by its manifest."""
    return path.parent if path.name == MANIFEST_NAME else path
