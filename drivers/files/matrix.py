"""The tables of temperatures that thermal software exports: a cell a pixel, under any title."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TextIO

import numpy as np
from numpy.typing import NDArray

from drivers.files.picture import Header, Picture, Pictures
from drivers.files.pixels import require_sane_size
from drivers.files.radiometry import Unit

SUFFIXES = (".csv", ".tsv", ".txt", ".asc")
MAX_TITLE_LINES = 200
MAX_LINE_CHARACTERS = 1 << 17
_SEPARATORS = ";\t|, "
"""A comma or a space is the separator only if nothing before it fits."""
_LEAST_COLUMNS, _LEAST_COLUMNS_IN_A_FOLDER = 4, 32
_FRAME_LABEL = re.compile(r"[^\W\d]+ ?\d+:?")
# A degree sign in a Windows code page arrives as the replacement character.
_UNIT = re.compile(
    r"(?:[°º\ufffd]\s?|\bdeg(?:rees?)?\.?\s?|[(\[]|\bunits?\W+)([CFK])(?![\w:])"
    r"|\b(C)elsius|\b(F)ahrenheit|\b(K)elvin",
    re.IGNORECASE,
)
_UNIT_IN_A_CELL = re.compile(r"\s*[°º\ufffd]?\s?[CFK]\s*$", re.MULTILINE)


class _Row(NamedTuple):
    line: int
    values: NDArray[np.float32]
    after_title: bool
    after_blank: bool


def matrix_pictures(path: Path, max_pixels: int) -> Pictures:
    """Further frames follow a title, a label such as `Frame 2`, or an empty line."""
    with _open(path) as file:
        head = list(islice(_lines(file), MAX_TITLE_LINES))
        separator, columns = _layout(head)
        if columns < _LEAST_COLUMNS:
            raise ValueError('it holds no table of numbers. If it should, save it as "CSV UTF-8"')
        start = next(at for at, line in enumerate(head) if _fills(line, separator, columns))
        file.seek(0)
        rows = _rows(islice(enumerate(_lines(file), 1), start, None), separator)
        header, shape = None, None
        for values in _frames(rows, max_pixels):
            header = header or Header("temperature matrix", unit=_unit(head[: start + 2], values))
            if values.shape != (shape := shape or values.shape):
                raise ValueError(f"its first frame has {shape[0]} rows, and a later {len(values)}")
            yield Picture(path, values, header)


def holds_matrix(path: Path) -> bool:
    """Manifests and notes often lie beside images."""
    try:
        with _open(path) as file:
            head = file.read(MAX_LINE_CHARACTERS).splitlines()[:MAX_TITLE_LINES]
        return _layout(head)[1] >= _LEAST_COLUMNS_IN_A_FOLDER
    except (ValueError, OSError, csv.Error):
        return False


def _open(path: Path) -> TextIO:
    return path.open(encoding="utf-8-sig", errors="replace")


def _lines(file: TextIO) -> Iterator[str]:
    while line := file.readline(MAX_LINE_CHARACTERS):
        if len(line) == MAX_LINE_CHARACTERS:
            raise ValueError(f"it has a line of over {MAX_LINE_CHARACTERS:,} characters")
        yield line


def _layout(head: list[str]) -> tuple[str, int]:
    """The separator, and the number of columns that it gives."""
    longest = sorted(head, key=len)[-3:]
    for separator in _SEPARATORS:
        columns = max((_width(line, separator) for line in longest), default=0)
        if columns >= _LEAST_COLUMNS:
            return separator, columns
    return ",", 0


def _width(line: str, separator: str) -> int:
    """How many numbers a line holds, if it holds nothing else."""
    try:
        return len(_numbers(_cells(line, separator)[1]))
    except ValueError:
        return 0


def _fills(line: str, separator: str, columns: int) -> bool:
    """Whether the table may begin here. A first row with a bad cell is no title."""
    cells = _cells(line, separator)[1]
    return len(cells) >= columns - 1 and 2 * len(_non_numbers(cells)) < len(cells)


def _non_numbers(cells: list[str]) -> list[str]:
    odd = []
    for cell in cells:
        try:
            _numbers([cell])
        except ValueError:
            odd.append(cell)
    return odd


def _cells(line: str, separator: str) -> tuple[str, list[str]]:
    """A line's label, if it has one, and its other cells."""
    line = line.rstrip(f"{separator} \r\n")
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    is_heading = cells[1:4] in (["0", "1", "2"], ["1", "2", "3"]) and _non_numbers(cells[:1])
    if cells and (not cells[0] or _FRAME_LABEL.fullmatch(cells[0]) or is_heading):
        return cells[0], cells[1:]
    return "", cells


