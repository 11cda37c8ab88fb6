"""Aravis's fake GigE Vision camera, as it comes."""

import ctypes
from ctypes import byref, c_uint32, c_void_p
from functools import cache

from tests.peers.network import CAMERA, serve

LIBRARY = "libaravis-0.8.so.0"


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
    def __init__(self, serial="GV01", xml_path=None):
        self._server = call("gv_fake_camera_new_full", CAMERA.encode(), serial.encode(), xml_path)
        self._camera = call("gv_fake_camera_get_fake_camera", self._server)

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
