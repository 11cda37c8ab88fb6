"""From raw counts to clean, comparable images and, where calibrated, temperatures."""

import lazy_loader

# The public names are listed in __init__.pyi and imported on first use, so commands start quickly.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
