"""What is known about a take. Its `take.json` is the truth, and the manifest is made from it."""

import datetime
import hashlib
import re
from collections.abc import Iterable
from contextlib import suppress
from enum import StrEnum
from pathlib import Path, PurePosixPath
from typing import Annotated, Any, Literal, Self

import cv2
import numpy as np
from pydantic import AfterValidator, BaseModel, Field, ValidationError, model_validator

from acquire.rig.hair import HairNote
from acquire.rig.subjects import clean_subject
from drivers.camera import Counts
from recognize.detection.checker import Ear
from recognize.ears import CROP_SHAPE, Box, Side
from recognize.sweep.angles import off_profile_deg
from storage.atomic import replacing

TAKE_FILE, RECORDING_FILE, SHEET_FILE = "take.json", "recording.tif", "sheet.png"
CROPS_FOLDER, SUBJECTS_FOLDER = "crops", "subjects"

Digest = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]
FileName = Annotated[str, Field(pattern=r"^\w[\w.-]*$")]


class Document(BaseModel, frozen=True, extra="forbid", allow_inf_nan=False):
    def changed(self, **values: object) -> Self:
        return self.model_copy(update=values)

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            return cls.model_validate_json(path.read_bytes())
        except FileNotFoundError as error:
            raise ValueError(f"{path} is missing. Restore it, or move its folder away.") from error
        except ValidationError as error:
            problem = error.errors()[0]
            cause = " ".join([*map(str, problem["loc"]), problem["msg"]])
            raise ValueError(f"{path} is damaged ({cause}). Restore it from a backup.") from error

    def write(self, path: Path) -> None:
        with replacing(path) as file:
            file.write(self.model_dump_json(indent=1).encode())


class Consent(Document, frozen=True):
    """Making one states that the subject agreed to be recorded. None of it is exported."""

    name: str = ""
    reference: str = ""
    """Where the signed form is."""
    publish: bool | None = None
    """None is no answer, which allows nothing and leaves an earlier answer standing."""
    recorded_at: datetime.datetime = Field(
        default_factory=lambda: datetime.datetime.now(datetime.UTC)
    )


class Notes(Document, frozen=True):
    room_celsius: Annotated[float, Field(ge=-40, le=60)] | None = None
    hair: HairNote | None = None
    earrings: bool | None = None
    spectacles: bool | None = None
    remarks: str = ""
    """Free text, which is never exported."""


class TakeCrop(Document, frozen=True):
    side: Side
    slot: int
    """Its place among the ear's 15, from the profile."""
    frame: int
    box: Box
    tilt_deg: float
    angle_deg: float
    angle_source: Literal["measured", "estimated"]
    quality: float
    sha256: Digest

    @property
    def file(self) -> str:
        """Named by its content too, so that a new cut never overwrites an old one."""
        return f"{CROPS_FOLDER}/{self.side}-{self.frame:04d}-{self.sha256[:8]}.png"

    @property
    def ear(self) -> Ear:
        return Ear(self.side, self.box, self.tilt_deg, off_profile_deg(self.angle_deg, self.side))


class DrawnBox(Document, frozen=True):
    side: Side
    box: Box
    tilt_deg: float = 0.0


class Corrections(Document, frozen=True):
    """By frame. They outlive every new extraction."""

    boxes: dict[int, DrawnBox] = {}
    rejected: frozenset[int] = frozenset()

    def without(self, frames: Iterable[int]) -> "Corrections":
        gone = set(frames)
        boxes = {frame: box for frame, box in self.boxes.items() if frame not in gone}
        return Corrections(boxes=boxes, rejected=self.rejected - gone)


class FindingKind(StrEnum):
    GAP = "gap"
    """A stretch of angles has no crop. The take should be made again."""
    ANGLES = "angles"
    FRAMES_LOST = "frames lost"
    UNUSED_BOX = "unused box"
    # The doubts about who this is, as `check_enrolment` names them.
    SPOOF = "spoof"
    MIXED = "mixed"
    UNLIKE = "unlike"
    DUPLICATE = "duplicate"
    UNCHECKED = "unchecked"

    @property
    def group(self) -> Literal["faults", "warnings", "doubts"]:
        is_warning = self in (self.ANGLES, self.FRAMES_LOST, self.UNUSED_BOX)
        return "faults" if self is self.GAP else "warnings" if is_warning else "doubts"


