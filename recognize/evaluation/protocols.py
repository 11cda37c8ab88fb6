"""The protocols' names, apart from their work so that `--help` need not load NumPy."""

from enum import StrEnum


class Protocol(StrEnum):
    ROLES = "roles"
    SUBJECT_DISJOINT = "subject-disjoint"
    PAPER = "paper"
    CROSS_SESSION = "cross-session"
    OPEN_SET = "open-set"
    TIME = "time"
