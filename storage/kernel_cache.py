"""Gives numba somewhere to keep compiled code when neither of its own places can be written."""

import os
import stat
import sys
import tempfile
from pathlib import Path


def ensure_kernel_cache() -> None:
    """To be called before numba is imported, which otherwise refuses every cached function.

    It tries the package's folder and then the user's cache. A service often may write to neither.
    """
    if sys.platform == "win32":  # A user's cache can always be written there.
        return
    if _is_writable(Path(__file__).with_name("__pycache__")):
        return
    from platformdirs import user_cache_path

    named = os.environ.get("NUMBA_CACHE_DIR")
    if _is_writable(Path(named) if named else user_cache_path("numba")):
        return
    folder = Path(tempfile.gettempdir(), f"thermear-{os.getuid()}")
    folder.mkdir(0o700, exist_ok=True)
    found = folder.lstat()
    # What is kept there is run, so it must be nobody else's.
    is_ours = found.st_uid == os.getuid() and found.st_mode == stat.S_IFDIR | 0o700
    os.environ["NUMBA_CACHE_DIR"] = str(folder) if is_ours else tempfile.mkdtemp("-thermear")


def _is_writable(folder: Path) -> bool:
    """Or could be made. A parent that may not be entered hides whether its folders exist."""
    nearest = next(
        path for path in (folder, *folder.absolute().parents) if os.access(path, os.F_OK)
    )
    return os.access(nearest, os.W_OK)
