"""Thermear's recordings: plain TIFF stacks, with a line of JSON describing each page.

A long one continues from `NAME.tif` in `NAME.part2.tif` and so on, since ImageJ reads no BigTIFF.
"""

import json
import re
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import asdict, replace
from glob import escape
from pathlib import Path
from typing import Any

import numpy as np
import tifffile

from drivers.camera import CameraInfo, Frame, FrameStatus
from drivers.files.formats import is_tiff
from drivers.files.picture import Damage, decoding
from drivers.files.replay import FileCamera
from drivers.files.stack_writer import StackWriter
from drivers.files.tiff import decode_page, is_cut_short

VERSION_KEY = "thermear_recording"
VERSION = 1
PART_BYTES = 2_000_000_000
"""Under 2 GiB, for readers that take TIFF's offsets as signed."""
PART_NAME = re.compile(r"\.part([0-9]+)$")


class RecordingWriter:
    """Writes frames as they come. Never overwrites: a taken name raises FileExistsError."""

    def __init__(self, path: Path, info: CameraInfo, calibration_id: str | None = None) -> None:
        if taken := recording_parts(path):
            raise FileExistsError(f"{taken[0]} exists already, and is left as it is.")
        settings = {name: value for name, value in info.settings.items() if name != "recording"}
        settings.pop("calibration", None)
        camera = asdict(replace(info, settings=settings))
        del camera["origin"]  # whatever it was, it is a file now
        self._header = {VERSION_KEY: VERSION, "camera": camera, "calibration": calibration_id}
        self._shape = (info.height, info.width)
        self._stack = StackWriter(path)
        self.parts = [path]

    def write(self, frame: Frame) -> None:
        if frame.counts.shape != self._shape:
            raise ValueError("The camera's window changed during the recording.")
        if self._stack.size + frame.counts.nbytes > PART_BYTES:
            path = self.parts[0].with_stem(f"{self.parts[0].stem}.part{len(self.parts) + 1}")
            full, self._stack = self._stack, StackWriter(path)
            self.parts.append(path)
            full.close()
        description = {
            "id": int(frame.id),
            "camera_time_s": float(frame.camera_time_s),
            "host_time_s": float(frame.host_time_s),
            "status": frame.status,
        }
        header = {} if self._stack.size else self._header
        self._stack.append(frame.counts, json.dumps(header | description))

    def close(self) -> None:
        self._stack.close()


class Recording:
    """A recording's frames, in order or by id. One thread reads; close it when done.

    `info.settings` gains `recording`, the path, and `calibration`, the id named or else "".
    """

    def __init__(self, path: Path) -> None:
        with ExitStack() as opened, decoding(path):
            # A part that a crash left without a page holds no frame.
            parts = [path, *filter(is_recording, recording_parts(path)[1:])]
            self._stacks = [opened.enter_context(tifffile.TiffFile(part)) for part in parts]
            self.info = _camera_info(path, json.loads(self._stacks[0].pages.first.description))
            self._pages = [(stack, at) for stack in self._stacks for at in range(len(stack.pages))]
            self.close = opened.pop_all().close
        self.path = path

    def __len__(self) -> int:
        return len(self._pages)

    def __iter__(self) -> Iterator[Frame | Damage]:
        last_id = -1
        for stack in self._stacks:
            for index in range(len(stack.pages)):
                try:
                    frame = self._read(stack, index)
                except ValueError as error:
                    yield Damage(str(error))
                    continue
                if frame.id <= last_id:
                    yield Damage(f"{stack.filehandle.path} holds frame {frame.id} out of order.")
                    continue
                last_id = frame.id
                yield frame
            if is_cut_short(stack):
                yield Damage(f"{stack.filehandle.path} is truncated: its last frames are gone.")

    def frame(self, frame_id: int) -> Frame:
        index = bisect_left(self._pages, frame_id, key=lambda page: self._read(*page).id)
        if index < len(self) and (frame := self._read(*self._pages[index])).id == frame_id:
            return frame
        raise ValueError(f"{self.path} holds no frame {frame_id}.")

    def _read(self, stack: tifffile.TiffFile, index: int) -> Frame:
        with decoding(Path(stack.filehandle.path)):
            page = stack.pages.get(index).aspage()
            if page.shape != (self.info.height, self.info.width) or page.dtype != np.uint16:
                raise ValueError(f"its page {index + 1} is not of the camera's size and depth")
            described = json.loads(page.description)
            return Frame(
                decode_page(page),
                int(described["id"]),
                float(described["camera_time_s"]),
                float(described["host_time_s"]),
                FrameStatus(described["status"]),
            )


def open_recording(path: Path) -> FileCamera:
    recording = Recording(path)
    return FileCamera(recording.info, recording, recording.close)


def is_recording(path: Path) -> bool:
    try:
        with decoding(path):
            if not is_tiff(path):
                return False
            with tifffile.TiffFile(path) as stack:
                return stack.pages.first.description.startswith(f'{{"{VERSION_KEY}"')
    except ValueError:
        return False


def recording_parts(path: Path) -> list[Path]:
    """The files that exist of the recording that begins at `path`, in order."""
    later = {
        int(number[1]): part
        for part in path.parent.glob(f"{escape(path.stem)}.part*{escape(path.suffix)}")
        if (number := PART_NAME.fullmatch(part.stem, len(path.stem)))
    }
    return [path] * path.exists() + [later[number] for number in sorted(later)]


def _camera_info(path: Path, header: dict[str, Any]) -> CameraInfo:
    if header[VERSION_KEY] != VERSION:
        raise ValueError(f"its format is version {header[VERSION_KEY]}. Upgrade Thermear")
    info = CameraInfo(**header["camera"])
    origin = {"recording": str(path), "calibration": header["calibration"] or ""}
    return replace(info, live=False, settings={**info.settings, **origin})
