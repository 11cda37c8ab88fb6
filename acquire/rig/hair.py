"""Apart from the other notes, so that the command line can list it without loading pydantic."""

from enum import StrEnum


class HairNote(StrEnum):
    NONE = "none"
    SHORT = "short"
    LONG = "long"
    TIED = "tied"
    COVERED = "covered"
