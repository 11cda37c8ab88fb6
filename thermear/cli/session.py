"""One run of a command: its settings, and where its words go."""

import json
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import typer

if TYPE_CHECKING:
    from thermear.settings import Settings
    from thermear.site.store.people import People

Item = TypeVar("Item")


@dataclass(frozen=True)
class Session:
    """Results go to standard output, all else to standard error. No text is read as markup."""

    home: Path | None
    as_json: bool
    database: str | None = None

    @staticmethod
    def of(context: typer.Context) -> "Session":
        session: Session = context.obj
        return session

    def settings(self, **flags: Any) -> "Settings":
        from thermear.settings import load_settings  # pydantic would slow --help down

        return load_settings(self.home, database=self.database, **flags)

    @contextmanager
    def people(self) -> Iterator["People"]:
        from thermear.site.store.people import People

        with self.settings().open_database() as engine:
            yield People(engine)

    def emit(self, record: Mapping[str, Any], text: str) -> None:
        """One result: a line of JSON, or its text."""
        print(
            json.dumps(record, default=str, allow_nan=False) if self.as_json else text, flush=True
        )

    def table(
        self, records: Sequence[Mapping[str, Any]], rows: Sequence[Mapping[str, str]]
    ) -> None:
        """Several results: a line of JSON each, or a table headed by the rows' keys."""
        if self.as_json:
            for record in records:
                self.emit(record, "")
        elif rows:
            from rich.cells import cell_len  # its tables take 5 s for 10,000 rows

            lines = [[*rows[0]], *([*row.values()] for row in rows)]
            widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
            for line in lines:
                cells = zip(line, widths, strict=True)
                print("  ".join(cell + " " * (to - cell_len(cell)) for cell, to in cells).rstrip())
            sys.stdout.flush()

    def note(self, text: str) -> None:
        print(text, file=sys.stderr, flush=True)

    def progress(self, items: Sequence[Item], label: str) -> Iterator[Item]:
        """Iterate under a progress bar, when a person is watching."""
        from rich.console import Console
        from rich.markup import escape
        from rich.progress import track

        console = Console(stderr=True)
        yield from track(
            items, escape(label), console=console, transient=True, disable=not console.is_terminal
        )
