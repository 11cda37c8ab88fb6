"""Labelled crops, as training and evaluation take them."""

from enum import StrEnum


class Role(StrEnum):
    TRAIN = "train"
    GALLERY = "gallery"
    PROBE = "probe"
