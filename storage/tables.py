"""Reads CSV files as people save them, and writes ones that spreadsheets open safely."""

import codecs
import csv
import io
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import chain, islice, repeat
from pathlib import Path

from storage.atomic import replacing

MAX_BYTES, MAX_ROWS, MAX_CELLS = 128 * 2**20, 1_000_000, 12_000_000
"""Of a table that is read whole. At these limits a manifest takes about 2 GB."""
MAX_LINE_CHARACTERS = 2**20
MAX_TITLE_ROWS = 50
SEPARATORS = ",;\t|"

# A spreadsheet runs such a cell. Leading apostrophes match too, so that escaping can be undone.
FORMULA = re.compile(r"'*\s*[=+\-@]")
# By decimal mark. Digits may be grouped by the other mark, a space or an apostrophe.
NUMBER = {
    mark: re.compile(
        rf"[+-]?(?=[{mark}]?\d)(\d*|[1-9]\d{{0,2}}([{other}\s'\u2019]\d{{3}})+)"
        rf"([{mark}]\d*)?([eE][+-]?\d+)?"
    )
    for mark, other in (".,", ",.")
}
PLAIN_NUMBER = re.compile(r"-?(\d{1,15}|0\.\d+|\d{1,15}\.(\d\d?|\d{4,}))")
"""Has one reading in any locale."""


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: dict[str, str]
    """Text by column, for every column of the table."""
    table: "Table" = field(repr=False, compare=False)

    def __getitem__(self, column: str) -> str:
        """The cell's text, which is empty too if the table lacks the column."""
        return self.cells.get(column, "")

    @property
    def place(self) -> str:
        """Where the row stands, to begin a message with."""
        return f"{self.table.path}, line {self.line}"

    def number(self, column: str) -> float:
        """With a decimal point or comma. `1,234` is read as the table's other numbers show."""
        if PLAIN_NUMBER.fullmatch(self[column]):
            return float(self[column])
        readings = _readings(self[column])
        if len(set(readings.values())) == 1:
            return readings.popitem()[1]
        if readings and self.table.decimal_mark:
            return readings[self.table.decimal_mark]
        problem = (
            "could be {:g} or {:g}. Save it without thousands separators, or with a fourth decimal"
            if readings
            else "is not a number"
        ).format(*readings.values())
        raise ValueError(f"{self.place}: {column} {self[column]!r} {problem}.")


@dataclass
class Table:
    path: Path
    separator: str
    columns: list[str]
    """In lower case, with underscores for spaces."""
    rows: list[Row] = field(default_factory=list)

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    @cached_property
    def decimal_mark(self) -> str | None:
        """The mark that the unambiguous numbers use, or else the one that the separator implies."""
        cells = {cell for row in self.rows for cell in row.cells.values()}
        readings = [_readings(cell) for cell in cells if "," in cell or "." in cell]
        if certain := {mark for reading in readings if len(reading) == 1 for mark in reading}:
            return certain.pop() if len(certain) == 1 else None
        written = {mark for cell in cells for mark in ".," if mark in cell and _readings(cell)}
        usual = "," if self.separator == ";" else "."
        return usual if written == {usual} else None


