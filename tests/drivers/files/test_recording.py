import json
import shutil
import subprocess
from contextlib import closing
from dataclasses import astuple, replace
from pathlib import Path

import numpy as np
import pytest
import tifffile
from PIL import Image

from drivers.camera import CameraInfo, Frame, FrameStatus, Loss
from drivers.files import recording
from drivers.files.recording import Recording, RecordingWriter
from drivers.files.stack_writer import StackWriter
from drivers.locator import open_camera
from drivers.stream import FrameStream
from tests.prerequisites import require

INFO = CameraInfo("Göbi", "A/1", 31, 23, 16, 50.0, True, 4, 2, 25.0, {"ManualModeGain": 1.5})
STACK = np.random.default_rng(0).integers(65536, size=(12, 23, 31), dtype=np.uint16)
IDS = [7, 8, 9, 12, 13, 14, 15, 16, 17, 18, 19, 20]
FRAMES = [
    Frame(counts, id_, id_ / 50, 1.8e9 + id_ / 49, list(FrameStatus)[id_ == 13])
    for id_, counts in zip(IDS, STACK, strict=True)
]
IMAGEJ = Path("/usr/share/java/ij.jar")


def write(path, calibration_id=None):
    with closing(RecordingWriter(path, INFO, calibration_id)) as writer:
        for frame in FRAMES:
            writer.write(frame)
    return writer.parts


def play(path):
    with open_camera(str(path)) as camera:
        return camera, [facts(frame) for frame in FrameStream(camera)]


def facts(frame):
    return frame.counts.tobytes(), *astuple(frame)[1:]


@pytest.mark.parametrize(("part_bytes", "parts"), [(10**9, 1), (2_500, 12), (9_000, 3)])
def test_a_recording_replays_exactly(tmp_path, monkeypatch, part_bytes, parts):
    monkeypatch.setattr(recording, "PART_BYTES", part_bytes)
    path = tmp_path / "take [1].tif"
    assert len(write(path, "the id")) == parts
    for place in (path, tmp_path):
        camera, played = play(place)
        assert played == [facts(frame) for frame in FRAMES]
        assert camera.losses == {Loss.MISSING: 2}
    origin = {"recording": str(path), "calibration": "the id"}
    assert camera.info == replace(INFO, live=False, settings=INFO.settings | origin)
    with closing(Recording(path)) as opened:
        assert facts(opened.frame(16)) == facts(FRAMES[7])
        with pytest.raises(ValueError, match="no frame 10"):
            opened.frame(10)


def test_tifffile_and_pillow_read_it_without_our_code(tmp_path):
    write(tmp_path / "a.tif")
    assert np.array_equal(tifffile.imread(tmp_path / "a.tif"), STACK)
    with tifffile.TiffFile(tmp_path / "a.tif") as tiff:
        assert [json.loads(page.description)["id"] for page in tiff.pages] == IDS
    with Image.open(tmp_path / "a.tif") as image:
        image.seek(11)
        assert np.array_equal(image, STACK[11])


def test_imagej_reads_it_even_after_a_crash(tmp_path):
    require(IMAGEJ.exists() and shutil.which("javac"), "needs Debian's libij-java and a JDK")
    write(tmp_path / "a.tif")
    with (tmp_path / "a.tif").open("ab") as file:
        file.write(b"half of the next page")
    (tmp_path / "Dump.java").write_text(
        """class Dump { public static void main(String[] path) {
            var stack = new ij.io.Opener().openImage(path[0]).getStack();
            for (int slice = 1; slice <= stack.getSize(); slice++)
                for (short count : (short[]) stack.getPixels(slice))
                    System.out.println(count & 0xffff);
        } }"""
    )
    command = ["java", "-Djava.awt.headless=true", "-cp", IMAGEJ, "Dump.java", "./a.tif"]
    dump = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert list(map(int, dump.stdout.split())) == STACK.ravel().tolist()


def test_the_file_is_whole_between_any_two_writes(tmp_path, monkeypatch):
    states, really_write = [], StackWriter._write

    def write_in_halves(writer, offset, data):
        middle = len(data) // 2 if len(data) > 4 else 0
        for at, half in ((offset, data[:middle]), (offset + middle, data[middle:])):
            really_write(writer, at, half)
            states.append(writer.path.read_bytes())

    monkeypatch.setattr(StackWriter, "_write", write_in_halves)
    write(tmp_path / "a.tif")
    for number, state in enumerate(states[5:], 6):
        (tmp_path / "crashed.tif").write_bytes(state)
        camera, played = play(tmp_path / "crashed.tif")
        assert played == [facts(frame) for frame in FRAMES[: number // 6]]
        assert Loss.UNREADABLE not in camera.losses


@pytest.mark.parametrize("kept_frames", [5.05, 5.5])
def test_a_truncated_copy_gives_its_whole_frames_and_admits_the_rest(tmp_path, kept_frames):
    (path,) = write(tmp_path / "a.tif")
    with tifffile.TiffFile(path) as tiff:
        end = tiff.pages[5].offset + int((kept_frames - 5) * STACK[0].nbytes)
    path.write_bytes(path.read_bytes()[:end])
    camera, played = play(path)
    assert played == [facts(frame) for frame in FRAMES[:5]]
    assert camera.losses[Loss.UNREADABLE] > 0


@pytest.mark.parametrize("earlier", ["a.tif", "a.part2.tif"])
def test_nothing_is_overwritten(tmp_path, earlier):
    (tmp_path / earlier).write_text("precious")
    with pytest.raises(FileExistsError):
        write(tmp_path / "a.tif")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["precious"]


def test_a_folder_of_several_recordings_asks_which(tmp_path):
    write(tmp_path / "a.tif")
    write(tmp_path / "b.tif")
    with pytest.raises(ValueError, match=r"2 recordings.*b\.tif"):
        play(tmp_path)


def test_a_newer_format_is_refused(tmp_path):
    (path,) = write(tmp_path / "a.tif")
    path.write_bytes(path.read_bytes().replace(b'recording": 1', b'recording": 2'))
    with pytest.raises(ValueError, match="version 2"):
        play(path)
