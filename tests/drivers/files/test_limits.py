"""Files that claim far more than they hold are refused at once, in little memory."""

import io
import json
import struct
import subprocess
import sys

import numpy as np
import pytest

from tests.drivers.files.flir_files import block, jpeg
from tests.drivers.files.playing import STACK

READ_UNDER_A_CAP = """
import json, resource, sys, av, imagecodecs, psutil, tifffile
from drivers.locator import open_camera
cap = psutil.Process().memory_info().vms + (400 << 20)
resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
for name in sys.argv[1:]:
    try:
        open_camera(name).close()
    except ValueError as error:
        print(json.dumps(str(error)))
"""


def npy_header(shape, fortran=False):
    header = {"descr": "<u2", "fortran_order": fortran, "shape": shape}
    np.lib.format.write_array_header_1_0(file := io.BytesIO(), header)
    return file.getvalue()


def fff_claiming(at, code, *values, coding="raw"):
    data = bytearray(block(STACK[0], coding, floats=None))
    struct.pack_into(code, data, at, *values)
    return bytes(data)


FILES = {
    "wide.fff": (fff_claiming(194, "<2H", 65535, 65535), "65535x65535"),
    "wide.jpg": (jpeg(fff_claiming(194, "<2H", 65535, 65535)), "65535x65535"),
    "short.fff": (fff_claiming(194, "<2H", 8000, 8000), "ends inside a frame"),
    "png.fff": (fff_claiming(194, "<2H", 8000, 8000, coding="png"), "not of the size"),
    "directory.fff": (fff_claiming(28, ">I", 2**32 - 1), "header is damaged"),
    "wide.npy": (npy_header((10**6, 10**6)), "1000000x1000000"),
    "long.npy": (npy_header((10**12, 480, 640)), "truncated"),
    "fortran.npy": (npy_header((10**9, 480, 640), True), "truncated"),
    "wide.pgm": (b"P5 99999 99999 65535\n", "99999x99999"),
    "short.pgm": (b"P5 8000 8000 65535\n12", "truncated"),
    "text.pgm": (b"P2 8000 8000 65535\n12", "truncated"),
    "wide.y4m": (b"YUV4MPEG2 W16000 H16000 F25:1 Cmono\nFRAME\n", "16000x16000"),
    "line.csv": (b"20.5," * 2_000_000, "line of over"),
    "wide.xvi": (
        struct.pack("<10I4B2I", 2, 1, 9, 16, 10**5, 10**5, *[0] * 5, 1, 2, 0, 0, 0),
        "100000x",
    ),
}


def test_each_is_refused_for_its_own_cause_under_a_memory_cap(tmp_path):
    pytest.importorskip("resource", reason="Windows has no limit on a process's memory")
    for name, (content, _) in FILES.items():
        (tmp_path / name).write_bytes(content)
    command = [sys.executable, "-c", READ_UNDER_A_CAP, *(tmp_path / name for name in FILES)]
    lines = subprocess.run(command, capture_output=True, check=True, timeout=60).stdout.splitlines()
    for (name, (_, cause)), line in zip(FILES.items(), lines, strict=True):
        message = json.loads(line)
        assert name in message
        assert cause in message
