"""Frames and images kept in files."""
