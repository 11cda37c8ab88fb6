"""The report on passages, and backups."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from datetime import UTC, datetime
from typing import BinaryIO, cast

from fastapi import APIRouter
from fastapi.responses import StreamingResponse
from pydantic import BaseModel

from thermear.jobs.backup import back_up
from thermear.jobs.report import Report, report
from thermear.server.context import AdminOperator, TheHome

router = APIRouter(tags=["records"])


class BackupRequest(BaseModel, extra="forbid"):
    passphrase: str | None = None


@router.get("/report")
def get_report(
    home: TheHome,
    since: datetime | None = None,
    until: datetime | None = None,
    gate: str | None = None,
) -> Report:
    """Passages and refusals by gate and person, of the last 30 days unless told otherwise."""
    return report(home, since, until, gate)


@router.post("/backup", response_class=StreamingResponse)
def download_backup(
    home: TheHome, admin: AdminOperator, wanted: BackupRequest | None = None
) -> StreamingResponse:
    """A ZIP, or with a `passphrase` an age file, for `thermear restore`."""
    passphrase = wanted.passphrase if wanted else None
    with ExitStack() as opened:
        file = cast(BinaryIO, opened.enter_context(tempfile.TemporaryFile(dir=home.folder)))
        back_up(home, file, admin, passphrase)
        opened.pop_all()

    def chunks() -> Iterator[bytes]:
        with file:
            file.seek(0)
            yield from iter(lambda: file.read(2**20), b"")

    name = f"thermear-{datetime.now(UTC):%Y-%m-%dT%H%M%SZ}.zip{'.age' * bool(passphrase)}"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    size = {"Content-Length": str(file.tell())}
    return StreamingResponse(chunks(), 200, headers | size, "application/octet-stream")
