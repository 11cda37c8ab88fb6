"""A folder of calibrations, and which one each camera uses.

None is ever changed or removed, since recordings name them. A small file for each setup holds the
id of the one in use.
"""

import hashlib
import json
import logging
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from calibration.calibration_file import CALIBRATION_ID, load_calibration, save_calibration
from calibration.correction import Calibration
from calibration.setup import Setup
from drivers.camera import CameraInfo
from drivers.genicam.vocabulary import automatic_gains
from storage.atomic import rename, replacing

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class CalibrationLibrary:
    folder: Path

    def find(self, info: CameraInfo) -> Calibration | None:
        """The one in use for a camera, or the one that a recording names. It is loaded afresh."""
        if "recording" in info.settings:
            named = str(info.settings["calibration"])
            return self.open(named, info) if named else None
        setup = Setup.of(info)
        if (found := self._in_use(setup)) is None and info.serial:
            for other in self.all(only_in_use=True):
                if other.setup.serial == setup.serial:
                    log.warning("%s Frames stay uncorrected.", _refusal(other, setup))
        return found

    def starting_point(self, info: CameraInfo) -> Calibration:
        """What a new calibration of this camera builds on."""
        if not info.serial:
            raise ValueError(
                f"This {info.model} has no serial number to tie a calibration to. "
                "Calibrate from the camera itself, or from `thermear record`'s files."
            )
        if automatic := automatic_gains(info.settings):
            raise ValueError(
                f"No calibration can hold while the scene steers {' and '.join(automatic)}. "
                "Run `thermear doctor`, which says what to set."
            )
        setup = Setup.of(info)
        in_use = self._in_use(setup)
        return replace(in_use, setup=setup) if in_use else Calibration(setup)

    def open(self, id_or_path: str, info: CameraInfo) -> Calibration:
        """Refuses one that was made for another serial, window, exposure or gain."""
        if "recording" in info.settings and CALIBRATION_ID.fullmatch(id_or_path):
            beside = CalibrationLibrary(Path(str(info.settings["recording"])).parent)
            if (path := beside.file(id_or_path)).exists():
                return _fitting(path, Setup.of(info))
        return _fitting(self._locate(id_or_path), Setup.of(info))

    def keep(self, calibration: Calibration) -> None:
        if not (path := self.file(calibration.id)).exists():
            save_calibration(calibration, path)

    def use(self, calibration: Calibration) -> None:
        """Keep it, as the one in use for its setup."""
        self.keep(calibration)
        with replacing(self._pointer(calibration.setup)) as file:
            file.write(calibration.id.encode())

    def clear(self, info: CameraInfo) -> None:
        """Leave this setup uncorrected from now on."""
        self._adopted_pointer(Setup.of(info)).unlink(missing_ok=True)

    def all(self, only_in_use: bool = False) -> list[Calibration]:
        """Oldest first. A damaged one is left out, with a warning."""
        paths = list(self.folder.glob("calibration-*.npz"))
        if only_in_use:
            paths = [self.file(_id_in(pointer)) for pointer in self.folder.glob("*.in-use")]
        calibrations = []
        for path in sorted(paths):
            try:
                calibrations.append(load_calibration(path))
            except (ValueError, FileNotFoundError) as error:
                log.warning("%s", error)
        return calibrations

    def file(self, calibration_id: str) -> Path:
        return self.folder / f"calibration-{calibration_id}.npz"

    def _in_use(self, setup: Setup) -> Calibration | None:
        pointer = self._adopted_pointer(setup)
        return _fitting(self._locate(_id_in(pointer)), setup) if pointer.exists() else None

    def _adopted_pointer(self, setup: Setup) -> Path:
        """A calibration that knows less of its setup is tied to the first one that it meets."""
        earlier, pointer = self._pointer(setup.as_known_to_0_1()), self._pointer(setup)
        if earlier != pointer and earlier.exists():
            with suppress(FileNotFoundError):  # Another program was quicker.
                rename(earlier, pointer)
        return pointer

    def _pointer(self, setup: Setup) -> Path:
        # A digest, because a serial is the camera's text and need not make a file name.
        digest = hashlib.sha256(json.dumps(setup.traits(), sort_keys=True).encode()).hexdigest()
        return self.folder / f"{digest[:16]}.in-use"

    def _locate(self, id_or_path: str) -> Path:
        path = self.file(id_or_path) if CALIBRATION_ID.fullmatch(id_or_path) else Path(id_or_path)
        if not path.is_file():
            raise FileNotFoundError(
                f"The calibration {path} is missing. Copy it there from where it was made, "
                "or see `thermear calibrate list`."
            )
        return path


def _id_in(pointer: Path) -> str:
    return pointer.read_text("ascii").strip()


def _fitting(path: Path, setup: Setup) -> Calibration:
    calibration = load_calibration(path)
    if calibration.setup.differences(setup):
        raise ValueError(_refusal(calibration, setup))
    return calibration


def _refusal(calibration: Calibration, setup: Setup) -> str:
    differences = "; ".join(calibration.setup.differences(setup)) or "another gain or response"
    return (
        f"Calibration {calibration.id} was made for {differences}. "
        "Put the camera back as it was, or calibrate it as it is."
    )