def _numbers(cells: list[str]) -> NDArray[np.float32]:
    text = "\n".join(cells).replace(",", ".").replace("\N{MINUS SIGN}", "-")
    if text.endswith(("C", "F", "K")):
        text = _UNIT_IN_A_CELL.sub("", text)
    return np.array(text.split("\n") if cells else [], np.float32)


def _rows(lines: Iterable[tuple[int, str]], separator: str) -> Iterator[_Row]:
    after_title = after_blank = False
    for number, line in lines:
        label, cells = _cells(line, separator)
        try:
            values = _numbers(cells)
        except ValueError:
            if 2 * len(odd := _non_numbers(cells)) < len(cells):
                raise ValueError(f"{odd[0]!r} in its line {number} is not a number") from None
            after_title = True
            continue
        after_title |= bool(label)
        if values.size:
            yield _Row(number, values, after_title, after_blank)
            after_title = False
        after_blank = not values.size


def _frames(rows: Iterable[_Row], max_pixels: int) -> Iterator[NDArray[np.float32]]:
    frame: list[_Row] = []
    for row in rows:
        # No camera's frame is twice as wide as it is high, so an earlier gap is only a gap.
        is_tall = frame and 2 * len(frame) > frame[-1].values.size
        if frame and (row.after_title or (is_tall and row.after_blank > frame[-1].after_blank)):
            yield _without_indices(frame)
            frame = []
        frame.append(row)
        require_sane_size(row.values.size, len(frame), max_pixels)
    if frame:
        yield _without_indices(frame)


def _without_indices(frame: list[_Row]) -> NDArray[np.float32]:
    """Some programs number the columns, the rows or both."""
    first = frame[0].values
    if len(frame) > 1 and (_counts_up(first) or _counts_up(first[1:])):
        frame = frame[1:]
    columns = frame[0].values.size
    for row in frame:
        if row.values.size != columns:
            raise ValueError(f"its line {row.line} has {row.values.size} numbers, not {columns}")
    values = np.array([row.values for row in frame])
    return values[:, 1:] if _counts_up(values[:, 0]) else values


def _counts_up(values: NDArray[np.float32]) -> bool:
    return len(values) > 2 and values[0] in (0, 1) and bool((np.diff(values) == 1).all())


def _unit(head: list[str], values: NDArray[np.float32]) -> Unit | None:
    """The one that the file names, or else the only one in which its numbers could be a room's."""
    known = values[np.isfinite(values)]
    is_whole = np.array_equal(known, known.round())
    if not known.size or (is_whole and np.median(known) > 1000):
        return None  # Counts, whatever the title says of the weather.
    for lines in ([line for line in head if "unit" in line.lower()], head):
        named = {found[found.lastindex or 0] for line in lines for found in _UNIT.finditer(line)}
        if len(units := {name.upper() for name in named}) == 1:
            return Unit(units.pop())
    low, typical = np.percentile(known, [1, 50])
    if is_whole or np.ptp(known) <= 1:
        return None
    if 230 < low <= typical < 340:
        return Unit.KELVIN
    return Unit.CELSIUS if -60 < low <= typical < 45 else None
