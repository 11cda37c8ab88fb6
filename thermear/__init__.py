"""Live thermal ear recognition. Start with `Site` and `open_camera`."""

import lazy_loader

from storage.kernel_cache import ensure_kernel_cache

ensure_kernel_cache()

# The public names are listed in __init__.pyi and imported on first use, so commands start quickly.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
