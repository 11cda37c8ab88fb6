"""Opens the camera that a `--camera` value names."""

from pathlib import Path

from drivers.camera import Camera, Origin

_SCHEMES = {"sim": Origin.SIMULATOR, "gige": Origin.DEVICE, "gentl": Origin.DEVICE}


def origin_of(locator: str) -> Origin:
    scheme, separator, _ = locator.partition("://")
    if separator and scheme.lower() in _SCHEMES:
        return _SCHEMES[scheme.lower()]
    if separator or not locator:
        raise ValueError(
            f"Unknown camera {locator!r}. Use sim://, gige://, gentl:// or a file's path."
        )
    return Origin.FILE


def open_camera(locator: str, cti: Path | None = None, thermal: bool = False) -> Camera:
    """Open `sim://`, `gige://`, `gentl://` or the path of a recording, video or image folder.

    Each driver is imported only when asked for: their libraries are slow to load, and some are
    missing on some platforms. With `thermal`, files in false colour are refused.
    """
    match origin_of(locator):
        case Origin.SIMULATOR:
            from drivers.simulator.options import open_simulator

            return open_simulator(locator)
        case Origin.DEVICE:
            from drivers.genicam.camera import open_genicam

            return open_genicam(locator, cti)
        case Origin.FILE:
            from drivers.files.opening import open_file

            return open_file(locator, thermal)
