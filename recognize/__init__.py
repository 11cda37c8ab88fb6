"""Arrays in, answers out: detection, descriptors, matching, decisions, evaluation and training."""

import lazy_loader

# The two names that users' own descriptors need.
__getattr__, __dir__, __all__ = lazy_loader.attach(
    __name__, submod_attrs={"descriptors.catalogue": ["Descriptor", "register_descriptor"]}
)