def read_table(path: Path, required_columns: Sequence[str]) -> Table:
    """The rows under the first line that names the required columns. Empty rows are dropped."""
    if path.is_file() and path.stat().st_size > MAX_BYTES:
        raise ValueError(f"{path} is larger than the {MAX_BYTES >> 20} MB that a table may be.")
    columns = read_columns(path, required_columns)
    most = min(MAX_ROWS, MAX_CELLS // len(columns))
    if sum(1 for line in _lines(path) if line.strip(f"{SEPARATORS} \r\n")) > most + 1:
        raise ValueError(
            f"{path} has more than the {most:,} rows that a table of {len(columns)} columns may "
            "have. Split it."
        )
    [table] = read_in_parts(path, required_columns, most + 1)
    return table


def read_columns(path: Path, required_columns: Sequence[str]) -> list[str]:
    return [name for name in _find_header(path, required_columns)[2] if name]


def read_in_parts(
    path: Path, required_columns: Sequence[str], rows: int = 20_000
) -> Iterator[Table]:
    """A file of any length, as tables of so many rows."""
    separator, header_line, header = _find_header(path, required_columns)
    table = Table(path, separator, [name for name in header if name])
    if twice := [name for name, count in Counter(table.columns).items() if count > 1]:
        raise ValueError(f"{path}, line {header_line}: the column {min(twice)!r} stands twice.")
    text_of = lru_cache(2**14)(_unescape)  # cells that repeat are held once
    for line, cells in _split(path, _lines(path), separator):
        if line <= header_line or not any(cells):
            continue
        if _column_name(cells[0]) == header[0] and list(map(_column_name, cells)) == header:
            continue  # two files were joined
        if any(cells[len(header) :]):
            raise ValueError(
                f"{path}, line {line}: there are {len(cells)} cells under {len(header)} columns. "
                f"Put quotes around any cell that holds {separator!r}."
            )
        if len(table) == rows:
            yield table
            table = Table(path, separator, table.columns)
        named = dict(zip(header, chain(map(text_of, cells), repeat("")), strict=False))
        named.pop("", None)
        table.rows.append(Row(line, named, table))
    yield table


def write_table(path: Path, columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> None:
    """Replace the file, whole or not at all."""
    with replacing(path) as file:
        file.writelines(table_chunks(columns, rows))


def table_chunks(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> Iterator[bytes]:
    """A CSV file, piece by piece. None and absent values leave their cell empty.

    Text that a spreadsheet would run gets a leading apostrophe, which `read_table` takes off.
    """
    yield codecs.BOM_UTF8  # without it, Excel reads the local code page
    lines = chain([columns], (map(row.get, columns) for row in rows))
    while batch := [[*map(_escape, line)] for line in islice(lines, 1000)]:
        csv.writer(text := io.StringIO()).writerows(batch)
        yield text.getvalue().encode()


def _lines(path: Path) -> Iterator[str]:
    if not path.is_file():
        raise FileNotFoundError(f"There is no file {path}.")
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            while line := file.readline(MAX_LINE_CHARACTERS):
                if len(line) == MAX_LINE_CHARACTERS:
                    raise ValueError(f"{path} has a line of a million characters. Is it a table?")
                yield line
    except UnicodeDecodeError as error:
        raise ValueError(f'{path} is not UTF-8 text. Save it as "CSV UTF-8".') from error


def _split(path: Path, lines: Iterable[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each record's first line and its trimmed cells."""
    ended = False

    def and_one_more() -> Iterator[str]:
        """Only a quote that is never closed draws the added line into a record."""
        nonlocal ended
        yield from lines
        ended = True
        yield "\n"

    reader = csv.reader(and_one_more(), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if cells and ended:
                raise csv.Error("the file ends inside a cell")
            yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise ValueError(f"{path}, line {line}: {error}. Is a quote left open?") from error


def _find_header(path: Path, required: Sequence[str]) -> tuple[str, int, list[str]]:
    """The separator, line and names that give the most required columns, soonest and widest."""
    lines = [*islice(_lines(path), MAX_TITLE_ROWS + 1)]
    candidates = []
    for separator in SEPARATORS:
        with suppress(ValueError):  # a wrong separator can leave a quote open
            for line, cells in _split(path, lines, separator):
                if any(cells):
                    candidates.append((separator, line, [_column_name(cell) for cell in cells]))
    if not candidates:
        raise ValueError(
            f"{path} is empty, or no table. It needs the columns {', '.join(required)}."
        )
    separator, line, header = max(
        candidates, key=lambda found: (len({*required} & {*found[2]}), -found[1], len(found[2]))
    )
    if missing := [name for name in required if name not in header]:
        raise ValueError(
            f"{path} has no column {' or '.join(map(repr, missing))}. "
            f"Its line {line} names: {', '.join(header)[:200]}."
        )
    return separator, line, header


def _column_name(cell: str) -> str:
    return "_".join(_unescape(cell).lower().split())


def _readings(text: str) -> dict[str, float]:
    """The finite numbers that the text could spell, by decimal mark."""
    text = text.replace("\N{MINUS SIGN}", "-")
    values = {
        mark: float(re.sub(rf"[^\deE+\-{mark}]", "", text).replace(",", "."))
        for mark, pattern in NUMBER.items()
        if pattern.fullmatch(text)
    }
    return {mark: value for mark, value in values.items() if math.isfinite(value)}


def _escape(value: object) -> str:
    text = "" if value is None else str(value)
    return f"'{text}" if FORMULA.match(text) and not NUMBER["."].fullmatch(text) else text


def _unescape(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell
