"""Opens the camera that a `--camera` value names."""

from pathlib import Path

from drivers.camera import Camera


def open_camera(locator: str, cti: Path | None = None, thermal: bool = False) -> Camera:
    """Open `sim://`, `gige://`, `gentl://` or the path of a recording, video or image folder.

    Each driver is imported only when asked for: their libraries are slow to load, and some are
    missing on some platforms. With `thermal`, files in false colour are refused.
    """
    scheme, separator, _ = locator.partition("://")
    match scheme.lower() if separator else None:
        case "sim":
            from drivers.simulator.options import open_simulator

            return open_simulator(locator)
        case "gige" | "gentl":
            from drivers.genicam.camera import open_genicam

            return open_genicam(locator, cti)
        case None if locator:
            from drivers.files.opening import open_file

            return open_file(Path(locator).expanduser(), thermal)
        case _:
            raise ValueError(
                f"Unknown camera {locator!r}. Use sim://, gige://, gentl:// or a file's path."
            )
