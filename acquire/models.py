"""Which models a home uses: its own where it has trained some, else the shipped ones."""

from pathlib import Path

import recognize
from calibration import Band

MATCHER_FILE = "matcher.npz"


def model_folder(home: Path, band: Band) -> Path:
    return home / "models" / band


def matcher_path(home: Path, band: Band) -> Path:
    """Where a home keeps the matcher that it trained."""
    return model_folder(home, band) / MATCHER_FILE


def active_matcher(home: Path, band: Band) -> "recognize.Matcher":
    path = matcher_path(home, band)
    if not path.exists():
        path = Path(recognize.__file__).parent / "models" / band / MATCHER_FILE
    matcher = recognize.load_matcher(path)
    if matcher.band is not band:
        raise ValueError(
            f"{path} was trained on {matcher.band} images, not {band} ones. "
            f"Delete it, or run `thermear train matcher --band {band}`."
        )
    return matcher
