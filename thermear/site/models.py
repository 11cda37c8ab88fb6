"""Which models a home uses: its own where it has trained some, else the shipped ones."""

from importlib.resources import files
from pathlib import Path

from calibration.band import Band
from recognize.detection.detector import CHECKER_FILE, Detector
from recognize.matching.matcher import Matcher
from recognize.matching.model_file import load_matcher
from storage.atomic import replacing

MATCHER_FILE = "matcher.npz"
_SHIPPED = Path(str(files("recognize")))


def model_folder(home: Path, band: Band) -> Path:
    return home / "models" / band


def matcher_path(home: Path, band: Band) -> Path:
    """Where a home keeps the matcher that it trained."""
    return model_folder(home, band) / MATCHER_FILE


def active_matcher(home: Path, band: Band) -> "Matcher":
    path = _in_use(home, band, MATCHER_FILE)
    matcher = load_matcher(path)
    _require_band(path, matcher.band, band)
    return matcher


def active_detector(home: Path, band: Band) -> "Detector":
    path = _in_use(home, band, CHECKER_FILE)
    detector = Detector.load(path.parent)
    _require_band(path, detector.band, band)
    return detector


def save_detector(detector: "Detector", folder: Path) -> None:
    """The checker goes last, because its presence is what puts a folder in use."""
    for name, content in detector.files().items():
        with replacing(folder / name) as file:
            file.write(content)


def _in_use(home: Path, band: Band, name: str) -> Path:
    own = model_folder(home, band) / name
    return own if own.exists() else model_folder(_SHIPPED, band) / name


def _require_band(path: Path, trained_for: Band, band: Band) -> None:
    if trained_for is not band:
        raise ValueError(
            f"{path} was trained on {trained_for} images, not {band} ones. "
            f"Delete it, or train another with --band {band}."
        )
