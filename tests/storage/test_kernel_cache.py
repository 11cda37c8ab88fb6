import os
import subprocess
import sys

import pytest

from tests.peers.network import ROOT, can_isolate
from tests.prerequisites import require

READ_ONLY = 'mount --bind -o ro "$0" "$0"; cd "$0"; exec "$@"'
COMPILE = "import thermear, numpy, calibration.border as b; b.hide_border(numpy.ones((9, 9), 'u2'))"


@pytest.mark.parametrize("mode", [None, 0o777], ids=["new", "open to others"])
def test_a_read_only_install_and_home_compile_into_a_private_folder(tmp_path, mode):
    require(can_isolate(), "needs root on Linux, for a read-only mount of its own")
    usual = tmp_path / f"thermear-{os.getuid()}"
    if mode:
        usual.mkdir()
        usual.chmod(mode)
    environment = {"PATH": os.environ["PATH"], "HOME": ROOT / "no home", "TMPDIR": tmp_path}
    command = ["unshare", "-m", "sh", "-ec", READ_ONLY, ROOT, sys.executable, "-c", COMPILE]
    subprocess.run(command, env=environment, check=True)
    [folder] = {index.parents[1] for index in tmp_path.rglob("*.nbi")}
    assert (folder == usual, folder.stat().st_mode & 0o777) == (not mode, 0o700)
