"""The outcome of one check."""

from dataclasses import dataclass
from enum import StrEnum


class Verdict(StrEnum):
    OK = "ok"
    WARNING = "warning"
    PROBLEM = "problem"
    """Frames are lost or wrong."""


@dataclass(frozen=True)
class Finding:
    check: str
    verdict: Verdict
    detail: str
    advice: str = ""
    linux: str = ""
    windows: str = ""
