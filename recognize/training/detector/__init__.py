"""Trains both stages of the detector from labelled frames."""
