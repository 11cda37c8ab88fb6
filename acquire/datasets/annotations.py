"""Reads boxes from the files of labelling tools: COCO, Label Studio, Pascal VOC and YOLO."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

from acquire.datasets.boxes import PERCENT, PIXELS, VOC, YOLO, BoxForm
from recognize.ears import Box
from recognize.samples import FileIndex
from storage.tables import MAX_BYTES

Annotation = tuple[str, BoxForm, Sequence[float | str]]
"""The image's name, and the box's form and numbers."""


def read_annotations(path: Path, images: Sequence[Path]) -> list[Box | None]:
    """Each image's box, from one JSON file, or from a folder with an XML or text file an image."""
    if not path.exists():
        raise FileNotFoundError(f"There are no annotations {path}.")
    index, boxes = FileIndex(images), dict[int, Box]()
    files = sorted([*path.rglob("*.xml"), *path.rglob("*.txt")]) if path.is_dir() else [path]
    for file in files:
        try:
            if file.stat().st_size > MAX_BYTES:
                raise ValueError(f"it is larger than {MAX_BYTES >> 20} MB")
            name = file.relative_to(path if path.is_dir() else path.parent).with_suffix("")
            if path.is_dir() and index.find(name.as_posix()) is None:
                continue  # such as classes.txt
            for image, form, numbers in _annotations(file, name.as_posix()):
                if (row := index.find(image)) in boxes:
                    raise ValueError(f"{image} has several boxes, so give it a manifest row an ear")
                if row is not None:
                    boxes[row] = box = form.box([*map(float, numbers)], images[row])
                    if not (box.width > 0 < box.height and abs(sum(box)) < 1e9):
                        raise ValueError(f"the box of {image} has no size")
        except (ValueError, LookupError, TypeError, AttributeError, SyntaxError) as error:
            raise ValueError(
                f"Cannot read {file} as COCO, Label Studio, VOC or YOLO annotations: {error}."
            ) from error
    if not boxes:
        raise ValueError(f"No box in {path} is for one of the dataset's images, by their names.")
    return [boxes.get(row) for row in range(len(images))]


def _annotations(file: Path, name: str) -> Iterator[Annotation]:
    if file.suffix.lower() == ".xml":
        for box in ElementTree.parse(file).iterfind("object/bndbox"):
            yield name, VOC, [box.findtext(corner, "") for corner in VOC.columns]
    elif file.suffix.lower() == ".txt":
        lines = (line.split() for line in file.read_text("utf-8-sig").splitlines())
        yield from ((name, YOLO, words[1:]) for words in lines if words)
    elif isinstance(content := json.loads(file.read_bytes()), dict):
        names = {image["id"]: image["file_name"] for image in content["images"]}
        yield from ((names[own["image_id"]], PIXELS, own["bbox"]) for own in content["annotations"])
    else:
        for task in content:
            # Label Studio puts eight hexadecimal digits before the name of an upload.
            image = re.sub(r".*/[0-9a-f]{8}-|.*\?d=", "", unquote(task["data"]["image"]))
            results = (own for latest in task["annotations"][-1:] for own in latest["result"])
            for value in (own["value"] for own in results if "width" in own.get("value", ())):
                if value.get("rotation"):
                    raise ValueError(f"the box of {image} is rotated")
                yield image, PERCENT, [value[field] for field in Box._fields]
