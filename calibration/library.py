"""The home's calibrations, and which one each camera uses.

None is ever changed or removed, since recordings name them. A small file for each setup holds the
id of the one in use.
"""

import hashlib
import json
import logging
from pathlib import Path

from calibration.calibration_file import CALIBRATION_ID, load_calibration, save_calibration
from calibration.correction import Calibration
from calibration.setup import Setup
from drivers.camera import CameraInfo
from storage.atomic import replacing
from thermear.site.home import make_private

log = logging.getLogger(__name__)


def find_calibration(home: Path, info: CameraInfo) -> Calibration | None:
    """The one in use for a camera, or the one that a recording names. Each call loads afresh."""
    if "recording" in info.settings:
        named = str(info.settings["calibration"])
        return open_calibration(home, named, info) if named else None
    setup = Setup.of(info)
    if (found := calibration_in_use(home, setup)) is None and info.serial:
        for other in list_calibrations(home, only_in_use=True):
            if other.setup.serial == setup.serial:
                log.warning("%s Frames stay uncorrected.", _refusal(other, setup))
    return found


def calibration_in_use(home: Path, setup: Setup) -> Calibration | None:
    pointer = _pointer(home, setup)
    if not pointer.exists():
        return None
    return _fitting(_locate(home, pointer.read_text("ascii").strip()), setup)


def open_calibration(home: Path, id_or_path: str, info: CameraInfo) -> Calibration:
    """Refuses one that was made for another serial, window, exposure or gain."""
    if "recording" in info.settings and CALIBRATION_ID.fullmatch(id_or_path):
        beside = calibration_file(Path(str(info.settings["recording"])).parent, id_or_path)
        if beside.exists():
            return _fitting(beside, Setup.of(info))
    return _fitting(_locate(home, id_or_path), Setup.of(info))


def use_calibration(home: Path, calibration: Calibration) -> Path:
    """Keep it in the home, as the one in use for its setup."""
    make_private(home)
    path = keep_calibration(_folder(home), calibration)
    with replacing(_pointer(home, calibration.setup)) as file:
        file.write(calibration.id.encode())
    return path


def keep_calibration(folder: Path, calibration: Calibration) -> Path:
    path = calibration_file(folder, calibration.id)
    if not path.exists():
        save_calibration(calibration, path)
    return path


def clear_calibration(home: Path, info: CameraInfo) -> None:
    """Leave this setup uncorrected from now on."""
    _pointer(home, Setup.of(info)).unlink(missing_ok=True)


def list_calibrations(home: Path, only_in_use: bool = False) -> list[Calibration]:
    """Oldest first. A damaged one is left out, with a warning."""
    if only_in_use:
        ids = [pointer.read_text("ascii").strip() for pointer in _folder(home).glob("*.in-use")]
        paths = [calibration_file(_folder(home), each) for each in ids]
    else:
        paths = list(_folder(home).glob("calibration-*.npz"))
    calibrations = []
    for path in sorted(paths):
        try:
            calibrations.append(load_calibration(path))
        except (ValueError, FileNotFoundError) as error:
            log.warning("%s", error)
    return calibrations


def calibration_file(folder: Path, calibration_id: str) -> Path:
    return folder / f"calibration-{calibration_id}.npz"


def _folder(home: Path) -> Path:
    return home / "calibrations"


def _pointer(home: Path, setup: Setup) -> Path:
    # A digest, because a serial is the camera's text and need not make a file name.
    digest = hashlib.sha256(json.dumps(setup.traits(), sort_keys=True).encode()).hexdigest()
    return _folder(home) / f"{digest[:16]}.in-use"


def _locate(home: Path, id_or_path: str) -> Path:
    is_id = CALIBRATION_ID.fullmatch(id_or_path)
    path = calibration_file(_folder(home), id_or_path) if is_id else Path(id_or_path)
    if not path.is_file():
        raise FileNotFoundError(
            f"The calibration {path} is missing. Copy it there from where it was made, "
            "or see `thermear calibrate list`."
        )
    return path


def _fitting(path: Path, setup: Setup) -> Calibration:
    calibration = load_calibration(path)
    if calibration.setup.differences(setup):
        raise ValueError(_refusal(calibration, setup))
    return calibration


def _refusal(calibration: Calibration, setup: Setup) -> str:
    differences = "; ".join(calibration.setup.differences(setup))
    return (
        f"Calibration {calibration.id} was made for {differences}. "
        "Put the camera back as it was, or calibrate it as it is."
    )
