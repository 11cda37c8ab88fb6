import numpy as np
from hypothesis import HealthCheck, settings

from drivers.locator import open_camera
from drivers.stream import FrameStream

STACK = np.random.default_rng(0).integers(65536, size=(12, 24, 32), dtype=np.uint16)
reusing_tmp_path = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def play(path, **options):
    with open_camera(str(path), **options) as camera:
        return camera, list(FrameStream(camera))


def same(played, stack):
    return np.array_equal([frame.counts for frame in played], stack)


def plays_or_is_named(path):
    """Whatever the damage, a file gives frames of one size or a message that names it."""
    try:
        camera, played = play(path)
    except ValueError as error:
        return path.name in str(error)
    return {frame.counts.shape for frame in played} == {(camera.info.height, camera.info.width)}


def damaged(data, changes):
    data = bytearray(data)
    for at, byte in changes.items():
        data[at % len(data)] = byte
    return data
