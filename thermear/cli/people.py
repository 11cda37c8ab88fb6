"""`thermear people`. A person is given by name or by badge."""

import sys
from dataclasses import asdict
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from thermear.cli.session import Session

if TYPE_CHECKING:
    from thermear.jobs.people_import import PlannedChange
    from thermear.site.store.people import Person

people = typer.Typer(help="List, import, change, export and erase people.", no_args_is_help=True)


@people.command("list")
def list_people(
    context: typer.Context,
    search: Annotated[str, typer.Argument(help="Part of a name, or a badge.")] = "",
    past_last_day: Annotated[
        bool, typer.Option("--past-last-day", help="Only those who have left, to be erased.")
    ] = False,
) -> None:
    """Everyone enrolled, with the number of views of each ear."""
    session = Session.of(context)
    with session.people() as store:
        found = store.list(search, past_last_day=past_last_day)
    if not found:
        is_filtered = search or past_last_day
        session.note(
            "Nobody matches." if is_filtered else "Nobody is enrolled. See `thermear enroll`."
        )
    rows = [
        {
            "Name": person.name,
            "Badge": person.badge or "",
            "Left": str(person.left),
            "Right": str(person.right),
            "Learnt": str(person.learnt),
            "Added": f"{person.enrolled_at.astimezone():%Y-%m-%d}",
            "First day": str(person.first_day or ""),
            "Last day": str(person.last_day or ""),
            "": ", ".join(_remarks(person)),
        }
        for person in found
    ]
    session.table([person.record() for person in found], rows)


@people.command("import")
def import_people(
    context: typer.Context,
    path: Annotated[Path, typer.Argument(help="A CSV file of names, and any badges and days.")],
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show the changes.")] = False,
    date_order: Annotated[
        Literal["dmy", "mdy"] | None, typer.Option(help="For dates such as 01/02/2027.")
    ] = None,
) -> None:
    """Add and update people from a list of staff, before or after their ears are enrolled."""
    from thermear.jobs.people_import import import_people
    from thermear.site.staff_list import DateOrder

    session, order = Session.of(context), DateOrder(date_order) if date_order else None
    with session.home() as home:
        plan = import_people(home, path, session, yes and not dry_run, order)
        rows = [
            {"": "change" if one.person_id else "add", "Name": one.name, "Details": _details(one)}
            for one in plan.changes
        ]
        session.table([*map(asdict, plan.changes)] if session.as_json else [], rows)
        if plan.ignored_columns:
            session.note(f"Columns that were not read: {', '.join(plan.ignored_columns)}.")
        if plan.not_listed:
            session.note(f"People who are not in the list, and stay: {len(plan.not_listed)}.")
        if plan.changes and not (yes or dry_run):
            _confirm("Make these changes?", "Nothing is changed yet.")
            plan = import_people(home, path, session, True, order, plan.digest)
    added = sum(change.person_id is None for change in plan.changes)
    counts = {"added": added, "changed": len(plan.changes) - added, "unchanged": plan.unchanged}
    summary = ", ".join(f"{count} {what}" for what, count in counts.items())
    session.emit(
        counts | {"not_listed": plan.not_listed, "applied": plan.applied},
        f"Imported: {summary}." if plan.applied else f"Nothing was changed. To import: {summary}.",
    )


@people.command()
def rename(context: typer.Context, name: str, new_name: str) -> None:
    """Give a person another name."""
    _change(context, name, f"{name} is now {new_name}.", name=new_name)


@people.command()
def badge(context: typer.Context, name: str, badge: str) -> None:
    """Give a person a badge, or with "" take it away."""
    _change(context, name, f"{name} has {f'badge {badge}' if badge else 'no badge'}.", badge=badge)


@people.command()
def dates(
    context: typer.Context,
    name: str,
    first: Annotated[str | None, typer.Option(help='Such as 2027-01-31, or "" for none.')] = None,
    last: Annotated[str | None, typer.Option(help="The last on which they are let in.")] = None,
) -> None:
    """Set the first and last days on which a person is let in."""
    given = {"first_day": first, "last_day": last}
    days = {which: _day(text) for which, text in given.items() if text is not None}
    if not days:
        raise ValueError("Give --first, --last or both.")
    said = (f"{which.replace('_', ' ')} {day or 'none'}" for which, day in days.items())
    _change(context, name, f"{name}: {', '.join(said)}.", **days)


