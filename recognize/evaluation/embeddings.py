"""Others' embeddings: read from a file, or computed by an ONNX network."""

import zipfile
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from recognize.arrays import Crops, Labels, Vectors
from recognize.ears import CROP_SHAPE
from recognize.progress import Progress
from recognize.samples import FileIndex, Record
from storage.tables import read_in_parts

_FORMS = (
    "Embeddings are an .npz with the arrays files and embeddings, or a CSV with the column file "
    "and then a column a number."
)


def read_embeddings(path: Path, records: Sequence[Record], rows: Labels) -> Vectors:
    """Of these rows of the records, matched by the names of their files."""
    names, vectors = (
        _read_archive(path) if path.suffix.lower() in (".npz", ".npy") else _read_csv(path)
    )
    if vectors.ndim != 2 or len(vectors) != len(names) or not vectors.size:
        raise ValueError(
            f"{path} has {len(names)} names and numbers of shape {vectors.shape}. {_FORMS}"
        )
    index = FileIndex([record.file for record in records])
    places = {index.find(name): place for place, name in enumerate(names)}
    if missing := [records[row].file for row in rows if row not in places]:
        raise ValueError(
            f"{path} has no embedding for {len(missing)} of the dataset's images, such as "
            f"{missing[0]}. Name each by its path within the dataset."
        )
    return vectors[[places[row] for row in rows]]


def _read_archive(path: Path) -> tuple[list[str], Vectors]:
    try:
        with path.open("rb") as file, np.load(file) as arrays:
            return arrays["files"].astype(str).tolist(), arrays["embeddings"].astype(np.float32)
    except (KeyError, TypeError, ValueError, EOFError, MemoryError, zipfile.BadZipFile) as error:
        raise ValueError(f"Cannot read {path} ({error}). {_FORMS}") from error


def _read_csv(path: Path) -> tuple[list[str], Vectors]:
    names, parts = [], []
    for table in read_in_parts(path, ["file"], 1000):
        columns = [name for name in table.columns if name not in ("file", "subject", "side")]
        names += [row["file"] for row in table]
        parts.append(np.array([[*map(row.number, columns)] for row in table], np.float32))
    return names, np.concatenate(parts)


def embed_with_onnx(path: Path, crops: Crops, progress: Progress) -> Vectors:
    """The crops are resized to the network's input, as grey from 0 to 1 in every channel."""
    # OpenCV runs the network, but cannot say what it takes.
    import onnx
    from google.protobuf.message import DecodeError  # type: ignore[import-untyped]

    if not path.is_file():
        raise FileNotFoundError(f"There is no network {path}.")
    try:
        graph = onnx.load(path, load_external_data=False).graph
        weights = {own.name for own in graph.initializer}
        [entry] = (own.type.tensor_type for own in graph.input if own.name not in weights)
        count, *sizes = (size.dim_value for size in entry.shape.dim)
        is_last = sizes[-1:] in ([1], [3])
        channels, rows, columns = (sizes[-1], *sizes[:-1]) if is_last else sizes
        shape = max(count, 1), rows or CROP_SHAPE[0], columns or CROP_SHAPE[1]
        scale = np.uint8(1) if entry.elem_type == onnx.TensorProto.UINT8 else np.float32(1 / 255)
        network, parts = cv2.dnn.readNetFromONNX(str(path)), []
        for start in progress(range(0, len(crops), shape[0]), f"Running {path.name}"):
            images = [cv2.resize(crop, shape[:0:-1]) for crop in crops[start : start + shape[0]]]
            batch = np.resize(images, shape) * scale
            network.setInput(np.stack([batch] * (channels or 1), axis=-1 if is_last else 1))
            parts.append(
                network.forward(graph.output[0].name).reshape(shape[0], -1)[: len(images)].copy()
            )
    except (DecodeError, ValueError, cv2.error) as error:
        raise ValueError(
            f"Cannot run {path} ({str(error).strip()}). It must take one batch of images, and give "
            "an embedding for each. Or compute them yourself, and pass --embeddings."
        ) from error
    return np.concatenate(parts, dtype=np.float32)
