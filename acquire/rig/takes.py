"""What is known about a take. Its `take.json` is the truth, and the manifest is made from it."""

import datetime
import hashlib
from enum import StrEnum
from pathlib import Path, PurePosixPath
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, Field, ValidationError

from acquire.rig.hair import Hair
from acquire.rig.subjects import clean_subject
from recognize.ears import Box, Side
from storage.atomic import replacing

TAKE_FILE, RECORDING_FILE, SHEET_FILE = "take.json", "recording.tif", "sheet.png"
CROPS_FOLDER, SUBJECTS_FOLDER = "crops", "subjects"

Digest = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]
FileName = Annotated[str, Field(pattern=r"^\w[\w.-]*$")]


class Model(BaseModel, frozen=True, extra="forbid", allow_inf_nan=False):
    def changed(self, **values: object) -> Self:
        return self.model_copy(update=values)


class Consent(Model, frozen=True):
    """Making one states that the subject agreed to be recorded. Only `publish` leaves take.json."""

    name: str = ""
    reference: str = ""
    """Where the signed form is."""
    publish: bool = True
    recorded_at: datetime.datetime = Field(
        default_factory=lambda: datetime.datetime.now(datetime.UTC)
    )


class Notes(Model, frozen=True):
    room_celsius: Annotated[float, Field(ge=-40, le=60)] | None = None
    hair: Hair | None = None
    earrings: bool | None = None
    spectacles: bool | None = None
    remarks: str = ""
    """Free text, which is never exported."""


class Crop(Model, frozen=True):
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


class DrawnBox(Model, frozen=True):
    side: Side
    box: Box
    tilt_deg: float = 0.0


class Corrections(Model, frozen=True):
    """By frame. They outlive every new extraction."""

    boxes: dict[int, DrawnBox] = {}
    rejected: frozenset[int] = frozenset()


class State(StrEnum):
    UNDECIDED = "undecided"
    KEPT = "kept"
    SET_ASIDE = "set aside"


class Take(Model, frozen=True):
    subject: Annotated[str, AfterValidator(clean_subject)]
    number: int = 0
    session: int = 0
    """Both count from 1, and are given as the take is stored."""
    state: State = State.UNDECIDED
    date: datetime.date
    consent: Consent
    notes: Notes
    camera: str
    calibration: str | None
    frames: int
    frames_lost: int
    files: dict[FileName, Digest]
    """The recording and what else is needed to extract it again."""
    encoder: FileName | None = None
    """Which of them is the log in use."""
    crops: list[Crop] = []
    faults: list[str] = []
    """What to take again, and why."""
    warnings: list[str] = []
    doubts: list[str] = []
    """About who this is, and whether the ears are real."""
    corrections: Corrections = Corrections()

    @property
    def good(self) -> bool:
        return not self.faults

    @property
    def place(self) -> PurePosixPath:
        """Its folder within the dataset."""
        return PurePosixPath(SUBJECTS_FOLDER, self.subject, take_name(self.number))

    def of_side(self, side: Side) -> list[Crop]:
        return [crop for crop in self.crops if crop.side is side]


def take_name(number: int) -> str:
    return f"take-{number:02d}"


def read_take(folder: Path) -> Take:
    path = folder / TAKE_FILE
    try:
        take = Take.model_validate_json(path.read_bytes())
    except FileNotFoundError as error:
        raise ValueError(f"{path} is missing. Restore it, or move its folder away.") from error
    except ValidationError as error:
        problem = error.errors()[0]
        cause = " ".join([*map(str, problem["loc"]), problem["msg"]])
        raise ValueError(f"{path} is damaged ({cause}). Restore it from a backup.") from error
    if (clean_subject(folder.parent.name), folder.name) != take.place.parts[1:]:
        raise ValueError(f"{folder} was renamed or copied from {take.place}. Move it back.")
    return take


def write_take(folder: Path, take: Take) -> None:
    with replacing(folder / TAKE_FILE) as file:
        file.write(take.model_dump_json(indent=1).encode())


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
