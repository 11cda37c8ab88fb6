"""Serves the console's files. They hold no data, so they need no token."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

_FOLDER = Path(__file__).parents[1] / "console"


def add_console(app: FastAPI) -> None:
    # Windows takes types from its registry, where scripts are often plain text.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/console", StaticFiles(directory=_FOLDER))
    app.get("/", include_in_schema=False)(lambda: FileResponse(_FOLDER / "index.html"))
