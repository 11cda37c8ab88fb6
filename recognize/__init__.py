"""Arrays in, answers out: detection, descriptors, matching, decisions, evaluation and training."""

from typing import Any

__all__ = ["Descriptor", "register_descriptor"]


def __getattr__(name: str) -> Any:
    """The two names that users' own descriptors need, imported only when asked for."""
    if name not in __all__:
        raise AttributeError(name)
    from recognize.descriptors import catalogue

    return getattr(catalogue, name)
