"""A rig's dataset on the disk, which no crash and no second process can leave half changed.

A take is made in a draft folder and enters by one rename. Every other file is replaced whole. The
manifest is written anew after each change, or by whoever finds the marker of an unfinished one.
"""

import secrets
import shutil
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from enum import Enum, auto
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from acquire.datasets.manifest import MANIFEST_NAME
from acquire.rig.manifest import ManifestRows, manifest_edits, manifest_rows, write_manifest
from acquire.rig.sheet import write_sheet
from acquire.rig.subjects import as_spreadsheets_see, clean_subject
from acquire.rig.takes import (
    CROPS_FOLDER,
    SUBJECTS_FOLDER,
    TAKE_FILE,
    Consent,
    Document,
    Notes,
    Take,
    TakeState,
    digest,
    take_name,
)
from calibration.band import Band
from storage.atomic import rename

FORMAT_VERSION = 2
_HEADER_FILE, _CONSENT_FILE = "dataset.json", "consent.json"


class _DatasetHeader(Document, frozen=True, extra="ignore"):
    thermear_dataset: int = FORMAT_VERSION
    band: Band


class Supersede(Enum):
    """Which of its session's other takes a kept take sets aside."""

    FAULTY = auto()
    """The faulty ones, unless they have more crops."""
    NO_FULLER = auto()
    ALL = auto()


