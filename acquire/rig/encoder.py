"""A chair encoder's log, and laying it over a take."""

import hashlib
import math
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import product
from pathlib import Path
from typing import Self

import numpy as np

from acquire.rig.takes import Take
from recognize.sweep.angles import Degrees
from recognize.sweep.sweep import SweepFrame
from storage.atomic import replacing
from storage.tables import Row, Table, read_table

_TIME_COLUMNS, _ANGLE_COLUMNS = (
    ("time", "time_s", "time_(s)"),
    ("angle", "angle_deg", "angle_(deg)"),
)
_LONGEST_SILENCE_S, _STANDING_DEG = 1.0, 2.0
_AGREEING_DEG, _MOVED_FIT_DEG, _CONFLICTING_DEG = 2.0, 10.0, 15.0
_SLIDE_STEP_S, _LONGEST_LOG_S = 0.02, 600.0
_UNIX_TIME_S = 1e9


@dataclass(frozen=True)
class EncoderLog:
    path: Path
    times_s: Degrees
    """Unix time, or seconds from any zero."""
    angles_deg: Degrees

    @classmethod
    def read(cls, path: Path) -> Self:
        table, time, angle = open_log(path)
        if len(table) < 2:
            raise ValueError(f"{path} has fewer than two readings.")
        times_s = np.array([_seconds(row, time) for row in table])
        angles_deg = np.array([row.number(angle) for row in table])
        if len(np.unique(times_s)) < len(times_s) / 3:
            raise ValueError(
                f"{path} gives many readings the same time. Were the times rounded, as by a "
                "spreadsheet? Use the logger's own file."
            )
        order = np.argsort(times_s, kind="stable")
        # One that reads 359° just before the left profile means -1°.
        angles_deg = np.unwrap(angles_deg[order], period=360)
        angles_deg -= 360 * np.round((np.median(angles_deg) - 90) / 360)
        if times_s.min() < _UNIX_TIME_S and np.ptp(times_s) > _LONGEST_LOG_S:
            raise ValueError(
                f"{path} spans {np.ptp(times_s):g} s. Give times in seconds, not milliseconds, and "
                f"give a log of more than {_LONGEST_LOG_S:g} s in Unix time or ISO 8601."
            )
        return cls(path, times_s[order], angles_deg)

    def copy_into(self, folder: Path, take: Take) -> Take:
        """The take with this log in use. No other log is overwritten."""
        content = self.path.read_bytes()
        checksum = hashlib.sha256(content).hexdigest()
        name = f"encoder-{checksum[:8]}.csv"
        with replacing(folder / name) as file:
            file.write(content)
        return take.changed(encoder=name, files=take.files | {name: checksum})

    def measure(self, sweep: list[SweepFrame], estimated_deg: Degrees) -> tuple[Degrees, list[str]]:
        """Each frame's angle, NaN where the log is silent, and any warning.

        Seconds count from the first frame, unless the images show that the log's zero is elsewhere.
        """
        at_s = np.array([frame.camera_time_s for frame in sweep]) - sweep[0].camera_time_s
        warnings = []
        if self.times_s[0] >= _UNIX_TIME_S:
            # Frames arrive late by a varying time, and never early.
            at_s += min(np.array([frame.host_time_s for frame in sweep]) - at_s)
        elif not np.isnan(estimated_deg).all():
            shifts_s = np.arange(self.times_s[0] - at_s[-1], self.times_s[-1], _SLIDE_STEP_S)
            misfits = [self._misfit_deg(at_s + shift, estimated_deg) for shift in shifts_s]
            unmoved_deg = self._misfit_deg(at_s, estimated_deg)
            if min(misfits) < min(unmoved_deg - _AGREEING_DEG, _MOVED_FIT_DEG):
                at_s += shifts_s[np.argmin(misfits)]
                warnings.append(
                    f"By the images, the first frame lies at {at_s[0]:.2f} s of {self.path.name}, "
                    "not at 0 s. The log was moved to fit."
                )
        measured_deg = self._angles_at(at_s)
        if np.isnan(measured_deg).all():
            raise ValueError(f"{self.path} has no reading from the time of this take.")
        apart_deg = np.abs(measured_deg - estimated_deg)
        if not np.isnan(apart_deg).all() and np.nanmean(apart_deg) > _CONFLICTING_DEG:
            raise ValueError(
                f"{self.path} is {np.nanmean(apart_deg):.0f}° from what the images show. Is it "
                "this take's log, in degrees, with 0 at the left profile and 180 at the right?"
            )
        return measured_deg, warnings

    def _misfit_deg(self, at_s: Degrees, estimated_deg: Degrees) -> float:
        """Infinite unless the two share most of the turn, since any sliver can be made to fit."""
        logged_deg = self._angles_at(at_s)
        shared = np.isfinite(logged_deg)
        least_deg = 0.8 * min(np.ptp(self.angles_deg), np.ptp(estimated_deg))
        if (
            not shared.any()
            or min(map(np.ptp, (logged_deg[shared], estimated_deg[shared]))) < least_deg
        ):
            return math.inf
        return float(np.abs(logged_deg - estimated_deg)[shared].mean())

    def _angles_at(self, at_s: Degrees) -> Degrees:
        before = (np.searchsorted(self.times_s, at_s) - 1).clip(0, len(self.times_s) - 2)
        # Some encoders log only changes, so silence is no gap while the chair stands.
        known = (np.diff(self.times_s) <= _LONGEST_SILENCE_S) | (
            np.abs(np.diff(self.angles_deg)) <= _STANDING_DEG
        )
        angles_deg = np.interp(at_s, self.times_s, self.angles_deg, np.nan, np.nan)
        return np.where(known[before], angles_deg, np.nan)


def open_log(path: Path) -> tuple[Table, str, str]:
    """The table, and what it calls its time and its angle."""
    usual, *others = product(_TIME_COLUMNS, _ANGLE_COLUMNS)
    try:
        return read_table(path, usual), *usual
    except ValueError:
        for columns in others:
            with suppress(ValueError):
                return read_table(path, columns), *columns
        raise


def _seconds(row: Row, column: str) -> float:
    if ":" not in row[column]:
        return row.number(column)
    try:
        return datetime.fromisoformat(row[column]).timestamp()
    except ValueError as error:
        raise ValueError(
            f"{row.place}: {column} {row[column]!r} is neither seconds nor a date and time such as "
            "2026-05-04T13:20:07.25. A spreadsheet may have reformatted the column."
        ) from error