class TakeFinding(Document, frozen=True):
    kind: FindingKind
    message: str
    other: str | None = None
    """The subject whom a duplicate looks like."""
    settled: bool = False
    """The operator has overruled this doubt."""


class TakeState(StrEnum):
    UNDECIDED = "undecided"
    KEPT = "kept"
    SET_ASIDE = "set aside"


class Take(Document, frozen=True):
    version: Literal[2] = 2
    subject: Annotated[str, AfterValidator(clean_subject)]
    number: int = 0
    session: int = 0
    """Both count from 1, and are given as the take is stored."""
    state: TakeState = TakeState.UNDECIDED
    date: datetime.date | None
    """None for a file that does not say when it was filmed."""
    consent: Consent
    """As given with this take. What binds is the subject's: see `RigDataset.consent`."""
    notes: Notes
    camera: str
    calibration: str | None
    frames: int
    frames_lost: int
    files: dict[FileName, Digest]
    """The recording and what else is needed to extract it again."""
    encoder: FileName | None = None
    """Which of them is the log in use."""
    crops: list[TakeCrop] = []
    findings: list[TakeFinding] = []
    corrections: Corrections = Corrections()

    @model_validator(mode="before")
    @classmethod
    def _from_version_1(cls, fields: Any) -> Any:
        if isinstance(fields, dict) and "faults" in fields:
            texts = [text for key in ("faults", "doubts", "warnings") for text in fields.pop(key)]
            return fields | {"findings": [*map(_version_1_finding, texts)]}
        return fields

    @property
    def good(self) -> bool:
        return not self.messages("faults")

    @property
    def doubted(self) -> bool:
        return bool(self.messages("doubts"))

    @property
    def place(self) -> PurePosixPath:
        """Its folder within the dataset."""
        return PurePosixPath(SUBJECTS_FOLDER, self.subject, take_name(self.number))

    def messages(self, group: Literal["faults", "warnings", "doubts"]) -> list[str]:
        return [f.message for f in self.findings if f.kind.group == group and not f.settled]

    def crop_counts(self) -> dict[str, int]:
        return {side.value: sum(crop.side is side for crop in self.crops) for side in Side}

    def pixels(self, folder: Path) -> dict[TakeCrop, Counts]:
        """Of the crops that are intact. `dataset check` tells of the others."""
        read = {crop: read_intact_crop(folder / crop.file, crop.sha256) for crop in self.crops}
        return {crop: counts for crop, counts in read.items() if counts is not None}


def take_name(number: int) -> str:
    return f"take-{number:02d}"


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def read_intact_crop(file: Path, sha256: str | None) -> Counts | None:
    """A 16-bit crop that matches its checksum needs none of the care that a user's image gets."""
    with suppress(OSError, cv2.error):
        if sha256 and hashlib.sha256(png := file.read_bytes()).hexdigest() == sha256:
            counts = cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_UNCHANGED)
            if counts is not None and counts.shape == CROP_SHAPE and counts.itemsize == 2:
                return np.asarray(counts, np.uint16)
    return None


_VERSION_1_SENTENCES = {
    FindingKind.GAP: r"The \w+ ear has \d+ of",
    FindingKind.SPOOF: r"The \w+ ear lacks",
    FindingKind.UNLIKE: "This does not look like",
    FindingKind.DUPLICATE: "This looks like (?P<other>.+), who is recorded already",
    FindingKind.FRAMES_LOST: "The recording lacks",
    FindingKind.UNUSED_BOX: "The box drawn",
}


def _version_1_finding(message: str) -> TakeFinding:
    for kind, pattern in _VERSION_1_SENTENCES.items():
        if match := re.match(pattern, message):
            return TakeFinding(kind=kind, message=message, other=match.groupdict().get("other"))
    return TakeFinding(kind=FindingKind.ANGLES, message=message)
