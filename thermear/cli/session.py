"""One run of a command: its home, and where its words go."""

import json
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import typer

from acquire.operator import Item, Operator

if TYPE_CHECKING:
    from thermear.settings import Settings
    from thermear.site.home import Home
    from thermear.site.store.people import People

_REDRAW_S = 0.2


class Session(Operator):
    """Results go to standard output, all else to standard error. No text is read as markup."""

    def __init__(self, folder: Path | None, as_json: bool, database: str | None = None) -> None:
        super().__init__("command line")
        self.folder, self.as_json, self.database = folder, as_json, database
        self.unattended = False
        """Take every default without asking, as --yes does."""
        self.describe: Callable[..., str] = lambda **_: ""
        """Puts a job's progress into the one line that a terminal shows of it."""
        self._interrupted = threading.Event()
        self._drawn_s = 0.0

    @staticmethod
    def of(context: typer.Context) -> "Session":
        session: Session = context.obj
        return session

    def settings(self, **flags: Any) -> "Settings":
        from thermear.settings import load_settings

        return load_settings(self.folder, database=self.database, **flags)

    def home(self, **flags: Any) -> "Home":
        from thermear.site.home import Home

        return Home(self.settings(**flags))

    @contextmanager
    def people(self) -> Iterator["People"]:
        with self.home() as home:
            yield home.people(self)

    def emit(self, record: Mapping[str, Any], text: str) -> None:
        """One result: a line of JSON, or its text."""
        self._draw("")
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
        self._draw("")
        print(text, file=sys.stderr, flush=True)

    def ask(self, question: str, default: bool) -> bool:
        """A script's input can say that a step is ready, but only a person overrules a doubt."""
        if self.unattended or not (default or sys.stdin.isatty()):
            return default
        self.note(question)
        if default:
            typer.prompt("Press Enter when ready", "", show_default=False, err=True)
        return default or typer.confirm("Go ahead anyway?", err=True)

    def report(self, message: str = "", **progress: Any) -> None:
        if message:
            self.note(message)
        elif time.monotonic() - self._drawn_s > _REDRAW_S and sys.stderr.isatty():
            self._draw(self.describe(**progress))

    def stopped(self) -> bool:
        return self._interrupted.is_set()

    def progress(self, items: Sequence[Item], label: str) -> Iterator[Item]:
        """Under a progress bar, when a person is watching."""
        if not sys.stderr.isatty():
            return super().progress(items, label)
        from rich.console import Console
        from rich.markup import escape
        from rich.progress import track

        return iter(track(items, escape(label), console=Console(stderr=True), transient=True))

    @contextmanager
    def stopping_gently(self) -> Iterator[None]:
        """Turns Ctrl-C into a request to stop, for a job that has something to finish first."""
        stops = (signal.SIGINT, signal.SIGTERM)
        before = [signal.signal(stop, lambda *_: self._interrupted.set()) for stop in stops]
        try:
            yield
        finally:
            for stop, handler in zip(stops, before, strict=True):
                signal.signal(stop, handler)

    def _draw(self, line: str) -> None:
        """One line that rewrites itself. An empty one clears it."""
        if line or self._drawn_s:
            print(f"\r{line:<79.79}\r", end="", file=sys.stderr, flush=True)
        self._drawn_s = time.monotonic() if line else 0.0
