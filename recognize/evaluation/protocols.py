"""The names of protocols and kinds of image, kept apart so that `--help` need not load NumPy."""

from enum import StrEnum


class Protocol(StrEnum):
    ROLES = "roles"
    SUBJECT_DISJOINT = "subject-disjoint"
    PAPER = "paper"
    CROSS_SESSION = "cross-session"
    OPEN_SET = "open-set"
    TIME = "time"


class ImageKind(StrEnum):
    """What an image with no box shows."""

    FRAMES = "frames"
    EARS = "ears"
