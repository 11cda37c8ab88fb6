"""Finds cameras and connects to them, by whichever transport is named and installed."""

import os
import time
from importlib.util import find_spec
from pathlib import Path

from drivers.camera import CameraError
from drivers.genicam import discovery
from drivers.genicam.background import awaited, in_background
from drivers.genicam.device import CameraHeld, Device, FoundCamera
from drivers.genicam.options import Options

LIBRARIES = {"gige": "viva_genicam", "gentl": "harvesters"}
CLAIM_PATIENCE_S = 4.0
"""A killed program keeps its camera until the heartbeat lapses, which takes 3 s by default."""


def find_cameras(cti: Path | None = None) -> list[FoundCamera]:
    """Ask every network interface, and every GenTL producer that is named or installed."""
    producers = _producers(cti)

    def search() -> list[FoundCamera]:
        found = [answer.found for answer in discovery.search()]
        if producers:
            _require("gentl")
            from drivers.genicam import gentl

            found += gentl.find(producers)
        return found

    return awaited(in_background(search))


def connect(options: Options, read_only: bool = False) -> Device:
    """Blocks for seconds if the camera is silent, so it belongs on a background thread."""
    _require(options.transport)
    deadline = time.monotonic() + CLAIM_PATIENCE_S
    while True:
        try:
            return _connect_once(options, read_only)
        except CameraHeld:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.2)


def _connect_once(options: Options, read_only: bool) -> Device:
    if options.transport == "gige":
        from drivers.genicam import gige

        return gige.connect(options.target, read_only)
    if not (producers := _producers(options.cti)):
        raise ValueError(
            "gentl:// needs a vendor's GenTL producer: pass its .cti file to --cti, or set "
            "GENICAM_GENTL64_PATH. gige:// needs none."
        )
    from drivers.genicam import gentl

    return gentl.GentlDevice(producers, options.target, read_only)


def _producers(cti: Path | None) -> list[Path]:
    if cti is not None:
        if not cti.is_file():
            raise FileNotFoundError(f"There is no GenTL producer at {cti}. Pass a .cti file.")
        return [cti.resolve()]
    folders = filter(None, os.environ.get("GENICAM_GENTL64_PATH", "").split(os.pathsep))
    return sorted({file.resolve() for folder in folders for file in Path(folder).glob("*.cti")})


def _require(transport: str) -> None:
    if not find_spec(LIBRARIES[transport]):
        other = "gentl:// with a vendor's producer" if transport == "gige" else "gige://"
        raise CameraError(
            f"{transport}:// needs {LIBRARIES[transport]}, which is not installed: not every "
            f"platform has a build of it. Try {other}."
        )