@people.command()
def consent(
    context: typer.Context,
    name: str,
    how: Annotated[str, typer.Argument(help='Such as "signed form 12", or "" for none.')],
) -> None:
    """Record how a person consented. If they withdraw their consent, erase them."""
    _change(context, name, f"{name}'s consent: {how or 'none recorded'}.", consent=how)


@people.command()
def views(context: typer.Context, name: str) -> None:
    """The views of a person's ears, the newest first. `people export` saves their pictures."""
    session = Session.of(context)
    with session.people() as store:
        person = store.find(name)
        crops = sorted(store.crops(person.id), key=lambda c: c.added_at or person.enrolled_at)[::-1]
    rows = [
        {
            "View": crop.id,
            "Ear": crop.side,
            "Source": crop.source,
            "Added": f"{crop.added_at.astimezone():%Y-%m-%d %H:%M}" if crop.added_at else "",
            "Quality": f"{crop.quality:.2f}",
        }
        for crop in crops
    ]
    session.table([crop.record() for crop in crops], rows)


@people.command()
def remove_views(
    context: typer.Context,
    name: str,
    views: Annotated[list[str] | None, typer.Argument(help="As `people views` shows them.")] = None,
    learnt: Annotated[bool, typer.Option("--learnt", help="All that passages added.")] = False,
    ear: Annotated[Literal["left", "right"] | None, typer.Option(help="All of this ear.")] = None,
) -> None:
    """Remove wrong or unwanted views of a person."""
    session = Session.of(context)
    where = ({"source": "learnt"} if learnt else {}) | ({"side": ear} if ear else {})
    if bool(views) == bool(where):
        raise ValueError("Either name the views, or choose them with --learnt or --ear.")
    with session.people() as store:
        person = store.find(name)
        chosen = views or [crop.id for crop in store.crops(person.id, **where)]
        person = store.remove_views(person.id, chosen)
    counts = f"{person.left} of the left ear, {person.right} of the right, {person.learnt} learnt"
    session.emit(person.record(), f"{person.name}'s views are now: {counts}.")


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
    from thermear.site.exports import export_person
    from thermear.site.folders import saving_copy

    session = Session.of(context)
    with saving_copy(path, session.settings().home) as file, session.people() as store:
        export_person(store, store.find(name).id, file)
    session.emit({"path": path}, f"Saved {path}.")


@people.command()
def erase(
    context: typer.Context,
    name: str,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Remove a person's name, crops, templates and event pictures for good."""
    import thermear.site.erasure

    session = Session.of(context)
    with session.home() as home:
        person = home.people(session).find(name)
        if not yes:
            _confirm(f"Erase {person.name} for good?", "Erasing cannot be undone.")
        done = thermear.site.erasure.erase(home, person.id, session)
    pending = (
        f"The erasure of {person.name} is pending. {done.pending} It finishes by itself, in a "
        "running gate or at the next command."
    )
    session.emit(
        {"erased": person.name} | asdict(done),
        pending if done.pending else f"Erased {person.name}.",
    )
    for matcher_id in done.deleted_matchers:
        session.note(f"The matcher {matcher_id} was adapted to them, and is deleted. Adapt again.")
    session.note(f"Erasing does not reach {'; '.join(done.not_reached)}.")


def _confirm(question: str, otherwise: str) -> None:
    if not sys.stdin.isatty():
        raise ValueError(f"{otherwise} Pass --yes to confirm.")
    typer.confirm(question, abort=True, err=True)


def _change(context: typer.Context, who: str, done: str, /, **change: Any) -> None:
    session = Session.of(context)
    with session.people() as store:
        session.emit(store.change(store.find(who).id, **change).record(), done)


def _day(text: str) -> date | None:
    try:
        return date.fromisoformat(text) if text else None
    except ValueError:
        raise ValueError(f"{text!r} is not a date. Write it as 2027-01-31.") from None


def _details(change: "PlannedChange") -> str:
    return ", ".join(
        f"{detail.replace('_', ' ')} {value or 'none'}"
        + (f" (was {change.before[detail]})" if change.before[detail] else "")
        for detail, value in change.after.items()
    )


def _remarks(person: "Person") -> list[str]:
    missing = person.missing_ears
    remarks = {
        "suspended": person.suspended,
        "past last day": person.past_last_day,
        "no ears yet": len(missing) > 1,
        f"no {''.join(missing)} ear": len(missing) == 1,
        "no consent recorded": not person.consent,
    }
    return [remark for remark, applies in remarks.items() if applies]