class RigDataset:
    """Any thread or process may call any method. Hold `lock` to make several calls one step."""

    def __init__(self, path: Path) -> None:
        if not self.is_at(path):
            raise ValueError(f"{path} is no dataset that `thermear capture` made.")
        self.folder = folder = path.parent if path.name == MANIFEST_NAME else path
        header = _DatasetHeader.read(folder / _HEADER_FILE)
        if header.thermear_dataset > FORMAT_VERSION:
            raise ValueError(f"{folder} has format {header.thermear_dataset}. Upgrade Thermear.")
        self.band, self._version = header.band, header.thermear_dataset
        self.manifest, self.lock = folder / MANIFEST_NAME, FileLock(folder / ".lock")
        self._drafts, self._marker = folder / ".drafts", folder / ".changing"
        self._checksum = folder / ".seal"
        if self._marker.exists() or not self.manifest.exists():
            self.regenerate_manifest()

    @staticmethod
    def is_at(path: Path) -> bool:
        """A dataset may be named by its folder or by its manifest."""
        return ((path.parent if path.name == MANIFEST_NAME else path) / _HEADER_FILE).is_file()

    @classmethod
    def open_if_made(cls, folder: Path, band: Band) -> Self | None:
        """Raises unless takes of this band can go into the folder."""
        if not cls.is_at(folder):
            if any((folder / name).exists() for name in (MANIFEST_NAME, SUBJECTS_FOLDER)):
                raise ValueError(f"{folder} holds another kind of dataset. Name a new folder.")
            return None
        if (dataset := cls(folder)).band is not band:
            raise ValueError(f"{folder} holds {dataset.band} images, and the band is {band}.")
        return dataset

    @classmethod
    def open_or_create(cls, folder: Path, band: Band) -> Self:
        if not cls.open_if_made(folder, band):
            folder.mkdir(0o700, parents=True, exist_ok=True)  # it will hold faces and names
            _DatasetHeader(band=band).write(folder / _HEADER_FILE)
        return cls(folder)

    def subjects(self) -> dict[str, Path]:
        """Each one's folder, by id."""
        folders = sorted(self.folder.glob(f"{SUBJECTS_FOLDER}/[!.]*/"))
        return {unicodedata.normalize("NFC", folder.name): folder for folder in folders}

    def takes(self, subject: str | None = None, without: Collection[Path] = ()) -> list[Take]:
        """Everyone's or one subject's, in any state, by subject and number."""
        whose, takes = "*" if subject is None else clean_subject(subject), []
        with self.lock:
            for folder in {*self.folder.glob(f"{SUBJECTS_FOLDER}/{whose}/take-*")} - {*without}:
                takes.append(take := Take.read(folder / TAKE_FILE))
                if (clean_subject(folder.parent.name), folder.name) != take.place.parts[1:]:
                    raise ValueError(f"{folder} was renamed or copied from {take.place}. Undo it.")
        return sorted(takes, key=lambda take: (take.subject, take.number))

    def take(self, subject: str, number: int | None = None) -> Take:
        """With no number, the latest that is not set aside, or else the latest."""
        if not (takes := self.takes(subject)):
            raise ValueError(f"{self.folder.name} has no subject {subject!r}.")
        if not (wanted := [take for take in takes if number in (None, take.number)]):
            raise ValueError(f"Subject {subject} has no take {number}.")
        return max(wanted, key=lambda take: (take.state is not TakeState.SET_ASIDE, take.number))

    def path(self, take: Take) -> Path:
        return self.folder / take.place

    def consent(self, subject: str) -> Consent:
        """The subject's latest answers, which bind all of their takes."""
        if (path := self._consent_file(subject)).exists():
            return Consent.read(path)
        # Format 1 granted publication unasked, so only its refusals are answers.
        last = (self.takes(subject) or [self.take(subject)])[-1].consent
        return last.changed(publish=None) if last.publish else last

    def record_consent(self, subjects: Collection[str], answer: Consent) -> None:
        """What the answer leaves open stays as it was."""
        with self._changing():
            for subject in subjects:
                self._merge_consent(subject, answer)

    def admit(self, subject: str) -> None:
        """Raises if anything stands in the way of keeping a take under this id."""
        for other in self.subjects().keys() - {subject}:
            if as_spreadsheets_see(other) == as_spreadsheets_see(subject):
                raise ValueError(
                    f"The id {subject!r} is too like {other!r}, who is recorded already. "
                    "Use that id if it is the same person, and a different one if not."
                )
        self.settle()

    @contextmanager
    def draft(self) -> Iterator[Path]:
        """A folder in which to make a take. It is removed unless it is stored."""
        folder = self._drafts / secrets.token_hex(8)
        alive = FileLock(folder.with_suffix(".lock"), thread_local=False)
        with self.lock:
            folder.mkdir(parents=True)
            alive.acquire()
        try:
            yield folder
        finally:
            with self.lock:
                alive.release()
                self._remove_dead_drafts()

    def store(self, draft: Path, take: Take) -> Take:
        """Number the take and move it in. With no session, it joins its day's or begins one."""
        with self.lock:
            earlier = self.takes(take.subject)
            same_day = [other.session for other in earlier if other.date == take.date]
            following = max((other.session for other in earlier), default=0) + 1
            take = take.changed(
                number=max((other.number for other in earlier), default=0) + 1,
                session=take.session or max(same_day, default=following),
            )
            take.write(draft / TAKE_FILE)
            write_sheet(draft, take, self.band)
            if not earlier:
                take.consent.write(self._consent_file(take.subject))
            elif not take.doubted:
                self._merge_consent(take.subject, take.consent)
            elif take.consent.publish is False:  # who may be someone else can refuse, never grant
                self._merge_consent(take.subject, Consent(publish=False))
            try:
                rename(draft, self.path(take))
            except PermissionError:  # a virus scanner holds a file, which can still be copied
                shutil.copytree(draft, self.path(take))
            if earlier and not self.edits():
                self.regenerate_manifest()
        return take

    def update(self, take: Take) -> Take:
        """Store a take's new state. Hold `lock` from reading it until now."""
        folder = self.path(take)
        with self._changing():
            take.write(folder / TAKE_FILE)
            write_sheet(folder, take, self.band)
        cut = {*(folder / CROPS_FOLDER).glob("*-*-????????.png")}
        for unused in cut - {folder / crop.file for crop in take.crops}:
            unused.unlink()
        return take

    def decide(self, take: Take, state: TakeState, which: Supersede = Supersede.FAULTY) -> Take:
        """Only a kept take is in the manifest. A doubted one supersedes none but its own copies."""
        with self._changing():
            take = self.take(take.subject, take.number).changed(state=state)
            take.write(self.path(take) / TAKE_FILE)
            for other in self.takes(take.subject) if state is TakeState.KEPT else ():
                if other.number != take.number and _supersedes(take, other, which):
                    other.changed(state=TakeState.SET_ASIDE).write(self.path(other) / TAKE_FILE)
        return take

    def annotate(self, take: Take, notes: Notes) -> Take:
        """The notes that were given replace the old."""
        with self.lock:
            take = self.take(take.subject, take.number)
            given = notes.model_dump(exclude_unset=True)
            return self.update(take.changed(notes=take.notes.changed(**given)))

    def settle_doubts(self, take: Take) -> Take:
        """The id is right after all, so the consent given with the take is the subject's."""
        with self.lock:
            take = self.take(take.subject, take.number)
            findings = [f.changed(settled=f.kind.group == "doubts") for f in take.findings]
            has_answered = self._consent_file(take.subject).exists()
            if has_answered and take.consent.recorded_at > self.consent(take.subject).recorded_at:
                self.record_consent([take.subject], take.consent)
            return self.update(take.changed(findings=findings))

    def delete(self, subject: str, number: int | None = None) -> int:
        """Delete one take for good, or else all of a subject's, and count them. Even if damaged."""
        with self.lock:
            if (folder := self.subjects().get(clean_subject(subject))) is None:
                raise ValueError(f"{self.folder.name} has no subject {subject!r}.")
            theirs = sorted(folder.glob("take-*"))
            doomed = theirs if number is None else [folder / take_name(number)]
            if not {*doomed} <= {*theirs}:
                raise ValueError(f"Subject {subject} has no take {number}.")
            with self._changing(doomed):
                # The rows go first, so that the manifest never names a file that is gone.
                write_manifest(self.manifest, self._rows(doomed))
                self._drafts.mkdir(exist_ok=True)
                whole = folder if doomed == theirs else doomed[0]
                rename(whole, self._drafts / secrets.token_hex(8))
        return len(doomed)

    def edits(self, without: Collection[Path] = ()) -> list[str]:
        """How the manifest was changed by hand, beyond added columns and these takes' rows."""
        with self.lock:
            if self._marker.exists() or self._is_as_written():
                return []
            ignored = tuple(f"{each.relative_to(self.folder).as_posix()}/" for each in without)
            return [*manifest_edits(self.manifest, self._rows(without), ignored)]

    def settle(self) -> None:
        """Undo a spreadsheet's respellings, such as 7 for 007. Refuses to undo real edits."""
        if not self._is_as_written():
            with self._changing():
                pass

    def regenerate_manifest(self) -> None:
        with self.lock:
            if self._version < FORMAT_VERSION:
                _DatasetHeader(band=self.band).write(self.folder / _HEADER_FILE)
            write_manifest(self.manifest, self._rows())
            self._checksum.write_bytes(digest(self.manifest).encode())
            self._remove_dead_drafts()
            self._marker.unlink(missing_ok=True)

    @contextmanager
    def _changing(self, without: Collection[Path] = ()) -> Iterator[None]:
        with self.lock:
            if edits := self.edits(without):
                raise ValueError(
                    f"{edits[0]} The manifest is made from the takes, so edits to it would be "
                    "lost. Undo them with `thermear dataset check --repair`, and make them with "
                    "`thermear dataset correct`, `reject`, `note` or `withdraw`."
                )
            self._marker.touch()
            try:
                yield
            finally:
                self.regenerate_manifest()

    def _is_as_written(self) -> bool:
        with suppress(FileNotFoundError):
            return self._checksum.read_bytes() == digest(self.manifest).encode()
        return False

    def _rows(self, without: Collection[Path] = ()) -> ManifestRows:
        kept = [take for take in self.takes(without=without) if take.state is TakeState.KEPT]
        files = {take.subject: self._consent_file(take.subject) for take in kept}
        public = {s for s, file in files.items() if file.exists() and Consent.read(file).publish}
        return manifest_rows(kept, public)

    def _consent_file(self, subject: str) -> Path:
        return self.folder / SUBJECTS_FOLDER / clean_subject(subject) / _CONSENT_FILE

    def _merge_consent(self, subject: str, answer: Consent) -> None:
        given = {field: value for field, value in answer if value not in (None, "")}
        self.consent(subject).changed(**given).write(self._consent_file(subject))

    def _remove_dead_drafts(self) -> None:
        """A draft is alive while its maker holds its lock, which the system frees on any exit."""
        for name in {path.stem for path in self._drafts.glob("*")}:
            lock = self._drafts / f"{name}.lock"
            with suppress(Timeout, PermissionError):
                with FileLock(lock, timeout=0), suppress(FileNotFoundError):
                    shutil.rmtree(self._drafts / name)
                lock.unlink(missing_ok=True)
        for unfinished in self.folder.glob(".*.part") if self._marker.exists() else ():
            unfinished.unlink()


def _supersedes(take: Take, other: Take, which: Supersede) -> bool:
    if {crop.sha256 for crop in take.crops} & {crop.sha256 for crop in other.crops}:
        return True
    if take.doubted or other.session != take.session:
        return False
    is_wanted = which is Supersede.NO_FULLER or not other.good
    return which is Supersede.ALL or (is_wanted and len(other.crops) <= len(take.crops))
