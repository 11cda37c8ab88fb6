"""A calibration as one `.npz` file: arrays, and a JSON header for the rest."""

import json
import re
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from calibration.correction import Calibration
from calibration.drift import Patch
from calibration.flat_field import FlatField
from calibration.region import Region
from calibration.setup import Setup
from calibration.thermometer import Thermometer
from storage.archives import reading_arrays
from storage.atomic import replacing

VERSION = 1
CALIBRATION_ID = re.compile(r"[0-9]{8}-[0-9]{6}-[0-9a-f]{6}")


def save_calibration(calibration: Calibration, path: Path) -> None:
    header: dict[str, Any] = {
        "version": VERSION,
        "id": calibration.id,
        "setup": asdict(calibration.setup),
    }
    arrays: dict[str, Any] = {}
    if flat := calibration.flat_field:
        header["flat_field"] = {"noise_counts": flat.noise_counts, "points": flat.points}
        arrays |= {"gain": flat.gain, "offset": flat.offset, "defects": flat.defects}
    if scale := calibration.thermometer:
        header["thermometer"] = {"origin": scale.origin, "misfit_k": scale.misfit_k}
        arrays |= {"counts": scale.counts, "celsius": scale.apparent_celsius}
    if calibration.patch:
        header["patch"] = asdict(calibration.patch)
    with replacing(path) as file:
        np.savez(file, header=json.dumps(header), **arrays)


def load_calibration(path: Path) -> Calibration:
    remedy = "Restore it, or run `thermear calibrate clear` and calibrate again."
    with reading_arrays(path, "calibration", remedy) as arrays:
        return _assemble(json.loads(str(arrays["header"])), arrays)


def _assemble(header: dict[str, Any], arrays: Any) -> Calibration:
    if header["version"] != VERSION:
        raise ValueError(f"its format is version {header['version']}, and this reads {VERSION}")
    if not CALIBRATION_ID.fullmatch(header["id"]):
        raise ValueError("its id is malformed")
    setup = Setup(**header["setup"])
    flat_field = thermometer = patch = None
    if "flat_field" in header:
        maps = arrays["gain"], arrays["offset"], arrays["defects"]
        if any(each.shape != (setup.height, setup.width) for each in maps):
            raise ValueError("its maps are not of its window's size")
        flat_field = FlatField(*maps, **header["flat_field"])
    if "thermometer" in header:
        thermometer = Thermometer(arrays["counts"], arrays["celsius"], **header["thermometer"])
    if "patch" in header:
        patch = Patch(**header["patch"] | {"region": Region(*header["patch"]["region"])})
    return Calibration(setup, flat_field, thermometer, patch, header["id"])
