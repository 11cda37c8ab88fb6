"""Which detector a home uses: its own where it has trained one, else the shipped one."""

from pathlib import Path

import recognize
from acquire.models import model_folder
from calibration import Band
from drivers import replacing
from recognize import Detector
from recognize.detection.detector import CHECKER_FILE


def active_detector(home: Path, band: Band) -> Detector:
    folder = model_folder(home, band)
    if not (folder / CHECKER_FILE).exists():
        folder = model_folder(Path(recognize.__file__).parent, band)
    detector = Detector.load(folder)
    if detector.band is not band:
        raise ValueError(f"The detector in {folder} is for {detector.band} images, not {band}.")
    return detector


def save_detector(detector: Detector, folder: Path) -> None:
    """The checker goes last, because its presence is what puts a folder in use."""
    for name, content in detector.files().items():
        with replacing(folder / name) as file:
            file.write(content)
