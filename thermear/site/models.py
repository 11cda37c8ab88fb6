"""Which models a home uses, and every one that it has used.

`models/BAND/` holds the files in use, and where it has none the shipped ones serve. Each model that
was trained here also stays in `models/BAND/kept/KIND-ID/`.
"""

import hashlib
import shutil
import threading
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from functools import lru_cache
from pathlib import Path

import recognize
from calibration.band import Band
from recognize.detection.detector import CHECKER_FILE, Detector
from recognize.matching.matcher import Matcher
from recognize.matching.model_file import load_matcher
from recognize.matching.provenance import ENROLLED
from storage.atomic import replacing
from thermear.site.folders import make_private

SHIPPED = "shipped"
MATCHER_FILE = "matcher.npz"


class ModelKind(StrEnum):
    MATCHER = "matcher"
    DETECTOR = "detector"


_FILES = {ModelKind.MATCHER: [MATCHER_FILE], ModelKind.DETECTOR: ["cascade.xml", CHECKER_FILE]}
"""The presence of a kind's last file is what puts it in use."""


@dataclass(frozen=True)
class Model:
    kind: ModelKind
    id: str
    """Of its content, or `shipped`."""
    folder: Path
    saved_at: datetime | None
    in_use: bool


@dataclass(frozen=True)
class Models:
    home: Path
    band: Band

    @property
    def folder(self) -> Path:
        return self.home / "models" / self.band

    def matcher(self) -> Matcher:
        path = self._in_use(ModelKind.MATCHER) / MATCHER_FILE
        matcher = _matcher_at(path, _stamp(path))
        self._require_band(path, matcher.band)
        return matcher

    def detector(self) -> Detector:
        path = self._in_use(ModelKind.DETECTOR) / CHECKER_FILE
        # OpenCV's cascade keeps scratch buffers, so each thread needs its own.
        detector = _detector_at(path.parent, _stamp(path), threading.get_ident())
        self._require_band(path, detector.band)
        return detector

    def all(self) -> list[Model]:
        """Of each kind, the shipped one and then the home's own, oldest first."""
        models = []
        for kind in ModelKind:
            own = self._own_files(kind)
            used = _content_id(own) if own else SHIPPED
            folders = {used: self.folder} if own else {}
            folders |= {f.name.partition("-")[2]: f for f in self.folder.glob(f"kept/{kind}-*")}
            saved = sorted(
                (datetime.fromtimestamp(last.stat().st_mtime, UTC), name)
                for name, folder in folders.items()
                if (last := folder / _FILES[kind][-1]).exists()
            )
            models.append(Model(kind, SHIPPED, self._shipped, None, not own))
            models += [Model(kind, name, folders[name], at, name == used) for at, name in saved]
        return models

    def keep(self, kind: ModelKind, files: Mapping[str, bytes]) -> str:
        """Add a model to the history, and give its id."""
        make_private(self.home)
        name = _content_id(files)
        if not (self.folder / "kept" / f"{kind}-{name}" / _FILES[kind][-1]).exists():
            write_model(kind, files, self.folder / "kept" / f"{kind}-{name}")
        return name

    def use(self, model: Model) -> None:
        """The one in use until now stays in the history."""
        files = _read(model.kind, model.folder)
        if own := self._own_files(model.kind):
            self.keep(model.kind, own)
        if model.id != SHIPPED:
            write_model(model.kind, files, self.folder)
            return
        for name in reversed(_FILES[model.kind]):
            (self.folder / name).unlink(missing_ok=True)

    def forget(self, model: Model) -> None:
        if model.in_use or model.id == SHIPPED:
            raise ValueError(f"The {model.kind} {model.id} is in use, or shipped, so it stays.")
        shutil.rmtree(model.folder)

    def forget_people(self, person_ids: Collection[str]) -> list[str]:
        """Deletes the matchers that were adapted to any of these enrolled people; gives their ids.

        If one was in use, the shipped one takes over.
        """
        shipped, *own = (model for model in self.all() if model.kind is ModelKind.MATCHER)
        theirs = [model for model in own if _learnt_from(model, person_ids)]
        for model in theirs:
            if model.in_use:
                self.use(shipped)
            shutil.rmtree(self.folder / "kept" / f"{model.kind}-{model.id}")
        return [model.id for model in theirs]

    @property
    def _shipped(self) -> Path:
        return Path(recognize.__file__).parent / "models" / self.band

    def _in_use(self, kind: ModelKind) -> Path:
        return self.folder if (self.folder / _FILES[kind][-1]).exists() else self._shipped

    def _own_files(self, kind: ModelKind) -> dict[str, bytes]:
        return _read(kind, self.folder) if self._in_use(kind) == self.folder else {}

    def _require_band(self, path: Path, trained_for: Band) -> None:
        if trained_for is not self.band:
            raise ValueError(
                f"{path} was trained on {trained_for} images, not {self.band} ones. "
                f"Run `thermear models use shipped`, or train another with --band {self.band}."
            )


def write_model(kind: ModelKind, files: Mapping[str, bytes], folder: Path) -> None:
    for name in _FILES[kind]:
        with replacing(folder / name) as file:
            file.write(files[name])


def _learnt_from(matcher: Model, person_ids: Collection[str]) -> bool:
    try:
        trained_on = load_matcher(matcher.folder / MATCHER_FILE).trained_on
    except ValueError:  # an adapted matcher always loads
        return False
    return any(trained_on.includes(ENROLLED, person_id) for person_id in person_ids)


def _read(kind: ModelKind, folder: Path) -> dict[str, bytes]:
    return {name: (folder / name).read_bytes() for name in _FILES[kind]}


def _content_id(files: Mapping[str, bytes]) -> str:
    return hashlib.sha256(b"".join(files[name] for name in sorted(files))).hexdigest()[:12]


def _stamp(path: Path) -> tuple[int, int]:
    stat = path.stat()
    return stat.st_mtime_ns, stat.st_ino


@lru_cache(maxsize=4)
def _matcher_at(path: Path, stamp: object) -> Matcher:
    return load_matcher(path)


@lru_cache(maxsize=8)
def _detector_at(folder: Path, stamp: object, thread: int) -> Detector:
    return Detector.load(folder)
