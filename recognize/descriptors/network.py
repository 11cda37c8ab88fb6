"""The learnt descriptor: an ONNX network that aligns a crop and describes it."""

from importlib.resources import files
from queue import Empty, SimpleQueue

import cv2
import numpy as np

from calibration.band import Band
from recognize.arrays import Crops, Vectors
from recognize.ears import CROP_SHAPE
from recognize.matching.warps import Warps, no_warps

EMBEDDING_SIZE = 160
NETWORK_FILE = "network.onnx"


class Network:
    """Takes `crop`, (1, 1, 80, 60) grey levels, and gives `embedding` and `warp`, (1, 2, 3).

    OpenCV runs it, because ONNX Runtime's builds report their use to their maker.
    """

    def __init__(self, onnx: bytes) -> None:
        self.onnx = onnx
        # One of OpenCV's networks serves one thread at a time.
        self._idle: SimpleQueue[cv2.dnn.Net] = SimpleQueue()

    def run(self, crops: Crops) -> tuple[Vectors, Warps]:
        """Each crop's embedding, and the warp that aligns it."""
        embeddings, warps = np.empty((len(crops), EMBEDDING_SIZE), np.float32), no_warps(len(crops))
        try:
            net = self._take()
            for row, crop in enumerate(crops):
                net.setInput(crop.reshape(1, 1, *CROP_SHAPE).astype(np.float32))
                embeddings[row], warps[row, :2] = net.forward(["embedding", "warp"])
        except cv2.error as error:
            raise ValueError("This is no network from `thermear train network`.") from error
        self._idle.put(net)
        return embeddings, warps

    def _take(self) -> cv2.dnn.Net:
        try:
            return self._idle.get_nowait()
        except Empty:
            return cv2.dnn.readNetFromONNX(np.frombuffer(self.onnx, np.uint8))


def shipped_network(band: Band) -> Network:
    path = files("recognize") / "models" / band / NETWORK_FILE
    if not path.is_file():
        raise ValueError(f"No {band} network is shipped. Make one with `thermear train network`.")
    return Network(path.read_bytes())
