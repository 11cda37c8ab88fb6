"""Finds ears: a Haar cascade proposes, and a small network checks and refines."""
