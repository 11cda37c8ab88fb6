"""`thermear people`. A person is given by name or by badge."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from thermear.cli.session import Session

if TYPE_CHECKING:
    from thermear.site.store.people import Person

people = typer.Typer(help="List, change, export and erase enrolled people.", no_args_is_help=True)


@people.command("list")
def list_people(
    context: typer.Context,
    search: Annotated[str, typer.Argument(help="Part of a name, or a badge.")] = "",
) -> None:
    """Everyone enrolled, with the number of views of each ear."""
    session = Session.of(context)
    with session.people() as store:
        found = store.list(search)
    if not found:
        session.note("Nobody matches." if search else "Nobody is enrolled. See `thermear enroll`.")
    rows = [
        {
            "Name": person.name,
            "Badge": person.badge or "",
            "Left": str(person.left),
            "Right": str(person.right),
            "Enrolled": f"{person.enrolled_at.astimezone():%Y-%m-%d %H:%M}",
            "": "suspended" * person.suspended,
        }
        for person in found
    ]
    session.table([*map(_record, found)], rows)


@people.command()
def rename(context: typer.Context, name: str, new_name: str) -> None:
    """Give a person another name."""
    _change(context, name, f"{name} is now {new_name}.", name=new_name)


@people.command()
def badge(context: typer.Context, name: str, badge: str) -> None:
    """Give a person a badge, or with "" take it away."""
    _change(context, name, f"{name} has {f'badge {badge}' if badge else 'no badge'}.", badge=badge)


@people.command()
def suspend(context: typer.Context, name: str) -> None:
    """Keep a person enrolled, but answer `unknown` for them."""
    _change(context, name, f"Suspended {name}.", suspended=True)


@people.command()
def resume(context: typer.Context, name: str) -> None:
    """End a suspension."""
    _change(context, name, f"{name} is no longer suspended.", suspended=False)


@people.command()
def export(
    context: typer.Context, name: str, path: Annotated[Path, typer.Argument(help="A new ZIP file.")]
) -> None:
    """Save all that is held about a person."""
    from storage.atomic import replacing
    from thermear.site.exports import export_person
    from thermear.site.folders import require_new_and_outside

    session = Session.of(context)
    require_new_and_outside(path, session.settings().home)
    with session.people() as store, replacing(path, private=True) as file:
        export_person(store, store.find(name).id, file)
    session.emit({"path": path}, f"Saved {path}.")


@people.command()
def erase(
    context: typer.Context,
    name: str,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Remove a person's name, crops, templates and event pictures for good."""
    session = Session.of(context)
    with session.people() as store:
        person = store.find(name)
        if not yes:
            if not sys.stdin.isatty():
                raise ValueError("Erasing cannot be undone. Pass --yes to confirm.")
            typer.confirm(f"Erase {person.name} for good?", abort=True, err=True)
        store.erase(person.id)
    session.emit({"erased": person.name}, f"Erased {person.name}.")


def _change(context: typer.Context, who: str, done: str, /, **change: Any) -> None:
    session = Session.of(context)
    with session.people() as store:
        session.emit(_record(store.change(store.find(who).id, **change)), done)


def _record(person: "Person") -> dict[str, Any]:
    return asdict(person) | {"enrolled_at": person.enrolled_at.isoformat()}
