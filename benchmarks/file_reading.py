"""Reading each kind of file as a camera, against the usual library call for it.

The frames are simulated, 640x480. Times are CPU milliseconds a frame, the best of three rounds.
"""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import cv2
import flyr
import numpy as np
from PIL import Image

from drivers.files.images import write_image
from drivers.locator import open_camera
from drivers.stream import FrameStream
from tests.drivers.files.flir_files import block, jpeg
from tests.drivers.files.test_video import frame_of, write
from tests.ears import frame

FRAMES = 20


def play(path: Path) -> int:
    with open_camera(str(path), thermal=True) as camera:
        return sum(1 for _ in FrameStream(camera))


def play_with_opencv(path: Path) -> None:
    video = cv2.VideoCapture(str(path))
    while (pixels := video.read()[1]) is not None:
        cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)


def best_ms(work: Callable[[Path], object], path: Path) -> float:
    rounds = []
    for _ in range(3):
        start_s = time.process_time()
        work(path)
        rounds.append(1000 * (time.process_time() - start_s))
    return min(rounds)


def main(folder: Path) -> None:
    counts = frame(7)
    stack = [np.roll(counts, shift, axis=1) for shift in range(FRAMES)]
    write_image(folder / "a.png", counts)
    (folder / "a.jpg").write_bytes(jpeg(block(counts)))
    (folder / "a.seq").write_bytes(b"".join(map(block, stack)))
    np.save(folder / "a.npy", stack)
    np.savetxt(folder / "a.csv", (counts - counts.min()) / 100 + 20, "%.2f", ",")
    grey = (cv2.normalize(each, None, 16, 235, cv2.NORM_MINMAX) for each in stack)
    write(folder / "a.mp4", [frame_of(each, "yuv420p") for each in grey], "libx264")
    others: dict[str, tuple[str, Callable[[Path], object]]] = {
        "a.png": ("Pillow", lambda path: np.asarray(Image.open(path))),
        "a.jpg": ("flyr", lambda path: flyr.unpack(str(path))),
        "a.seq": ("reading its bytes", Path.read_bytes),
        "a.npy": ("numpy.load", np.load),
        "a.csv": ("numpy.loadtxt", lambda path: np.loadtxt(path, delimiter=",")),
        "a.mp4": ("OpenCV", play_with_opencv),
    }
    for name, (library, read) in others.items():
        frames = play(folder / name)
        ours, theirs = best_ms(play, folder / name), best_ms(read, folder / name)
        print(f"{name[1:]:5} {ours / frames:6.2f} ms, {ours / theirs:5.2f} times {library}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
