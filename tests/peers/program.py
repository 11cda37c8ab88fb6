"""Thermear as a process of its own, for whatever signals it."""

import signal
import subprocess
import sys
from contextlib import contextmanager
from functools import partial

from tests.prerequisites import require_posix

THERMEAR = [sys.executable, "-c", "from thermear.cli.main import main; main()"]


@contextmanager
def running(*arguments):
    require_posix("signals")
    # A run in the background would hand down an ignored Ctrl-C.
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*THERMEAR, *arguments], preexec_fn=heed_ctrl_c, **pipes) as program:
        try:
            yield program
        finally:
            program.kill()
