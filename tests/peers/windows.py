"""Imposes on Linux what Windows does differently. Use it as `pytest -p tests.peers.windows`.

By Microsoft's and Python's documentation: a file that is open cannot be renamed or deleted, nor
can its folder be renamed; `rename` replaces nothing; some characters are in no file's name; text
is not UTF-8 unless that is asked for; and POSIX's signals and `fork` do not exist.
"""

import builtins
import io
import os
import re
import signal
import sys
from contextlib import suppress
from pathlib import Path

from tests import prerequisites

_FORBIDDEN = re.compile(r'[<>:"|?*\x00-\x1f]|[ .]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.I)
_open, _rename = io.open, os.rename


def _open_files():
    for handle in Path("/proc/self/fd").iterdir():
        with suppress(OSError):
            if handle.is_file():
                yield handle.readlink()


def _absolute(path, folder_handle):
    start = Path.cwd() if folder_handle in (None, -1) else Path(f"/proc/self/fd/{folder_handle}")
    path = start / os.fsdecode(path)
    return path.parent.resolve() / path.name


def _require_closed(path):
    # On Windows, filelock itself allows for a lock's file being open.
    if path.suffix != ".lock" and any(file.is_relative_to(path) for file in _open_files()):
        raise PermissionError(13, "The file is being used by another process", str(path))


def _require_legal(path):
    if isinstance(path, int):
        return
    if _FORBIDDEN.search(name := Path(os.fsdecode(path)).name) and name != "..":
        raise OSError(22, "The file name is not valid", path)


def _audit(event, arguments):
    if event == "os.remove":
        _require_closed(_absolute(*arguments))
    elif event == "os.rename":
        source, target, source_folder, target_folder = arguments
        _require_legal(target)
        _require_closed(_absolute(source, source_folder))
        _require_closed(target := _absolute(target, target_folder))
        if target.is_dir():
            raise PermissionError(13, "Access is denied", str(target))
    elif event == "os.mkdir" or (event == "open" and arguments[2] & os.O_CREAT):
        _require_legal(arguments[0])


def _open_as_windows(
    file, mode="r", buffering=-1, encoding=None, errors=None, newline=None, **more
):
    if "b" not in mode:
        encoding = "cp1252" if encoding in (None, "locale") else encoding
        newline = "\r\n" if newline is None and "r" not in mode else newline
    return _open(file, mode, buffering, encoding, errors, newline, **more)


def _rename_as_windows(source, target, **folders):
    if os.path.lexists(target):
        raise FileExistsError(17, "Cannot create a file when that file already exists", target)
    _rename(source, target, **folders)


def pytest_sessionstart():
    prerequisites.IS_POSIX = False
    for name in ("SIGKILL", "SIGSTOP", "SIGCONT", "SIGHUP", "SIGUSR1", "SIGALRM"):
        delattr(signal, name)
    for name in ("fork", "killpg", "geteuid"):
        delattr(os, name)
    builtins.open = io.open = _open_as_windows
    io.text_encoding = lambda encoding, *_: encoding or "locale"
    os.rename = _rename_as_windows
    sys.addaudithook(_audit)
