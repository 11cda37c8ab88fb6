"""Reads a column of dates as spreadsheets spell them, and never guesses between two readings."""

import re
from contextlib import suppress
from datetime import date, datetime

from storage.tables import Table

TIME_OF_DAY = re.compile(r"[T\s,]+\d{1,2}:\d\d.*")
CERTAIN = ["%Y %m %d"] + [
    pattern.format(month, year)
    for pattern in ("%d {} {}", "{} %d {}")
    for month in ("%b", "%B")
    for year in ("%Y", "%y")
]
BY_ORDER = {"day first": ["%d %m %Y", "%d %m %y"], "month first": ["%m %d %Y", "%m %d %y"]}


def read_dates(table: Table, column: str) -> dict[str, date]:
    """The date that each text in the column spells. `01/02/2024` follows the column's others."""
    rows = {row[column]: row for row in reversed(table.rows) if row[column]}
    readings = {text: _readings(text) for text in rows}
    orders = {order for found in readings.values() if len(found) == 1 for order in found}
    dates = {}
    for text, found in reversed(readings.items()):
        if len(set(found.values())) > 1 and len(orders) == 1:
            found = {order: found[order] for order in orders}
        possible = sorted(set(found.values()))
        if len(possible) != 1:
            problem = "could be {} or {}".format(*possible) if possible else "is not a date"
            raise ValueError(
                f"{rows[text].place}: {column} {text!r} {problem}. Write dates as YYYY-MM-DD."
            )
        dates[text] = possible[0]
    return dates


def _readings(text: str) -> dict[str, date]:
    day = TIME_OF_DAY.sub("", text)
    with suppress(ValueError):
        return dict.fromkeys(BY_ORDER, date.fromisoformat(day))
    words = " ".join(re.findall(r"[^\W_]+", day))
    found = {}
    for order, patterns in BY_ORDER.items():
        for pattern in CERTAIN + patterns:
            with suppress(ValueError):
                found[order] = datetime.strptime(words, pattern).date()
    # Nobody puts the month first between full stops.
    if "." in day and "day first" in found:
        return dict.fromkeys(BY_ORDER, found["day first"])
    return found
