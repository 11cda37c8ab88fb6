"""`thermear events`, `thermear backup` and `thermear restore`."""

import os
import sys
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

import typer

from recognize.decision.verdict import Decision
from thermear.cli.session import Session

PASSPHRASE_VARIABLE = "THERMEAR_BACKUP_PASSPHRASE"


def events(
    context: typer.Context,
    kind: Annotated[str | None, typer.Option(help="Such as passage, claim or enrol.")] = None,
    decision: Decision | None = None,
    person: Annotated[str | None, typer.Option(help="A name or a badge.")] = None,
    gate: Annotated[str | None, typer.Option(help="Only this gate's events.")] = None,
    access: Literal["granted", "denied"] | None = None,
    since: Annotated[datetime | None, typer.Option(help="In local time.")] = None,
    until: Annotated[datetime | None, typer.Option(help="Not included.")] = None,
    limit: Annotated[int, typer.Option(min=1, help="Of those shown.")] = 50,
    csv: Annotated[Path | None, typer.Option(help="Save all that match in this new file.")] = None,
) -> None:
    """The audit log, newest first."""
    from thermear.site.exports import events_csv
    from thermear.site.folders import saving_copy
    from thermear.site.store.events import EventFilter, Events, Kind

    session = Session.of(context)
    if kind and kind not in list(Kind):
        raise ValueError(f"The kinds of event are {', '.join(Kind)}.")
    with session.people() as people:
        log = Events(people.engine)
        person_id = people.find(person).id if person else None
        wanted = EventFilter(
            Kind(kind) if kind else None,
            decision,
            person_id,
            since,
            until,
            gate=gate,
            access=access,
        )
        if csv:
            with saving_copy(csv, session.settings().home) as file:
                file.writelines(events_csv(log, wanted))
            log.log(Kind.EXPORT, people.operator, detail="events")
            session.emit({"path": csv}, f"Saved {csv}.")
            return
        page = log.page(wanted, limit)
    records = [event.record() for event in page]
    rows = [
        {
            "Time": f"{event.time.astimezone():%Y-%m-%d %H:%M:%S}",
            "Kind": event.kind,
            "Source": event.source,
            "Decision": event.decision or "",
            "Person": record["person"] or _unconfirmed(record["claimed"], record["candidate"]),
            "Access": ": ".join(filter(None, (event.access, event.access_reason))),
            "Detail": event.detail or "",
        }
        for event, record in zip(page, records, strict=True)
    ]
    session.table(records, rows)


def backup(
    context: typer.Context,
    path: Annotated[Path, typer.Argument(help="A new ZIP file, or with --encrypt an age file.")],
    encrypt: Annotated[
        bool,
        typer.Option("--encrypt", help=f"With a passphrase, typed or in {PASSPHRASE_VARIABLE}."),
    ] = False,
) -> None:
    """Copy the people, events, settings, calibrations and models, also while they are in use."""
    from thermear.jobs.backup import back_up

    session = Session.of(context)
    encrypt = encrypt or path.suffix == ".age" or PASSPHRASE_VARIABLE in os.environ
    with session.home() as home:
        count = back_up(home, path, session, _passphrase(twice=True) if encrypt else None)
    session.emit(
        {"path": path, "people": count, "encrypted": encrypt},
        f"Saved {path}{', encrypted' * encrypt}. People in it: {count}.",
    )


def restore(
    context: typer.Context,
    path: Annotated[Path, typer.Argument(help="Made by `thermear backup`.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Lose the people and settings that the home has now.")
    ] = False,
) -> None:
    """Put a backup into the home, or into the database that --database names.

    Erasures, suspensions and the log since the backup stand.
    """
    import thermear.jobs.backup
    from thermear.settings import home_folder
    from thermear.site.archive import is_encrypted

    session = Session.of(context)
    passphrase = _passphrase(twice=False) if is_encrypted(path) else None
    folder = home_folder(session.folder)
    done = thermear.jobs.backup.restore(
        folder, path, session, replace, passphrase, session.database
    )
    removed = f" People added since, and now removed: {done.removed}." * bool(done.removed)
    session.emit(
        {"path": path, "people": done.people, "removed": done.removed},
        f"Restored {path}. People: {done.people}.{removed}",
    )


def _passphrase(twice: bool) -> str:
    """Never a flag, which other users of the machine could read."""
    if PASSPHRASE_VARIABLE in os.environ:
        return os.environ[PASSPHRASE_VARIABLE]
    if not sys.stdin.isatty():
        raise ValueError(f"Put the backup's passphrase in {PASSPHRASE_VARIABLE}.")
    return str(typer.prompt("Passphrase", hide_input=True, confirmation_prompt=twice, err=True))


def _unconfirmed(claimed: str | None, candidate: str | None) -> str:
    return f"(claimed {claimed})" if claimed else f"(probably {candidate})" if candidate else ""
