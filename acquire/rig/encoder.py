"""A log of the chair's angles, by time or by frame. It is believed over the images."""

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
from recognize.ears import Side
from recognize.sweep.angles import Degrees, off_profile_deg
from recognize.sweep.sweep import SweepFrame, subjects_ears
from storage.atomic import replacing
from storage.tables import Row, Table, read_table

_TIME_COLUMNS = ("time", "time_s", "time_(s)", "frame")
_ANGLE_COLUMNS = ("angle", "angle_deg", "angle_(deg)")
_LONGEST_SILENCE_S, _STANDING_DEG = 1.0, 2.0
_AGREEING_DEG, _DISAGREEING_DEG, _OUT_OF_SIGHT_DEG = 4.0, 10.0, 100.0
_SLIDE_STEP_S, _LONGEST_LOG_S = 0.02, 600.0
_UNIX_TIME_S = 1e9


@dataclass(frozen=True)
class EncoderLog:
    path: Path
    times: Degrees
    """Unix time, seconds from any zero, or else frame numbers."""
    angles_deg: Degrees
    by_frame: bool

    @classmethod
    def read(cls, path: Path) -> Self:
        table, time, angle = open_log(path)
        if len(table) < 2:
            raise ValueError(f"{path} has fewer than two readings.")
        times = np.array([_seconds(row, time) for row in table])
        if len(np.unique(times)) < len(times) / 3:
            raise ValueError(
                f"{path} gives many readings the same time. Were the times rounded, as by a "
                "spreadsheet? Use the logger's own file."
            )
        if time != "frame" and times.min() < _UNIX_TIME_S and np.ptp(times) > _LONGEST_LOG_S:
            raise ValueError(
                f"{path} spans {np.ptp(times):g} s. Give times in seconds, not milliseconds, and "
                f"give a log of more than {_LONGEST_LOG_S:g} s in Unix time or ISO 8601."
            )
        order = np.argsort(times, kind="stable")
        # One that reads 359° just before the left profile means -1°.
        angles_deg = np.unwrap(np.array([row.number(angle) for row in table])[order], period=360)
        angles_deg -= 360 * np.round((np.median(angles_deg) - 90) / 360)
        return cls(path, times[order], angles_deg, time == "frame")

    def copy_into(self, folder: Path, take: Take) -> Take:
        """The take with this log in use. No other log is overwritten."""
        checksum = hashlib.sha256(content := self.path.read_bytes()).hexdigest()
        with replacing(folder / (name := f"encoder-{checksum[:8]}.csv")) as file:
            file.write(content)
        return take.changed(encoder=name, files=take.files | {name: checksum})

    def measure(
        self, sweep: list[SweepFrame], estimated_deg: Degrees, keeps_time: bool = True
    ) -> tuple[Degrees, list[str]]:
        """Each frame's angle, NaN where the log is silent, and any warnings.

        Seconds count from the first frame, unless the images show that the log's zero is elsewhere.
        Stills keep no time, so they take a reading each if there are as many.
        """
        at = np.array([frame.camera_time_s for frame in sweep]) - sweep[0].camera_time_s
        name, warnings = self.path.name, []
        if self.by_frame:  # from 1, unless the log begins at 0
            at = np.array([frame.number for frame in sweep], float) - (self.times[0] == 0)
        elif not keeps_time and len(sweep) == len(self.times):
            at = self.times
        elif self.times[0] >= _UNIX_TIME_S:  # frames arrive late by a varying time, and never early
            at += min(np.array([frame.host_time_s for frame in sweep]) - at)
        elif not np.isnan(estimated_deg).all():
            shifts_s = np.arange(self.times[0] - at[-1], self.times[-1], _SLIDE_STEP_S)
            misfits = [self._misfit_deg(at + shift, estimated_deg) for shift in shifts_s]
            unmoved_deg = self._misfit_deg(at, estimated_deg)
            if min(misfits) < min(unmoved_deg / 2, unmoved_deg - _AGREEING_DEG, _DISAGREEING_DEG):
                at += shifts_s[np.argmin(misfits)]
                warnings.append(
                    f"By the images, the first frame lies at {at[0]:.2f} s of {name}, not at 0 s. "
                    "The log was moved to fit."
                )
        measured_deg = self._angles_at(at)
        if not (logged := np.isfinite(measured_deg)).any():
            raise ValueError(f"{self.path} has no reading from the time of this take.")
        for side in Side:
            seen = [i for i, ear in subjects_ears(sweep).items() if ear.side is side and logged[i]]
            angle_deg = float(np.median(measured_deg[seen])) if len(seen) > 1 else math.nan
            if abs(off_profile_deg(angle_deg, side)) > _OUT_OF_SIGHT_DEG:
                raise ValueError(
                    f"{self.path} says {angle_deg:.0f}° where the {side} ear shows. Is it this "
                    "take's log, in degrees, with 0 at the left profile and 180 at the right?"
                )
        if (apart_deg := np.abs(measured_deg - estimated_deg)[logged].mean()) > _DISAGREEING_DEG:
            warnings.append(
                f"{name} is used, though it is {apart_deg:.0f}° from the images' angles."
            )
        return measured_deg, warnings

    def _misfit_deg(self, at_s: Degrees, estimated_deg: Degrees) -> float:
        """Infinite unless the two share most of the turn, since any sliver can be made to fit."""
        shared = np.isfinite(logged_deg := self._angles_at(at_s))
        both = np.array([logged_deg, estimated_deg])[:, shared]
        least_deg = 0.8 * min(np.ptp(self.angles_deg), np.ptp(estimated_deg))
        is_enough = shared.any() and np.ptp(both, axis=1).min() >= least_deg
        return float(np.abs(both[0] - both[1]).mean()) if is_enough else math.inf

    def _angles_at(self, at: Degrees) -> Degrees:
        intervals = np.diff(self.times)
        # Some encoders log only changes, so silence is no gap while the chair stands.
        known = intervals <= max(_LONGEST_SILENCE_S, 1.5 * float(np.median(intervals)))
        known |= np.abs(np.diff(self.angles_deg)) <= _STANDING_DEG
        before = (np.searchsorted(self.times, at) - 1).clip(0, len(intervals) - 1)
        within = np.abs(at - at.clip(self.times[0], self.times[-1])) < _SLIDE_STEP_S / 2
        return np.where(known[before] & within, np.interp(at, self.times, self.angles_deg), np.nan)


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
