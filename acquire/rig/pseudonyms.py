"""The key from subjects to their names in exports. It stays with the dataset."""

import secrets
from collections.abc import Iterable, Mapping
from pathlib import Path

from filelock import FileLock

from acquire.rig.subjects import as_spreadsheets_see
from storage.tables import read_table, write_table

KEY_FILE = "pseudonyms.csv"
_COLUMNS = ["subject", "pseudonym", "export"]


class Pseudonyms:
    """A row for each subject in each export. A subject keeps one random pseudonym throughout."""

    def __init__(self, dataset: Path) -> None:
        self._path, self._lock = dataset / KEY_FILE, FileLock(dataset / ".lock")

    def draw(self, subjects: Iterable[str]) -> dict[str, str]:
        """Nothing is written until `record`."""
        known = {row["subject"]: row["pseudonym"] for row in self._rows()}
        names, taken = {}, {*known.values()}
        for subject in subjects:
            name = known.get(subject)
            while name is None or (subject not in known and name in taken):
                name = f"P{secrets.randbelow(10**7):07d}"
            names[subject] = name
            taken.add(name)
        return names

    def record(self, names: Mapping[str, str], export: Path) -> None:
        with self._lock:
            rows = [tuple(row[column] for column in _COLUMNS) for row in self._rows()]
            rows += [(*pair, str(export.resolve())) for pair in names.items()]
            cells = (dict(zip(_COLUMNS, row, strict=True)) for row in dict.fromkeys(rows))
            write_table(self._path, _COLUMNS, cells)

    def exports_of(self, subject: str) -> dict[Path, str]:
        """The subject's pseudonym, by the folder that each export was written to."""
        rows = (row for row in self._rows() if _is_of(row, subject))
        return {Path(row["export"]): row["pseudonym"] for row in rows}

    def forget(self, subject: str) -> None:
        with self._lock:
            if rows := self._rows():
                write_table(self._path, _COLUMNS, (r for r in rows if not _is_of(r, subject)))

    def _rows(self) -> list[dict[str, str]]:
        table = read_table(self._path, _COLUMNS) if self._path.exists() else ()
        rows = [row.cells for row in table]
        # A pseudonym becomes a folder's name.
        if odd := [row["pseudonym"] for row in rows if not row["pseudonym"].isalnum()]:
            raise ValueError(f"{self._path}: the pseudonym {odd[0]!r} is not letters and digits.")
        return rows


def _is_of(row: dict[str, str], subject: str) -> bool:
    return as_spreadsheets_see(row["subject"]) == as_spreadsheets_see(subject)
