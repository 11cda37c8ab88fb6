"""Aravis's fake GigE Vision camera, as it comes."""

import ctypes
from ctypes import byref, c_uint32, c_void_p
from functools import cache

from tests.peers.network import CAMERA, serve

LIBRARY = "libaravis-0.8.so.0"
WIDTH, HEIGHT, ACQUISITION, PIXEL_FORMAT, TRIGGER_MODE = 0x100, 0x104, 0x124, 0x128, 0x300
FRAME_PERIOD_US, MAC_LOW = 0x138, 0x000C
FillPattern = ctypes.CFUNCTYPE(None, c_void_p, c_void_p, *[c_uint32] * 3)


@cache
def _library():
    return ctypes.CDLL(LIBRARY)


def call(function, *arguments, returns=c_void_p):
    """Call into Aravis. Pointers come back as `c_void_p`, ready to be passed on."""
    entry = getattr(_library(), f"arv_{function}")
    entry.restype = returns
    result = entry(*arguments)
    return c_void_p(result) if returns is c_void_p else result


def is_installed():
    try:
        return bool(_library())
    except OSError:
        return False


class AravisCamera:
    def __init__(self, serial="GV01", xml_path=None, address=CAMERA):
        self._server = call("gv_fake_camera_new_full", address.encode(), serial.encode(), xml_path)
        self._camera = call("gv_fake_camera_get_fake_camera", self._server)

    def leave_the_network(self):
        objects = ctypes.CDLL("libgobject-2.0.so.0")
        objects.g_object_ref(self._camera)  # Its registers may still be read.
        objects.g_object_unref(self._server)

    def draw_with(self, draw):
        """`draw()` gives each frame's bytes."""

        def fill(buffer, *_):
            data, size = draw(), ctypes.c_size_t()
            target = call("buffer_get_data", c_void_p(buffer), byref(size))
            pixel_bits = self.peek(PIXEL_FORMAT) >> 16 & 0xFF
            ctypes.memmove(target, data.ctypes.data, data.size * pixel_bits // 8)

        self._fill = FillPattern(fill)
        call("fake_camera_set_fill_pattern", self._camera, self._fill, None)

    def peek(self, address):
        value = c_uint32()
        call("fake_camera_read_register", self._camera, address, byref(value))
        return value.value

    def poke(self, address, value):
        call("fake_camera_write_register", self._camera, address, c_uint32(value))

    def is_controlled(self):
        return bool(self.peek(0x0A00))


if __name__ == "__main__":
    serve(AravisCamera())
