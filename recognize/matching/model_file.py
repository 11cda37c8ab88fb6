"""A matcher on disk: an npz of plain arrays, with a JSON header."""

import json
import zipfile
import zlib
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from calibration.band import Band
from recognize.descriptors.catalogue import find_descriptor
from recognize.matching.alignment import Aligner
from recognize.matching.channel import Channel
from recognize.matching.matcher import FORMAT_VERSION, Matcher
from recognize.matching.methods import Recipe
from recognize.matching.provenance import TrainingSet

MAX_BYTES = 2**30


def save_matcher(matcher: Matcher, file: Path | BinaryIO) -> None:
    np.savez(file, **dict[str, Any](matcher.arrays(), id=matcher.id))


def load_matcher(path: Path) -> Matcher:
    if not path.is_file():
        raise FileNotFoundError(f"There is no matcher {path}.")
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise ValueError(f"it unpacks to more than {MAX_BYTES >> 20} MB")
        with np.load(path) as file:
            arrays = dict(file)
        matcher = _assemble(arrays)
        if matcher.id != arrays["id"]:
            raise ValueError("its content does not match its id")
    except (zipfile.BadZipFile, zlib.error, KeyError, TypeError, ValueError, MemoryError) as error:
        raise ValueError(
            f"{path} is not a usable matcher ({error}). Make one with `thermear train matcher`."
        ) from error
    for channel in matcher.channels:
        find_descriptor(channel.recipe.descriptor)
    return matcher


def _assemble(arrays: dict[str, Any]) -> Matcher:
    header = json.loads(str(arrays["header"]))
    if header["version"] != FORMAT_VERSION:
        raise ValueError(f"it has format {header['version']}, and this is {FORMAT_VERSION}")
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
    return Matcher(
        method=header["method"],
        band=Band(header["band"]),
        aligner=Aligner(arrays["aligner"]) if "aligner" in arrays else None,
        channels=channels,
        widths=tuple(header["widths"]),
        gains=tuple(header["gains"]),
        offset=header["offset"],
        thresholds=arrays["thresholds"],
        trained_on=TrainingSet(**header["trained_on"]),
    )
