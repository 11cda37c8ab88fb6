"""The part of the spectrum that images come from."""

from enum import StrEnum


class Band(StrEnum):
    """Selects the normalisation and the models."""

    THERMAL = "thermal"
    VISIBLE = "visible"
