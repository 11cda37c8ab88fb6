"""A matcher on disk: an npz of plain arrays, with a JSON header."""

import json
from dataclasses import replace
from importlib.resources import files
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from calibration.band import Band
from recognize.descriptors.catalogue import find_descriptor
from recognize.descriptors.network import Network
from recognize.matching.alignment import NUDGES, Aligner
from recognize.matching.channel import Channel
from recognize.matching.matcher import FORMAT_VERSION, Matcher
from recognize.matching.methods import Recipe
from recognize.matching.provenance import TrainingSet
from recognize.matching.warps import CLOSE_UP, no_warps
from storage.archives import reading_arrays


def save_matcher(matcher: Matcher, file: Path | BinaryIO) -> None:
    np.savez(file, **dict[str, Any](matcher.arrays(), id=matcher.id))


def load_matcher(path: Path) -> Matcher:
    if not path.is_file():
        raise FileNotFoundError(f"There is no matcher {path}.")
    with reading_arrays(path, "matcher", "Make one with `thermear train matcher`.") as arrays:
        matcher = _assemble(arrays)
        if matcher.id != arrays["id"]:
            raise ValueError("its content does not match its id")
    for channel in matcher.channels:
        find_descriptor(channel.recipe.descriptor)
    return matcher


def shipped_matcher(band: Band) -> Matcher:
    return load_matcher(Path(str(files("recognize"))) / "models" / band / "matcher.npz")


def _assemble(arrays: dict[str, Any]) -> Matcher:
    header = json.loads(str(arrays["header"]))
    if header["version"] not in range(1, FORMAT_VERSION + 1):
        raise ValueError(f"it has format {header['version']}, and the newest is {FORMAT_VERSION}")
    channels = tuple(
        Channel(
            Recipe(**recipe),
            **{
                name.partition(".")[2]: array
                for name, array in arrays.items()
                if name.startswith(f"{index}.")
            },
        )
        for index, recipe in enumerate(header["recipes"])
    )
    trained_on = TrainingSet(**header["trained_on"])
    if "fingerprints" in arrays:
        trained_on = replace(trained_on, fingerprints=arrays["fingerprints"])
    return Matcher(
        method=header["method"],
        band=Band(header["band"]),
        aligner=_aligner(arrays, header["version"]),
        channels=channels,
        widths=tuple(header["widths"]),
        gains=tuple(header["gains"]),
        offset=header["offset"],
        thresholds=arrays["thresholds"],
        trained_on=trained_on,
        version=header["version"],
        equaliser=arrays.get("equaliser"),
    )


def _aligner(arrays: dict[str, Any], version: int) -> Aligner | None:
    if "aligner" not in arrays:
        return None
    if version == 1:  # its regressions saw the whole crop
        return Aligner(None, arrays["aligner"], CLOSE_UP @ NUDGES, start=no_warps(1))
    network = Network(arrays["network"].tobytes()) if "network" in arrays else None
    return Aligner(network, arrays["aligner"], arrays["nudges"])
