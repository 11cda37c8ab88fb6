"""Gathers frames for the detector to learn from, and trains or adapts it."""
