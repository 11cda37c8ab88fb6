from contextlib import ExitStack

import pytest

from drivers.locator import open_camera
from tests.peers.network import CAMERA


@pytest.fixture
def opened():
    """Opens cameras, and closes them after the test."""
    with ExitStack() as stack:
        yield lambda *arguments: stack.enter_context(open_camera(*arguments))


@pytest.fixture(params=["gige", "gentl"])
def transport(request):
    return request.param


@pytest.fixture
def open_gobi(request, transport, gobi, opened):
    """Opens the test Gobi by each transport: in a small window, unless the query says otherwise."""
    cti = request.getfixturevalue("producer") if transport == "gentl" else None
    start = "gentl://" if cti else f"gige://{CAMERA}"
    return lambda query="": opened(f"{start}?settle_s=0.3&width=160&height=120&{query}", cti)


@pytest.fixture
def open_viva(network, opened):
    """Starts viva-genicam's fake and opens it. Returns the fake and the camera."""

    def start(query="", **fake):
        peer = network.start("viva", {"width": 160, "height": 120} | fake, loopback=True)
        return peer, opened(f"gige://127.0.0.1?{query}")

    return start
