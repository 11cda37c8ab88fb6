"""Reads a list of staff as spreadsheets and HR systems save it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from enum import StrEnum
from pathlib import Path
from typing import Any

from dateutil import parser

from storage.tables import Row, Table, read_columns, read_table
from thermear.site.store.people import Details

MAX_PEOPLE = 100_000
_HEADINGS = {
    "name": "name full_name employee_name display_name employee person",
    "given": "first_name firstname given_name forename",
    "family": "last_name lastname family_name surname",
    "badge": "badge badge_number badge_no badge_id card card_number card_no card_id",
    "first_day": "first_day start start_date hire_date valid_from from",
    "last_day": "last_day end end_date leaving_date termination_date valid_until valid_to until",
    "consent": "consent",
}
_DAYS = ("first_day", "last_day")
_EMPTY = {"", "-", "--", "\N{EN DASH}", "\N{EM DASH}", "n/a", "#n/a", "na", "none", "null"}
_REFUSED = {"no", "n", "false", "0", "refused", "withdrawn"}
_TIME = r"(?:[T ,]+\d\d?:\d\d.*)?"
_YEAR_FIRST = re.compile(rf"(\d{{4}})([-/.]?)(\d\d?)\2(\d\d?){_TIME}")
_YEAR_LAST = re.compile(rf"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{{4}}|\d\d){_TIME}")
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_AS_NUMBER = re.compile(r"\d([.,]\d+)?[eE]\+\d+|\d{1,3}([,.'\s]\d{3})+([.,]0+)?|\d+[.,]0+")
"""What a spreadsheet makes of a badge when it takes it for a quantity."""


class DateOrder(StrEnum):
    DAY_FIRST = "dmy"
    MONTH_FIRST = "mdy"


@dataclass(frozen=True)
class StaffList:
    rows: list[tuple[str, Details]]
    """Each with its place, for messages. An empty cell gives no detail."""
    ignored_columns: list[str]


def read_staff_list(path: Path, date_order: DateOrder | None = None) -> StaffList:
    """Dates such as 01/02/2027 are read as the list's other dates show, or else by `date_order`."""
    table = _read(path)
    if len(table) > MAX_PEOPLE:
        raise ValueError(f"{path} lists more than {MAX_PEOPLE:,} people. Split it.")
    columns = _columns(table)
    date_order = date_order or _order_shown(table, [columns[d] for d in _DAYS if d in columns])
    rows: list[tuple[str, Any]] = []
    for row in table:
        cells: dict[str, Any] = {
            meaning: row[column]
            for meaning, column in columns.items()
            if row[column]
            and (meaning not in (*_DAYS, "badge", "consent") or _is_given(row[column]))
        }
        if not cells:
            continue
        parts = [cells.pop(part, "") for part in ("given", "family")]
        cells.setdefault("name", " ".join(parts))
        if not any(letter.isalnum() for letter in cells["name"]):
            raise ValueError(f"{row.place}: there is no name.")
        for day in cells.keys() & _DAYS:
            cells[day] = _day(row, columns[day], date_order)
        if _AS_NUMBER.fullmatch(cells.get("badge", "")):
            raise ValueError(
                f"{row.place}: a spreadsheet has rewritten the badge {cells['badge']!r} as a "
                "number. Format that column as text, and save the list again."
            )
        if cells.get("consent", "").lower() in _REFUSED:
            cells["consent"] = None
        rows.append((row.place, cells))
    return StaffList(rows, [name for name in table.columns if name not in columns.values()])


def _read(path: Path) -> Table:
    for heading in f"{_HEADINGS['name']} {_HEADINGS['family']}".split():
        try:
            read_columns(path, [heading])
        except ValueError:
            continue
        return read_table(path, [heading])
    return read_table(path, ["name"])


def _columns(table: Table) -> dict[str, str]:
    """By meaning."""
    plain = {re.sub(r"\(.*\)|[\W_]+", " ", name).strip(): name for name in table.columns}
    plain = {"_".join(heading.split()): name for heading, name in plain.items()}
    columns = {}
    for meaning, headings in _HEADINGS.items():
        found = [plain[heading] for heading in headings.split() if heading in plain]
        if len(found) > 1 and meaning != "name":
            raise ValueError(f"{table.path} has both {found[0]!r} and {found[1]!r}. Rename one.")
        if found:
            columns[meaning] = found[0]
    has_parts = {"given", "family"} <= columns.keys()
    if has_parts and columns.get("name") in ("employee", "person"):  # probably their number
        del columns["name"]
    if "name" in columns and len(columns.keys() & {"given", "family"}) == 1:
        columns["family" if "given" in columns else "given"] = columns.pop("name")
    return columns


def _is_given(cell: str) -> bool:
    return cell.lower() not in _EMPTY


def _order_shown(table: Table, columns: Sequence[str]) -> DateOrder | None:
    """Only a number over 12 shows it. Dots are written day first everywhere."""
    dates = [found for row in table for c in columns if (found := _YEAR_LAST.fullmatch(row[c]))]
    orders = {DateOrder.DAY_FIRST for found in dates if int(found[1]) > 12 or found[2] == "."}
    orders |= {DateOrder.MONTH_FIRST for found in dates if int(found[3]) > 12}
    return orders.pop() if len(orders) == 1 else None


def _day(row: Row, column: str, order: DateOrder | None) -> date:
    readings = _readings(text := row[column], order)
    if len(readings) > 1:
        either = " or ".join(f"{day.day} {day:%B}" for day in sorted(readings))
        raise ValueError(
            f"{row.place}: {column} {text!r} could be {either}. "
            "Write dates as 2027-01-31, or give the date order."
        )
    if not readings:
        raise ValueError(f"{row.place}: {column} {text!r} is not a date. Write it as 2027-01-31.")
    return readings.pop()


def _readings(text: str, order: DateOrder | None) -> set[date]:
    if re.fullmatch(r"[2-7]\d{4}([.,]\d+)?", text):  # a date in a cell formatted as a number
        return {_SPREADSHEET_EPOCH + timedelta(int(text[:5]))}
    if (found := _YEAR_FIRST.fullmatch(text)) and (found[2] or len(found[3] + found[4]) == 4):
        triples = [(int(found[1]), int(found[3]), int(found[4]))]
    elif found := _YEAR_LAST.fullmatch(text):
        year = datetime.strptime(found[4], "%Y" if len(found[4]) == 4 else "%y").year
        first, second = int(found[1]), int(found[3])
        by_order = {DateOrder.DAY_FIRST: (second, first), DateOrder.MONTH_FIRST: (first, second)}
        triples = [(year, *by_order[one]) for one in DateOrder if order in (None, one)]
    else:
        return _in_words(text)
    days = set()
    for triple in triples:
        with suppress(ValueError):
            days.add(date(*triple))
    return days


def _in_words(text: str) -> set[date]:
    """With its month's English name, and no part left to a default."""
    defaults = (datetime(2000, 1, 1), datetime(2004, 3, 3))
    with suppress(ValueError, OverflowError):
        days = {parser.parse(text, default=day, ignoretz=True).date() for day in defaults}
        if len(days) == 1 and re.search("[A-Za-z]{3}", text):
            return days
    return set()
