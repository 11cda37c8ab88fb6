"""`thermear events`, `thermear backup` and `thermear restore`."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from recognize.decision.verdict import Decision
from thermear.cli.session import Session


def events(
    context: typer.Context,
    kind: Annotated[str | None, typer.Option(help="Such as passage, claim or enrol.")] = None,
    decision: Decision | None = None,
    person: Annotated[str | None, typer.Option(help="A name or a badge.")] = None,
    since: Annotated[datetime | None, typer.Option(help="In local time.")] = None,
    until: Annotated[datetime | None, typer.Option(help="Not included.")] = None,
    limit: Annotated[int, typer.Option(min=1, help="Of those shown.")] = 50,
    csv: Annotated[Path | None, typer.Option(help="Save all that match in this new file.")] = None,
) -> None:
    """The audit log, newest first."""
    from storage.atomic import replacing
    from thermear.site.exports import events_csv
    from thermear.site.folders import require_new_and_outside
    from thermear.site.store.events import EventFilter, Events, Kind

    session = Session.of(context)
    if kind and kind not in list(Kind):
        raise ValueError(f"The kinds of event are {', '.join(Kind)}.")
    with session.people() as people:
        log = Events(people.engine)
        person_id = people.find(person).id if person else None
        wanted = EventFilter(Kind(kind) if kind else None, decision, person_id, since, until)
        if csv:
            require_new_and_outside(csv, session.settings().home)
            with replacing(csv, private=True) as file:
                file.writelines(events_csv(log, wanted))
            log.log(Kind.EXPORT, people.operator, detail="events")
            session.emit({"path": csv}, f"Saved {csv}.")
            return
        page = log.page(wanted, limit)
    records = [event.record() for event in page]
    columns = ("kind", "source", "decision", "person", "claimed", "detail")
    rows = [
        {"Time": f"{event.time.astimezone():%Y-%m-%d %H:%M:%S}"}
        | {column.title(): record[column] or "" for column in columns}
        for event, record in zip(page, records, strict=True)
    ]
    session.table(records, rows)


def backup(
    context: typer.Context, path: Annotated[Path, typer.Argument(help="A new ZIP file.")]
) -> None:
    """Copy the people, events, settings, calibrations and models, also while they are in use."""
    from thermear.site.backup import back_up

    session = Session.of(context)
    with session.people() as people:
        count = back_up(session.settings().home, people, path)
    session.emit({"path": path, "people": count}, f"Saved {path}. People in it: {count}.")


def restore(
    context: typer.Context,
    path: Annotated[Path, typer.Argument(help="Made by `thermear backup`.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Lose what the home holds now.")
    ] = False,
) -> None:
    """Put a backup into the home, or into the database that --database names."""
    import thermear.site.backup

    session = Session.of(context)
    with session.people() as people:
        count = thermear.site.backup.restore(session.settings().home, people, path, replace)
    session.emit({"path": path, "people": count}, f"Restored {path}. People in it: {count}.")
