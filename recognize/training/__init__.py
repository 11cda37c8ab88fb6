"""Makes matchers and detectors from labelled arrays."""
