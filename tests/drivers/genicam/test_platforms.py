"""The camera libraries have no build for some platforms, where all else must still work."""

import subprocess
import sys
from importlib.metadata import requires

from packaging.requirements import Requirement


def test_arm_linux_installs_without_viva_genicam():
    (viva,) = (Requirement(each) for each in requires("thermear") if each.startswith("viva"))
    assert viva.marker.evaluate({"sys_platform": "linux", "platform_machine": "x86_64"})
    assert not viva.marker.evaluate({"sys_platform": "linux", "platform_machine": "aarch64"})


def test_no_camera_library_is_loaded_until_its_transport_is_used():
    script = (
        "import sys, thermear.cli.main; import drivers.genicam.camera;"
        "assert not {'viva_genicam', 'harvesters', 'genicam'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
