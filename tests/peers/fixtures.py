"""Real GenICam peers for any test. Those on a network need Linux and the right to unshare it."""

import shutil
import subprocess
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.peers import aravis
from tests.peers.network import CAMERA, HOST, TOOLS, Network, can_isolate
from tests.prerequisites import require


@pytest.fixture(autouse=True)
def no_installed_producers(monkeypatch):
    monkeypatch.delenv("GENICAM_GENTL64_PATH", raising=False)


@pytest.fixture(scope="session")
def namespaces():
    require(can_isolate(), f"needs root on Linux, with {', '.join(TOOLS)}, for network namespaces")
    require(find_spec("viva_genicam"), "needs viva-genicam, which this platform lacks")
    require(aravis.is_installed(), f"needs {aravis.LIBRARY}")
    with closing(Network()) as network:
        yield network


@pytest.fixture
def network(namespaces):
    """The test runs at one end of a cable, with nothing at the other yet."""
    with namespaces.entered() as network:
        yield network


@pytest.fixture
def gobi(network, tmp_path):
    return network.start("gobi", tmp_path, "GOBI-7")


@pytest.fixture(scope="session")
def viky():
    """The producer that genicam ships: three virtual cameras, on no network."""
    require(spec := find_spec("genicam"), "needs genicam, which this platform lacks")
    return Path(spec.origin).with_name("viky.cti")


@pytest.fixture(scope="session")
def producer(namespaces, viky, tmp_path_factory):
    require(shutil.which("cc"), "needs a C compiler")
    cti = tmp_path_factory.mktemp("producer") / "aravis.cti"
    source = Path(__file__).with_name("producer.c")
    addresses = [f'-DHOST="{HOST}"', f'-DCAMERA="{CAMERA}"']
    libraries = [
        f"-l:{name}" for name in (aravis.LIBRARY, "libgio-2.0.so.0", "libgobject-2.0.so.0")
    ]
    subprocess.run(
        ["cc", "-shared", "-fPIC", *addresses, source, "-o", cti, *libraries], check=True
    )
    return cti
