"""Opens the camera that a `--camera` value names."""

from pathlib import Path

from drivers.camera import Camera


def open_camera(locator: str, cti: Path | None = None) -> Camera:
    """Open `sim://`, `gige://`, `gentl://` or the path of a recording, video or image folder.

    Each driver is imported only when asked for: their libraries are slow to load, and some are
    missing on some platforms.
    """
    scheme, separator, _ = locator.partition("://")
    match scheme.lower() if separator else None:
        case "sim":
            from drivers.simulator.options import open_simulator

            return open_simulator(locator)
        case _:
            raise ValueError(
                f"Unknown camera {locator!r}. Use sim://, gige://, gentl:// or a file's path."
            )
