"""Labelled ear images on disk: manifests, and the crops that they name."""
