"""Single images, from files or from arrays."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from calibration.band import Band
from drivers.camera import Counts
from drivers.files.images import list_images, read_image
from drivers.files.order import expand_wildcards
from drivers.files.pixels import require_sane_size, to_counts


@dataclass(frozen=True)
class Still:
    """An image that is read only when its turn comes."""

    name: str
    """For messages."""
    read: Callable[[Band], Counts]


ImageLike = Still | str | PathLike[str] | NDArray[Any]
"""An array is rows by columns, of counts or temperatures, with or without RGB channels."""


def as_still(image: ImageLike, name: str = "the array") -> Still:
    if isinstance(image, Still):
        return image
    if isinstance(image, np.ndarray):
        return Still(name, lambda band: _array_counts(image, name, band))
    return Still(str(image), lambda band: read_image(Path(image), band is Band.THERMAL))


def as_stills(images: Iterable[ImageLike]) -> list[Still]:
    """Each folder's images take its place."""
    stills = []
    for number, image in enumerate(images, 1):
        if isinstance(image, Still | np.ndarray):
            stills.append(as_still(image, f"array {number}"))
        else:
            stills += map(as_still, image_files([Path(image)]))
    return stills


def image_files(paths: Iterable[Path]) -> list[Path]:
    """Files as named, and each folder's images in its place."""
    files: list[Path] = []
    for path in expand_wildcards(paths):
        found = list_images(path) if path.is_dir() else [path]
        if not found:
            raise ValueError(f"The folder {path} holds no images.")
        files += found
    return files


def _array_counts(pixels: NDArray[Any], name: str, band: Band) -> Counts:
    try:
        if pixels.ndim < 2 or pixels.shape[2:] not in [(), (1,), (2,), (3,), (4,)]:
            raise ValueError(f"its shape is {pixels.shape}, and an image's is (rows, columns)")
        if pixels.dtype.kind not in "uif":
            raise ValueError(f"it holds {pixels.dtype}, and not numbers")
        require_sane_size(pixels.shape[1], pixels.shape[0])
        return to_counts(pixels, band is Band.THERMAL)
    except ValueError as error:
        raise ValueError(f"Cannot use {name}: {error}.") from error
